"""What the directives for folds, boxes and turns mean, in the site, a lesson and a notebook."""

from collections.abc import Collection
from html import escape
from typing import NamedTuple

from ttt.locale import say

ADMONITIONS = {
    "attention": "book.admonition_attention",
    "caution": "book.admonition_caution",
    "danger": "book.admonition_danger",
    "error": "book.admonition_error",
    "hint": "book.admonition_hint",
    "important": "book.admonition_important",
    "note": "book.admonition_note",
    "seealso": "book.admonition_seealso",
    "tip": "book.admonition_tip",
    "warning": "book.admonition_warning",
}
"""The key of each one's title."""


class FoldKind(NamedTuple):
    classes: str = "fold"
    """With "searchable", search and print reach its text even while it is closed."""
    title_key: str = "book.show_more"
    """For one that is given no title."""


FOLDS = {
    "after-move": FoldKind("after-move searchable", "book.after_move"),
    "fine-print": FoldKind("fold searchable"),
    "toggle": FoldKind(),
}
"""The book's own directives for text that opens on a click."""


def asks_for_fold(names: Collection[str]) -> bool:
    """Whether a directive of Sphinx's is a fold, going by its name and its classes."""
    return "dropdown" in names or "toggle" in names


def starts_open(names: Collection[str]) -> bool:
    """Whether a fold is open at first, going by its options and its classes."""
    return any(name in names for name in ("open", "show", "toggle-shown"))


def fold_tags(summary: str, classes: str = "fold", *, is_open: bool = False) -> tuple[str, str]:
    """The HTML before and after what a fold holds."""
    opening = f'<details class="{classes}"{" open" * is_open}>\n<summary>{summary}</summary>'
    return opening, "</details>"


def take_turns_html() -> str:
    """`{take-turns}`, which a page's script makes into the buttons of the subsections after it."""
    label, onward = escape(say("book.turns")), escape(say("book.next_turn"))
    return f'<div class="take-turns" role="group" aria-label="{label}" data-next="{onward}"></div>'
