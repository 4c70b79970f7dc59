"""Checking a crossword in whichever form it is at hand."""

from os import PathLike

from ttt.crossword.conventions import Finding, findings
from ttt.crossword.formats import as_puzzle
from ttt.crossword.puzzle import Puzzle


def check(puzzle: Puzzle | str | PathLike[str]) -> list[Finding]:
    """Every departure from the classic conventions, in a puzzle, its typed text or its file.

    A classic puzzle gives an empty list.

    >>> print(check("CAT\\nA.O\\nRAP")[0])
    Fault (clues): 1 across (CAT) has no clue.
    """
    return findings(as_puzzle(puzzle))
