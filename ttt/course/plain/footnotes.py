"""A chapter's footnotes, numbered as the site numbers them."""

from html import escape
from itertools import count

from markdown_it.token import Token

from ttt.course.plain.tokens import between, html_inline


class Footnotes:
    def __init__(self, chapter_name: str, labels: set[str]) -> None:
        """`labels` are all that the chapter defines. One that is a number keeps that number."""
        self._prefix = f"{escape(chapter_name)}-note"  # a lesson may have several chapters
        self._free_numbers = (number for number in map(str, count(1)) if number not in labels)
        self._numbers: dict[str, str] = {}
        self.notes: dict[str, list[Token]] = {}
        """The text of each, by its label."""

    def mark(self, label: str) -> Token:
        """The raised number that leads to a note."""
        if label not in self._numbers:
            self._numbers[label] = label if label.isdecimal() else next(self._free_numbers)
        number = self._numbers[label]
        return html_inline(f'<sup><a href="#{self._prefix}-{number}">[{number}]</a></sup>')

    def at_the_end(self) -> list[Token]:
        """The list of the notes that have been marked, if any have."""
        items = [
            token
            for label, number in self._numbers.items()
            for token in between(
                f'<li id="{self._prefix}-{number}" value="{number}">',
                self.notes.get(label, []),
                "</li>",
            )
        ]
        return between("<hr>\n<ol>", items, "</ol>") if items else []
