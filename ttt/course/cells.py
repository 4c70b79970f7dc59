"""A chapter's cells, and where in its file each of them is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from markdown_it.token import Token

from ttt.locale import say

Visibility = Literal["show", "hide", "remove"]


@dataclass(frozen=True)
class ChapterCell:
    """A stretch of Markdown or a code cell."""

    is_code: bool
    source: str
    line: int
    """The line of the file on which it starts or, in a notebook, the cell's number."""
    tags: tuple[str, ...] = ()
    tokens: Sequence[Token] = field(default=(), compare=False, repr=False)
    """The Markdown as parsed. The site, lessons and notebooks share these, and must copy them."""

    def visibility(self, part: Literal["input", "output", "cell"]) -> Visibility:
        """What the tags ask for a part of the cell. To hide is to put into a fold."""
        if f"remove-{part}" in self.tags:
            return "remove"
        return "hide" if f"hide-{part}" in self.tags else "show"

    def is_kept(self, *, for_page: bool) -> bool:
        """Whether a page, or else a notebook, has this stretch of Markdown."""
        is_for_elsewhere = for_page and "notebook-only" in self.tags
        return self.visibility("cell") != "remove" and not is_for_elsewhere


def place(path: Path, cell: ChapterCell, line: int = 1) -> str:
    """Where a line of a cell is, for a message."""
    if path.suffix == ".ipynb":
        return say("book.place_in_notebook", path=str(path), cell=cell.line, line=line)
    return f"{path}:{cell.line + line - 1}"
