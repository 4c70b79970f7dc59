"""The 3×3 grid that a classic game, a block and the scoreboard all are.

A grid is a string of nine characters in reading order, such as "X...O...X". Its places are
numbered 1 to 9.
"""

from enum import StrEnum
from functools import cache


class Mark(StrEnum):
    """A player, and the mark they make."""

    X = "X"
    O = "O"  # noqa: E741

    __repr__ = str.__repr__


class Result(StrEnum):
    """How a game or a block has ended."""

    X = "X"
    O = "O"  # noqa: E741
    DRAW = "draw"

    __repr__ = str.__repr__


OPPONENT = {Mark.X: Mark.O, Mark.O: Mark.X}

FREE = "."
DRAWN = "="  # on a scoreboard: a full block that counts for nobody
EMPTY_GRID = FREE * 9

PLACES = (1, 2, 3, 4, 5, 6, 7, 8, 9)
BLOCKS = ("A", "B", "C", "D", "E", "F", "G", "H", "I")
CENTRE, CORNERS, SIDES = 5, (1, 3, 7, 9), (2, 4, 6, 8)

Line = tuple[int, int, int]
ROWS: tuple[Line, ...] = ((1, 2, 3), (4, 5, 6), (7, 8, 9))
COLUMNS: tuple[Line, ...] = ((1, 4, 7), (2, 5, 8), (3, 6, 9))
DIAGONALS: tuple[Line, ...] = ((1, 5, 9), (3, 5, 7))
LINES = ROWS + COLUMNS + DIAGONALS

# Where each of the places 1 to 9 goes: four turns clockwise, then the same four mirrored.
Symmetry = tuple[int, ...]
SYMMETRIES: tuple[Symmetry, ...] = (
    (1, 2, 3, 4, 5, 6, 7, 8, 9),
    (3, 6, 9, 2, 5, 8, 1, 4, 7),
    (9, 8, 7, 6, 5, 4, 3, 2, 1),
    (7, 4, 1, 8, 5, 2, 9, 6, 3),
    (3, 2, 1, 6, 5, 4, 9, 8, 7),
    (1, 4, 7, 2, 5, 8, 3, 6, 9),
    (7, 8, 9, 4, 5, 6, 1, 2, 3),
    (9, 6, 3, 8, 5, 2, 7, 4, 1),
)


@cache
def marked(grid: str, place: int, mark: str) -> str:
    """The grid with `mark` written at `place`."""
    return grid[: place - 1] + mark + grid[place:]


@cache
def free_places(grid: str) -> tuple[int, ...]:
    """The places where nothing is written yet."""
    return tuple(place for place in PLACES if grid[place - 1] == FREE)


@cache
def winning_line(grid: str) -> Line | None:
    """Three of one player's marks in a row, column or diagonal, if the grid has them."""
    for a, b, c in LINES:
        if grid[a - 1] == grid[b - 1] == grid[c - 1] in ("X", "O"):
            return a, b, c
    return None


def line_of(grid: str, mark: str, drawn_count: bool = False) -> Line | None:
    """A line of one player's, if there is one. A house rule lets drawn blocks count in it."""
    signs = grid.replace(DRAWN, mark) if drawn_count else grid
    for a, b, c in LINES:
        if signs[a - 1] == signs[b - 1] == signs[c - 1] == mark:
            return a, b, c
    return None


@cache
def outcome(grid: str) -> Result | None:
    """A line wins the grid, even one that fills it. A full grid with no line is drawn."""
    if line := winning_line(grid):
        return Result(grid[line[0] - 1])
    return None if FREE in grid else Result.DRAW


@cache
def winning_places(grid: str, mark: str) -> tuple[int, ...]:
    """The free places where one more `mark` would complete a line."""
    return tuple(p for p in free_places(grid) if outcome(marked(grid, p, mark)) == mark)


def lines_through(place: int) -> tuple[Line, ...]:
    """The rows, columns and diagonals that a place lies on."""
    return tuple(line for line in LINES if place in line)


def turned(grid: str, symmetry: Symmetry) -> str:
    """The grid turned or mirrored."""
    return "".join(grid[symmetry.index(place)] for place in PLACES)


def block_at(place: int) -> str:
    """The letter of the block at a place on the scoreboard: 3 is C."""
    return BLOCKS[place - 1]


@cache
def place_of(block: str) -> int:
    """The place of a block on the scoreboard: C is 3."""
    return BLOCKS.index(block) + 1


def line_name(line: Line) -> str:
    """A line of the scoreboard as it is written: "A–E–I"."""
    return "–".join(map(block_at, line))
