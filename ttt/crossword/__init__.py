"""Crosswords: read one, number it, and check it against the conventions.

>>> puzzle = parse("CAT\\nA.O\\nRAP")
>>> [(word.number, word.answer) for word in puzzle.down]
[(1, 'CAR'), (2, 'TOP')]
"""

from ttt.crossword.checking import check
from ttt.crossword.conventions import Convention, Finding, Verdict
from ttt.crossword.formats import parse, read, sample
from ttt.crossword.grid import Cell, Direction, Order, Symmetry
from ttt.crossword.letters import fold
from ttt.crossword.puzzle import Puzzle
from ttt.crossword.words import Word

__all__ = [
    "Cell",
    "Convention",
    "Direction",
    "Finding",
    "Order",
    "Puzzle",
    "Symmetry",
    "Verdict",
    "Word",
    "check",
    "fold",
    "parse",
    "read",
    "sample",
]
