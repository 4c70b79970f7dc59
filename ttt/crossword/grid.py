"""What follows from the shape of a grid alone: its runs, numbers, pieces, holes and symmetries."""

from collections.abc import Iterable, Iterator, Set
from enum import StrEnum
from typing import NamedTuple

from ttt.errors import InputError
from ttt.locale import say


class Cell(NamedTuple):
    """A square, counted from 0 at the top left. It prints as in battleships: `B3`."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def step(self, down: int, right: int) -> "Cell":
        return Cell(self.row + down, self.column + right)


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"


class Order(StrEnum):
    """How the cells that start answers get their numbers."""

    ROWS = "rows"
    RIGHT_TO_LEFT = "right-to-left"
    """As in Israel, where across words start at their right end too."""
    COLUMNS = "columns"
    """As in Japan: top to bottom, then left to right."""
    COORDINATES = "coordinates"


class Symmetry(StrEnum):
    VERTICAL = "vertical"
    HORIZONTAL = "horizontal"
    DIAGONAL = "diagonal"
    """About the line from the top left corner to the bottom right."""
    ANTIDIAGONAL = "antidiagonal"
    HALF_TURN = "half-turn"


# The message keys that name each direction, order and symmetry.
DIRECTION_NAMES = {Direction.ACROSS: "crossword.across", Direction.DOWN: "crossword.down"}
ORDER_NAMES = {
    Order.ROWS: "crossword.order_rows",
    Order.RIGHT_TO_LEFT: "crossword.order_right-to-left",
    Order.COLUMNS: "crossword.order_columns",
    Order.COORDINATES: "crossword.order_coordinates",
}
SYMMETRY_NAMES = {
    Symmetry.VERTICAL: "symmetry.vertical",
    Symmetry.HORIZONTAL: "symmetry.horizontal",
    Symmetry.DIAGONAL: "symmetry.diagonal",
    Symmetry.ANTIDIAGONAL: "symmetry.antidiagonal",
    Symmetry.HALF_TURN: "symmetry.half-turn",
}

SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))


def column_name(column: int) -> str:
    """A to Z, then AA, AB and so on."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def bounds(cells: Iterable[Cell]) -> tuple[range, range]:
    """The rows and the columns of the smallest box around the cells."""
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def cells_named(names: str, within: Iterable[Cell]) -> list[Cell]:
    """The squares that a text such as "B3 C1" names, in the box around some cells."""
    rows, columns = bounds(within)
    known = {str(cell): cell for cell in (Cell(y, x) for y in rows for x in columns)}
    try:
        return [known[name] for name in dict.fromkeys(names.upper().replace(",", " ").split())]
    except KeyError as error:
        raise InputError(say("puzzle_file.no_square", name=error.args[0])) from None


def runs(cells: Set[Cell], direction: Direction, order: Order) -> Iterator[tuple[Cell, ...]]:
    """Every straight run of two cells or more, from its first letter to its last."""
    forward = -1 if order is Order.RIGHT_TO_LEFT else 1
    down, right = (1, 0) if direction is Direction.DOWN else (0, forward)
    for cell in cells:
        if cell.step(-down, -right) not in cells:
            run = [cell]
            while (following := run[-1].step(down, right)) in cells:
                run.append(following)
            if len(run) > 1:
                yield tuple(run)


def number(starts: Iterable[Cell], order: Order) -> dict[Cell, int | str]:
    """The number of each cell that starts an answer, lowest first."""
    if order is Order.COORDINATES:
        return {cell: str(cell) for cell in sorted(starts)}

    def place(cell: Cell) -> tuple[int, int]:
        if order is Order.COLUMNS:
            return cell.column, cell.row
        return cell.row, cell.column if order is Order.ROWS else -cell.column

    return {cell: n for n, cell in enumerate(sorted(set(starts), key=place), 1)}


def pieces(cells: Set[Cell]) -> list[list[Cell]]:
    """The groups of cells joined side to side, largest first. A corner joins nothing."""
    left, found = set(cells), []
    for first in sorted(cells):
        if first in left:
            left.remove(first)
            piece = [first]
            for cell in piece:
                joined = left.intersection(cell.step(*side) for side in SIDES)
                left -= joined
                piece += joined
            found.append(sorted(piece))
    return sorted(found, key=len, reverse=True)


def enclosed(cells: Set[Cell]) -> frozenset[Cell]:
    """The empty squares with no way out between the cells."""
    rows, columns = bounds(cells)
    empty = {Cell(row, column) for row in rows for column in columns} - set(cells)
    holes = (
        piece
        for piece in pieces(empty)
        if all(row in rows[1:-1] and column in columns[1:-1] for row, column in piece)
    )
    return frozenset(cell for hole in holes for cell in hole)


def twins(cells: Set[Cell], symmetry: Symmetry) -> dict[Cell, Cell]:
    """Where each cell lands when the box around them all is mirrored or turned."""
    rows, columns = bounds(cells)
    bottom, right = len(rows) - 1, len(columns) - 1

    def twin(y: int, x: int) -> tuple[int, int]:
        return {
            Symmetry.VERTICAL: (y, right - x),
            Symmetry.HORIZONTAL: (bottom - y, x),
            Symmetry.DIAGONAL: (x, y),
            Symmetry.ANTIDIAGONAL: (right - x, bottom - y),
            Symmetry.HALF_TURN: (bottom - y, right - x),
        }[symmetry]

    corner = Cell(rows[0], columns[0])
    return {cell: corner.step(*twin(*cell.step(-rows[0], -columns[0]))) for cell in cells}


def symmetries(cells: Set[Cell]) -> tuple[Symmetry, ...]:
    """The ways to mirror or turn the shape onto itself. Empty margins do not count."""
    return tuple(kind for kind in Symmetry if set(twins(cells, kind).values()) == cells)
