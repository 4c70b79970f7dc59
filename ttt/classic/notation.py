"""Moves, and records as people type them. A move is the number of its cell, 1 to 9."""

import re
from collections.abc import Iterator

from ttt.errors import InputError, RecordError
from ttt.geometry import OPPONENT, PLACES, Mark
from ttt.locale import say
from ttt.records import SEPARATORS

_CELLS = {str(cell): cell for cell in PLACES}
_PLAYER = "[XOХОxoхо]"
_NAME = rf"{_PLAYER}[:=]?(?= *[1-9])"
_NUMBER = rf"#?[1-9][.):](?=\s*(?:{_PLAYER}|[1-9]))"
_MOVE = rf"[1-9](?=[{SEPARATORS}1-9]|{_PLAYER}|$)|[^{SEPARATORS}]+"
# "1." may be a move or a move number. It is a number only where it opens the record and the next
# move has no full stop of its own, so that "1. 5 2. 1" and "1. 5. 9." both read as meant.
_IS_NUMBERED = re.compile(rf"\s*#?1[.):]\s*(?:{_NAME} *)?[1-9](?![.):])")
_TOKEN = re.compile(f"(?P<label>{_NAME})|{_MOVE}")
_TOKEN_OR_NUMBER = re.compile(f"(?P<label>{_NAME}|{_NUMBER})|{_MOVE}")


def cell_of(move: object) -> int:
    """The cell that a move names: 5 and "5" are the same move."""
    typed = str(move).strip()
    if typed not in _CELLS:
        raise RecordError(say("classic.not_a_move", text=typed[:20]))
    return _CELLS[typed]


def player_of(name: object) -> Mark:
    """X or O, in either case, in Latin or Cyrillic letters."""
    letter = str(name).strip().upper().translate(str.maketrans("ХО0", "XOO"))
    if letter not in OPPONENT:
        raise InputError(say("classic.not_a_player", text=str(name)[:20]))
    return Mark(letter)


def find_moves(record: str) -> Iterator[re.Match[str]]:
    """Whatever stands for a move in a record, without move numbers and players' names."""
    tokens = _TOKEN_OR_NUMBER if _IS_NUMBERED.match(record) else _TOKEN
    return (token for token in tokens.finditer(record) if not token["label"])
