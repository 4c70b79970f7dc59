"""What the readers share: the limits, and the last step from raw cells to a puzzle."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from ttt.crossword.conventions import printed_order
from ttt.crossword.grid import Cell, Direction, Order
from ttt.crossword.letters import UNKNOWN, fold, guess_language
from ttt.crossword.puzzle import Clue, Puzzle
from ttt.errors import InputError
from ttt.locale import Argument, say

MAX_SIDE = 100
MAX_IN_CELL = 20
MAX_CLUES = 10_000


def refusal(key: str, /, **arguments: Argument) -> InputError:
    return InputError(say(key, **arguments))


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise refusal("puzzle_file.too_large", width=width, height=height, limit=MAX_SIDE)


def tidy(text: str) -> str:
    """Text on one line, with nothing that a terminal would obey or a page could not hold."""
    text = re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def quoted(text: str) -> str:
    """The start of a text, for an error to quote."""
    return tidy(text[:40]) + ("…" if len(text) > 40 else "")


@dataclass
class Draft:
    """A puzzle as a reader collects it, before its letters are folded."""

    language: str
    short_i: bool
    order: Order = Order.ROWS
    title: str = ""
    notes: list[str] = field(default_factory=list)
    letters: dict[Cell, str] = field(default_factory=dict)
    labels: dict[Cell, str] = field(default_factory=dict)
    given: set[Cell] = field(default_factory=set)
    circled: set[Cell] = field(default_factory=set)
    clues: list[Clue] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def language_code(self) -> str:
        """The language asked for, without its region, or else the one that the letters suggest."""
        found = re.fullmatch(r"([a-z]{2})([-_]\w+)?", self.language.lower())
        if self.language and not found:
            raise refusal("puzzle_file.language", text=quoted(self.language))
        return found[1] if found else guess_language(self.letters.values())

    def add_clues_in_order(self, direction: Direction, texts: list[str]) -> None:
        """Clues with no numbers, which follow the words of one direction."""
        words = [word for word in Puzzle(self.letters).words if word.direction is direction]
        labels = [str(word.number) for word in words] + [""] * len(texts)
        self.clues += [Clue(direction, *pair) for pair in zip(labels, texts, strict=False)]

    def finish(self) -> Puzzle:
        if not self.letters:
            raise refusal("puzzle_file.no_grid")
        if len(self.clues) > MAX_CLUES:
            raise refusal("puzzle_file.many_clues", limit=MAX_CLUES)
        for cell, text in self.letters.items():
            if len(text) > MAX_IN_CELL:
                raise refusal("puzzle_file.crowded", cell=str(cell), limit=MAX_IN_CELL)
        language = self.language_code()
        puzzle = Puzzle(
            letters={
                cell: tidy(fold(text, language, short_i=self.short_i)) or UNKNOWN
                for cell, text in sorted(self.letters.items())
            },
            clues=tuple(Clue(way, _label(label), tidy(text)) for way, label, text in self.clues),
            title=tidy(self.title),
            notes=" · ".join(filter(None, map(tidy, self.notes))),
            language=language,
            short_i=self.short_i,
            order=self.order,
            labels={cell: _label(label) for cell, label in self.labels.items()},
            given=frozenset(self.given),
            circled=frozenset(self.circled),
            left_out=tuple(dict.fromkeys(map(tidy, self.left_out))),
        )
        return _in_its_own_order(puzzle)


def _label(text: str) -> str:
    return re.sub(r"^0+(?=\d)", "", tidy(text))


def _in_its_own_order(puzzle: Puzzle) -> Puzzle:
    """The puzzle in whichever order its printed numbers, or its clues' coordinates, follow."""
    if puzzle.labels:
        tried = (replace(puzzle, order=order) for order in Order)
        return next((other for other in tried if printed_order(other) is other.order), puzzle)
    by_cell = [re.fullmatch(r"[A-Za-z]{1,2}\d+", clue.label) for clue in puzzle.clues]
    if puzzle.order is Order.ROWS and by_cell and all(by_cell):
        return replace(puzzle, order=Order.COORDINATES)
    return puzzle
