"""A chapter's steps: text that waits for a move, subsections that take turns, and the outline."""

from typing import NamedTuple

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from ttt.course.myst import SEARCHABLE_FOLDS, turns_mark
from ttt.locale import say, using_language


class OutlineEntry(NamedTuple):
    """A line of the outline. The anchor is the same in every edition."""

    title: str
    anchor: str


class SearchableFoldDirective(SphinxDirective):
    """`{after-move}` or `{fine-print}`: a fold whose text search and print reach."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        look, default_title = SEARCHABLE_FOLDS[self.name]
        with using_language(self.config.language):
            title = self.arguments[0] if self.arguments else say(default_title)
        anchor = f"fold_{self.env.new_serialno('fold')}"
        box = nodes.container(ids=[anchor], classes=["toggle"], look=[look, "searchable"])
        box += nodes.rubric("", "", *self.state.inline_text(title, self.lineno)[0])
        self.state.nested_parse(self.content, self.content_offset, box)
        return [box]


class TakeTurnsDirective(SphinxDirective):
    """`{take-turns}`, after which a section's subsections show one at a time."""

    def run(self) -> list[nodes.Node]:
        with using_language(self.config.language):
            return [nodes.raw("", turns_mark(), format="html")]


def outline(document: nodes.document) -> list[OutlineEntry]:
    """The sections under the title, and the opening too if it has a board. One step is none."""
    numbers = {id(one): number for number, one in enumerate(document.findall(nodes.section))}
    top = document.next_node(nodes.section)
    if not top:
        return []
    sections = [child for child in top.children if isinstance(child, nodes.section)]
    if any(isinstance(one, nodes.raw) and "data-widget" in one.astext() for one in top.children):
        sections.insert(0, top)
    steps = [OutlineEntry(one[0].astext(), f"section_{numbers[id(one)]}") for one in sections]
    return steps if len(steps) > 1 else []
