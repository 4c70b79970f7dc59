"""Replaying a typed record, for either game, so that an error names the move and its place."""

import re
from collections.abc import Callable, Iterable
from typing import Protocol, Self, TypeVar

from ttt.errors import IllegalMoveError, RecordError, kind_of
from ttt.locale import say

MAX_RECORD_LENGTH = 10_000

# What people put between moves: any spaces, punctuation, dashes, arrows, bullets and quotes.
SEPARATORS = r"\s,;:.|/>→\-‐‑‒–—−\"'«»“”‘’•*№()\[\]\u200b\ufeff"


_LATIN_TWINS = str.maketrans("АВСЕН", "ABCEH")


class Playable(Protocol):
    def play(self, move: str) -> Self: ...


GameT = TypeVar("GameT", bound=Playable)


def latin(typed: str) -> str:
    """In capitals, with Latin letters for the Cyrillic ones that look like a block's name."""
    return typed.upper().translate(_LATIN_TWINS)


def record_text(record: object, example: str) -> str:
    """A record, or a list of moves, as text of a sane length."""
    if isinstance(record, list | tuple):
        record = " ".join(map(str, record[: MAX_RECORD_LENGTH + 1]))
    if not isinstance(record, str):
        raise RecordError(say("record.not_text", example=example, kind=kind_of(record)))
    if len(record) > MAX_RECORD_LENGTH:
        raise RecordError(say("record.too_long", limit=MAX_RECORD_LENGTH))
    return record


def replay(
    game: GameT, record: object, find_moves: Callable[[str], Iterable[re.Match[str]]], example: str
) -> GameT:
    """Play every move that `find_moves` finds in the record, which may be a list of moves."""
    for number, found in enumerate(find_moves(record_text(record, example)), start=1):
        try:
            game = game.play(found[0])
        except (IllegalMoveError, RecordError) as error:
            error.args = (at_move(number, found, why=str(error)),)
            raise error from None
    return game


def at_move(number: int, found: re.Match[str], *, why: str) -> str:
    """What is wrong with a move, after its number, its text and its place in the record."""
    before = found.string[: found.start()].split("\n")
    line, column = len(before), len(before[-1]) + 1
    return say("record.at", number=number, text=found[0][:20], line=line, column=column, why=why)
