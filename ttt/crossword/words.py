"""A grid with its letters in, and the words that they make. It is all that a drawing needs."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ttt.crossword import grid
from ttt.crossword.grid import Cell, Direction, Order, Symmetry
from ttt.locale import Message, message

WORD_NAMES = {Direction.ACROSS: "crossword.word_across", Direction.DOWN: "crossword.word_down"}


class Word(NamedTuple):
    direction: Direction
    number: int | str
    """The number that the reading order gives it, or its coordinates."""
    answer: str
    cells: tuple[Cell, ...]
    crossings: tuple[Cell, ...]
    """The cells that it shares with other words."""


class FilledGrid:
    """The part of a `Puzzle` that has nothing to do with clues. Its fields are explained there."""

    letters: Mapping[Cell, str]
    order: Order
    labels: Mapping[Cell, str]
    given: frozenset[Cell]
    circled: frozenset[Cell]

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """The across words and then the down words, each in the order of their numbers."""
        runs = {
            way: {run[0]: run for run in grid.runs(self.letters.keys(), way, self.order)}
            for way in Direction
        }
        uses = Counter(cell for way in Direction for run in runs[way].values() for cell in run)
        numbers = grid.number({start for way in Direction for start in runs[way]}, self.order)
        return tuple(
            Word(
                way,
                number,
                "".join(self.letters[cell] for cell in run),
                run,
                tuple(cell for cell in run if uses[cell] > 1),
            )
            for way in Direction
            for start, number in numbers.items()
            if (run := runs[way].get(start))
        )

    @property
    def across(self) -> tuple[Word, ...]:
        return tuple(word for word in self.words if word.direction is Direction.ACROSS)

    @property
    def down(self) -> tuple[Word, ...]:
        return tuple(word for word in self.words if word.direction is Direction.DOWN)

    @property
    def numbers(self) -> dict[Cell, int | str]:
        """The number that the reading order gives each cell that starts a word."""
        return {word.cells[0]: word.number for word in self.words}

    @property
    def pieces(self) -> list[list[Cell]]:
        """The connected parts of the grid, largest first."""
        return grid.pieces(self.letters.keys())

    @property
    def enclosed(self) -> frozenset[Cell]:
        """The empty squares that are drawn dark."""
        return grid.enclosed(self.letters.keys())

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return grid.symmetries(self.letters.keys())

    def label(self, word: Word) -> str:
        """The number that a solver sees: the file's own, if it prints one."""
        start = word.cells[0]
        return self.labels.get(start, str(start)) if self.labels else str(word.number)

    def name(self, word: Word) -> Message:
        """Such as "3 down"."""
        return message(WORD_NAMES[word.direction], number=self.label(word))
