"""A crossword: letters in cells, and the clues as their author wrote them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ttt.crossword import drawing, grid
from ttt.crossword.grid import Cell, Direction, Order
from ttt.crossword.letters import fold
from ttt.crossword.words import FilledGrid, Word


class Clue(NamedTuple):
    direction: Direction
    label: str
    """How it names its word: by number, by first cell ("B3") or by the answer itself."""
    text: str


@dataclass(frozen=True, repr=False)
class Puzzle(FilledGrid):
    """A crossword, as `read`, `parse` or `sample` gives it. It may break any convention."""

    letters: Mapping[Cell, str]
    """The folded contents of each white cell; "?" where the file gives none."""
    clues: tuple[Clue, ...] = ()
    title: str = ""
    notes: str = ""
    """The author, the copyright and any words to the solver."""
    language: str = "en"
    short_i: bool = False
    """Whether Й is И."""
    order: Order = Order.ROWS
    labels: Mapping[Cell, str] = field(default_factory=dict)
    """The numbers that the file itself prints in cells, right or wrong."""
    given: frozenset[Cell] = frozenset()
    circled: frozenset[Cell] = frozenset()
    left_out: tuple[str, ...] = ()
    """Features of the file that a puzzle cannot represent."""

    def clue(self, word: Word) -> str:
        """The text of a word's clue, or "" if it has none."""
        return self._matched[word].text if word in self._matched else ""

    @property
    def spare_clues(self) -> list[Clue]:
        """The clues that name no word, or a word that already has one."""
        return list((Counter(self.clues) - Counter(self._matched.values())).elements())

    @cached_property
    def _matched(self) -> dict[Word, Clue]:
        waiting: defaultdict[tuple[Direction, str], list[Word]] = defaultdict(list)
        for word in reversed(self.words):
            start = word.cells[0]
            given = self.letters[start] if start in self.given else ""
            # In a number crossword a label is a number, never an answer.
            answer = "" if word.answer.isdigit() else word.answer
            for name in {fold(self.label(word)), str(start), given, answer} - {""}:
                waiting[word.direction, name].append(word)
        matched: dict[Word, Clue] = {}
        for clue in self.clues:
            # The oldest puzzles name a word by its first cell and its last: "2-3".
            name = fold(clue.label.partition("-")[0], self.language, short_i=self.short_i)
            words = waiting[clue.direction, name.strip()]
            while words and words[-1] in matched:
                words.pop()
            if words:
                matched[words.pop()] = clue
        return matched

    def __str__(self) -> str:
        rows, columns = grid.bounds(self.letters)
        cells = ((self.letters.get(Cell(y, x), ".") for x in columns) for y in rows)
        return "\n".join(" ".join(f"[{c}]" if len(c) > 1 else c for c in row) for row in cells)

    def __repr__(self) -> str:
        return f"<Puzzle {self.title!r}: {len(self.across)} across, {len(self.down)} down>"

    def _repr_svg_(self) -> str:
        return drawing.svg(self, letters=True)
