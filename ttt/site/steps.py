"""A chapter's steps: subsections that take turns, and the outline that lists its sections."""

from typing import NamedTuple

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from ttt.course.directives import take_turns_html
from ttt.locale import using_language


class OutlineEntry(NamedTuple):
    """A line of the outline. The anchor is the same in every edition."""

    title: str
    anchor: str


class TakeTurnsDirective(SphinxDirective):
    """`{take-turns}`, after which a section's subsections show one at a time."""

    def run(self) -> list[nodes.Node]:
        with using_language(self.config.language):
            return [nodes.raw("", take_turns_html(), format="html")]


def outline(document: nodes.document) -> list[OutlineEntry]:
    """The sections under the title, and the opening too if it has a board.

    A chapter that has only one of these gets no outline.
    """
    numbers = {id(one): number for number, one in enumerate(document.findall(nodes.section))}
    top = document.next_node(nodes.section)
    if not top:
        return []
    sections = [child for child in top.children if isinstance(child, nodes.section)]
    if any(isinstance(one, nodes.raw) and "data-widget" in one.astext() for one in top.children):
        sections.insert(0, top)
    steps = [OutlineEntry(one[0].astext(), f"section_{numbers[id(one)]}") for one in sections]
    return steps if len(steps) > 1 else []
