"""Changes to a page's markup: folds that need no script, wide tables, and numbered sections."""

from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from docutils.parsers.rst.directives.body import Sidebar
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxDirective

from ttt.course.myst import ADMONITIONS
from ttt.locale import say, using_language


class Fold(nodes.General, nodes.Element):
    """A `<details>` element, whose first child is a `FoldTitle`."""


class FoldTitle(nodes.General, nodes.TextElement):
    """A `<summary>` element."""


class ToggleDirective(SphinxDirective):
    """Jupyter Book's `{toggle}`."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = {"show": directives.flag}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        box = nodes.container(classes=["toggle"], opened="show" in self.options)
        if self.arguments:
            box += nodes.rubric("", "", *self.state.inline_text(self.arguments[0], self.lineno)[0])
        self.state.nested_parse(self.content, self.content_offset, box)
        return [box]


class MarginDirective(Sidebar):
    """Jupyter Book's `{margin}`. The page has none, so it is a box in the text."""

    required_arguments = 0
    optional_arguments = 1


class PageMarkup(SphinxPostTransform):
    """Runs before `sphinx_design` would draw its dropdowns."""

    default_priority = 150
    formats = ("html",)

    def run(self, **_: Any) -> None:
        with using_language(self.config.language):
            for box in reversed(list(self.document.findall(is_folded))):
                box.parent.replace(box, _fold(box))
        for table in list(self.document.findall(nodes.table)):
            wrapper = nodes.container(classes=["scrolls-sideways"])
            table.parent.replace(table, wrapper)
            wrapper += table
        # Translations have the same sections under other names. The language switch uses these.
        for number, section in enumerate(self.document.findall(nodes.section)):
            section["ids"].append(f"section_{number}")


def is_folded(node: nodes.Node) -> bool:
    """Whether the reader must open it to see what it holds."""
    if not isinstance(node, nodes.Admonition | nodes.container):
        return False
    assert isinstance(node, nodes.Element)
    marks = {node.get("design_component"), *node["classes"]}
    return bool(marks & {"dropdown", "toggle"})


def register(app: Sphinx) -> None:
    """Add the directives and the transform."""
    app.add_node(Fold, html=(_open_fold, lambda writer, _: writer.body.append("</details>\n")))
    app.add_node(
        FoldTitle,
        html=(
            lambda writer, _: writer.body.append("<summary>"),
            lambda writer, _: writer.body.append("</summary>\n"),
        ),
    )
    app.add_directive("toggle", ToggleDirective, override=True)
    app.add_directive("margin", MarginDirective, override=True)
    app.add_post_transform(PageMarkup)


def _fold(box: Any) -> Fold:
    inside = list(box.children)
    if inside and isinstance(inside[0], nodes.title | nodes.rubric):
        title = FoldTitle("", "", *inside.pop(0).children)
    else:
        title = FoldTitle("", say(ADMONITIONS.get(box.tagname, "book.show_more")))
    opened = box.get("opened") or "toggle-shown" in box["classes"]
    return Fold(
        "", title, *inside, ids=box["ids"], classes=box.get("look", ["fold"]), opened=opened
    )


def _open_fold(writer: Any, fold: Fold) -> None:
    writer.body.append(writer.starttag(fold, "details", **({"open": ""} if fold["opened"] else {})))
