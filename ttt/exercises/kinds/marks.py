"""An Ultimate position given by a picture of its marks, with no record of how it arose."""

import re
from itertools import chain, zip_longest

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.geometry import (
    BLOCKS,
    FREE,
    OPPONENT,
    PLACES,
    ROWS,
    Mark,
    block_at,
    place_of,
    winning_line,
)
from ttt.locale import say
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES
from ttt.ultimate.rules import set_up

_CELLS_BY_ROW = [
    [Move(f"{block_at(block)}{cell}") for block in blocks for cell in cells]
    for blocks in ROWS
    for cells in ROWS
]
# People also type Russian letters and a zero, and a word processor turns three dots into one sign.
_SIGNS = str.maketrans(
    dict.fromkeys("xХх×", "X") | dict.fromkeys("oОо0", "O") | {"_": ".", "·": ".", "…": "..."}
)


def game_from_marks(fields: Fields) -> Game:
    """The position in `marks` and `last`, turned as asked."""
    if fields.has("record"):
        raise InputError(say("exercise_error.marks_and_record"))
    marks = _read(fields.string("marks"))
    cells = {player: [cell for cell in marks if marks[cell] == player] for player in Mark}
    lead = len(cells[Mark.X]) - len(cells[Mark.O])
    if lead not in (0, 1):
        counts = {"x": len(cells[Mark.X]), "o": len(cells[Mark.O])}
        raise InputError(say("exercise_error.marks_count", **counts))
    for block in BLOCKS:
        _check_block(block, "".join(marks[MOVES[f"{block}{cell}"]] for cell in PLACES))
    if not cells[Mark.X]:
        return Game()

    mover = Mark.X if lead else Mark.O
    if not fields.has("last"):
        raise InputError(say("exercise_error.marks_no_last", player=mover))
    last = Move(Fields({"last": fields.string("last")}).place("last", MOVES))
    if marks[last] != mover:
        raise InputError(say("exercise_error.marks_last", player=mover, move=last))
    cells[mover].remove(last)
    before = set_up(filter(None, chain(*zip_longest(cells[Mark.X], cells[Mark.O]))))
    if before.result:
        raise InputError(say("exercise_error.marks_over", move=last))
    if before.owner(last.block):
        raise InputError(say("exercise_error.marks_closed", move=last, block=last.block))
    _check_sent(before, last, cells[OPPONENT[mover]])
    return set_up(move.turned(fields.symmetry) for move in (*before.moves, last))


def _read(picture: str) -> dict[Move, str]:
    """The sign in every cell. Spaces, bars and ruled lines may set the blocks apart."""
    lines = (re.sub(r"[\s|]", "", line).translate(_SIGNS) for line in picture.splitlines())
    rows = [line for line in lines if line.strip("-–—+=")]
    for number, row in enumerate(rows, start=1):
        if strange := re.search(r"[^XO.]", row):
            raise InputError(say("exercise_error.marks_sign", row=number, sign=strange[0]))
    if len(rows) != len(_CELLS_BY_ROW):
        raise InputError(say("exercise_error.marks_rows", count=len(rows)))
    marks: dict[Move, str] = {}
    for number, (cells, row) in enumerate(zip(_CELLS_BY_ROW, rows, strict=True), start=1):
        if len(row) != len(cells):
            raise InputError(say("exercise_error.marks_row", row=number, count=len(row)))
        marks |= zip(cells, row, strict=True)
    return marks


def _check_block(block: str, grid: str) -> None:
    """A block closes at its first line, so one mark must be part of all its lines."""
    if all(winning_line(grid[:at] + FREE + grid[at + 1 :]) for at in range(len(grid))):
        raise InputError(say("exercise_error.marks_two_lines", block=block))


def _check_sent(before: Game, last: Move, others: list[Move]) -> None:
    """One of the opponent's marks must have let the last move into its block."""
    targets = {move.points_at for move in others}
    if targets and last.block not in targets and not any(map(before.owner, targets)):
        names = {"move": last, "block": last.block, "opponent": OPPONENT[before.turn]}
        raise InputError(say("exercise_error.marks_not_sent", cell=place_of(last.block), **names))
