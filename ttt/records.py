"""Replaying a typed record, for either game, so that an error names the move and its place."""

import re
from collections.abc import Callable, Iterable
from typing import Protocol, Self, TypeVar

from ttt.errors import IllegalMoveError, RecordError, kind_of
from ttt.locale import say

MAX_RECORD_LENGTH = 10_000

# What people put between moves: any spaces, punctuation, dashes, arrows, bullets and quotes.
SEPARATORS = r"\s,;:.|/>→\-‐‑‒–—−\"'«»“”‘’•*№()\[\]\u200b\ufeff"


class Playable(Protocol):
    def play(self, move: str) -> Self: ...


GameT = TypeVar("GameT", bound=Playable)


def replay(
    game: GameT, record: object, find_moves: Callable[[str], Iterable[re.Match[str]]], example: str
) -> GameT:
    """Play every move that `find_moves` finds in the record, which may be a list of moves."""
    if isinstance(record, list | tuple):
        record = " ".join(map(str, record[: MAX_RECORD_LENGTH + 1]))
    if not isinstance(record, str):
        raise RecordError(say("record.not_text", example=example, kind=kind_of(record)))
    if len(record) > MAX_RECORD_LENGTH:
        raise RecordError(say("record.too_long", limit=MAX_RECORD_LENGTH))
    for number, found in enumerate(find_moves(record), start=1):
        try:
            game = game.play(found[0])
        except (IllegalMoveError, RecordError) as error:
            before = record[: found.start()].split("\n")
            line, column, text = len(before), len(before[-1]) + 1, found[0][:20]
            error.args = (
                say(
                    "record.at", number=number, text=text, line=line, column=column, why=str(error)
                ),
            )
            raise error from None
    return game
