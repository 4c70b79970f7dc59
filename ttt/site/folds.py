"""Folds in the site's pages, as `<details>` elements, which need no script."""

from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives as options
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxDirective

from ttt.course import directives
from ttt.locale import say, using_language


class Fold(nodes.General, nodes.Element):
    """A `<details>` element, whose first child is a `FoldTitle`."""


class FoldTitle(nodes.General, nodes.TextElement):
    """A `<summary>` element."""


class FoldDirective(SphinxDirective):
    """Any of the book's own folds."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = {"show": options.flag}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        kind = directives.FOLDS[self.name]
        with using_language(self.config.language):
            title = self.arguments[0] if self.arguments else say(kind.title_key)
        fold = Fold(classes=kind.classes.split(), is_open=directives.starts_open(self.options))
        if "searchable" in fold["classes"]:  # a result of a search leads to it
            fold["ids"].append(f"fold_{self.env.new_serialno('fold')}")
        fold += FoldTitle("", "", *self.state.inline_text(title, self.lineno)[0])
        self.state.nested_parse(self.content, self.content_offset, fold)
        return [fold]


class OtherFolds(SphinxPostTransform):
    """Makes a fold of each `{dropdown}`, and of each box that has the class of one."""

    default_priority = 150  # before `sphinx_design` would draw its dropdowns
    formats = ("html",)

    def run(self, **_: Any) -> None:
        with using_language(self.config.language):
            for box in reversed(list(self.document.findall(_asks_for_fold))):
                box.parent.replace(box, _as_fold(box))


def is_folded(node: nodes.Node) -> bool:
    """Whether the reader must open it to see what it holds."""
    return isinstance(node, Fold) or _asks_for_fold(node)


def register(app: Sphinx) -> None:
    app.add_node(Fold, html=(_open_fold, lambda writer, _: writer.body.append("</details>\n")))
    app.add_node(
        FoldTitle,
        html=(
            lambda writer, _: writer.body.append("<summary>"),
            lambda writer, _: writer.body.append("</summary>\n"),
        ),
    )
    for name in directives.FOLDS:
        app.add_directive(name, FoldDirective, override=True)
    app.add_post_transform(OtherFolds)


def _asks_for_fold(node: Any) -> bool:
    is_box = isinstance(node, nodes.Admonition | nodes.container)
    return is_box and directives.asks_for_fold([node.get("design_component"), *node["classes"]])


def _as_fold(box: Any) -> Fold:
    inside = list(box.children)
    if inside and isinstance(inside[0], nodes.title | nodes.rubric):
        title = FoldTitle("", "", *inside.pop(0).children)
    else:
        title = FoldTitle("", say(directives.ADMONITIONS.get(box.tagname, "book.show_more")))
    is_open = box.get("opened") or directives.starts_open(box["classes"])
    return Fold("", title, *inside, ids=box["ids"], classes=["fold"], is_open=is_open)


def _open_fold(writer: Any, fold: Fold) -> None:
    writer.body.append(
        writer.starttag(fold, "details", **({"open": ""} if fold["is_open"] else {}))
    )
