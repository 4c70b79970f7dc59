"""What one block holds. Each way to fill a block is worked out only once."""

from functools import cache

from ttt.geometry import BLOCKS, EMPTY_GRID, Mark, Result, free_places, marked, outcome
from ttt.ultimate.notation import MOVES, Move

# A block's number has a digit in base 3 for each cell: 0 if empty, 1 for X and 2 for O. A tenth
# digit is for its winner, since the cells cannot say who was first if both players have a line.
_DIGITS = {
    mark: (0, *(digit * 3**power for power in range(10)))
    for digit, mark in enumerate(Mark, start=1)
}
_KNOWN: list["Block | None"] = [None] * 3**10


class Block:
    """Nine cells, and what follows from them wherever on the board they stand."""

    __slots__ = ("_number", "empty_in", "grid", "moves_in", "owner")

    def __init__(self, number: int, grid: str, first_owner: Result | None = None) -> None:
        self.grid = grid
        self.owner = first_owner or outcome(grid)
        is_just_won = not first_owner and self.owner in (Result.X, Result.O)
        self._number = number + (_DIGITS[Mark(str(self.owner))][10] if is_just_won else 0)
        self.empty_in = _moves(free_places(grid))
        """For each letter A to I, the block's empty cells if it stands there."""
        self.moves_in = _moves(()) if self.owner else self.empty_in
        """The same, except that a won or full block is closed and offers no moves."""

    def marked(self, cell: int, mark: Mark) -> "Block":
        """The block with a mark in a cell that was empty."""
        number = self._number + _DIGITS[mark][cell]
        block = _KNOWN[number]
        if block is None:
            block = _KNOWN[number] = Block(number, marked(self.grid, cell, mark), self.owner)
        return block


@cache
def _moves(cells: tuple[int, ...]) -> dict[str, tuple[Move, ...]]:
    return {letter: tuple(MOVES[f"{letter}{cell}"] for cell in cells) for letter in BLOCKS}


EMPTY_BLOCK = Block(0, EMPTY_GRID)
