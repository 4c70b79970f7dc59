"""Moves, and records as people type them."""

import re
from collections.abc import Iterator

from ttt.errors import RecordError
from ttt.geometry import BLOCKS, PLACES, Symmetry, block_at, place_of
from ttt.locale import say
from ttt.records import SEPARATORS, latin

_MOVE = "[A-Ia-iАВСЕНавсен][ -]?[1-9]"
_TOKEN = re.compile(
    rf"(?P<label>#?[0-9]{{1,3}}[.):]|[XOХОxoхо](?:[:=]|(?= +{_MOVE})))"
    rf"|(?P<count>[0-9]{{1,2}}(?=[{SEPARATORS}]+{_MOVE}))"
    rf"|{_MOVE}(?![0-9])"
    rf"|[^{SEPARATORS}]+"
)


class Move(str):
    """A move. It is its own name, so `move == "E3"`; then `block` is "E" and `cell` is 3."""

    __slots__ = ("block", "cell", "points_at")

    block: str
    cell: int
    points_at: str
    """The block in the same place as the cell: "C" for cell 3."""

    def __new__(cls, name: object) -> "Move":
        if isinstance(name, Move):
            return name
        typed = str(name).strip()
        tidy = latin(re.sub("(?<=.)[ -]", "", typed, count=1))
        if tidy not in MOVES:
            raise RecordError(say("record.not_a_move", text=typed[:20]))
        return MOVES[tidy]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Move, (str(self),)

    def turned(self, symmetry: Symmetry) -> "Move":
        """The same move on a board that is turned or mirrored."""
        block = block_at(symmetry[place_of(self.block) - 1])
        return MOVES[f"{block}{symmetry[self.cell - 1]}"]


def _new_move(block: str, cell: int) -> Move:
    move = str.__new__(Move, f"{block}{cell}")
    for name, value in (("block", block), ("cell", cell), ("points_at", block_at(cell))):
        object.__setattr__(move, name, value)
    return move


MOVES = {f"{block}{cell}": _new_move(block, cell) for block in BLOCKS for cell in PLACES}


def block_named(name: object) -> str:
    """The block that a letter names, however it is typed."""
    letter = latin(str(name).strip())
    if letter not in BLOCKS:
        raise RecordError(say("picture.no_place", place=str(name)[:20]))
    return letter


def find_moves(record: str) -> Iterator[re.Match[str]]:
    """Whatever stands for a move in a record, without move numbers and players' names."""
    played = 0
    for token in _TOKEN.finditer(record):
        # A bare number is a move number only if it counts right. Otherwise it may be a move
        # that lost its letter, and skipping it would give a different game.
        counts = token["count"] and int(token["count"]) in (played + 1, played / 2 + 1)
        if not (token["label"] or counts):
            played += 1
            yield token
