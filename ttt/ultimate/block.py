"""What one block holds. Each way to fill a block is worked out only once."""

from functools import cache

from ttt.geometry import BLOCKS, EMPTY_GRID, Mark, free_places, marked, outcome
from ttt.ultimate.notation import MOVES, Move

# A block's number has a digit in base 3 for each cell: 0 if empty, 1 for X and 2 for O.
_DIGITS = {
    mark: (0, *(digit * 3**power for power in range(9))) for digit, mark in enumerate(Mark, start=1)
}
_KNOWN: list["Block | None"] = [None] * 3**9


class Block:
    """Nine cells, and what follows from them wherever on the board they stand."""

    __slots__ = ("_number", "grid", "moves_in", "owner")

    def __init__(self, number: int, grid: str) -> None:
        self._number = number
        self.grid = grid
        self.owner = outcome(grid)
        self.moves_in = _moves(() if self.owner else free_places(grid))
        """For each letter A to I, the moves that the block offers if it stands there.

        A won or full block is closed, and offers none.
        """

    def marked(self, cell: int, mark: Mark) -> "Block":
        """The block with a mark in a cell that was empty."""
        number = self._number + _DIGITS[mark][cell]
        block = _KNOWN[number]
        if block is None:
            block = _KNOWN[number] = Block(number, marked(self.grid, cell, mark))
        return block


@cache
def _moves(cells: tuple[int, ...]) -> dict[str, tuple[Move, ...]]:
    return {letter: tuple(MOVES[f"{letter}{cell}"] for cell in cells) for letter in BLOCKS}


EMPTY_BLOCK = Block(0, EMPTY_GRID)
