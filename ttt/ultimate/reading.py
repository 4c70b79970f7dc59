"""Reading a record: in the book's notation, in a link, or as another program writes it."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote_plus

from ttt.errors import IllegalMoveError, RecordError
from ttt.geometry import BLOCKS
from ttt.locale import say
from ttt.records import SEPARATORS, GameT, Playable, at_move, latin, record_text, replay
from ttt.ultimate.house import BOOK_RULES, Rules
from ttt.ultimate.notation import Move, find_moves

_EXAMPLE = "E3 C5"
_TAG = re.compile(r'\[[A-Za-z_]+ +"[^"\n]*"\]')
_RESULT = re.compile(r"[ \t\r\n](?:1[-–:]0|0[-–:]1|(?:1/2|½|0\.5)[-–:](?:1/2|½|0\.5))[ \t\r\n.]*\Z")
_OWN_LINK = re.compile(r"[#&]moves=([^&\r\n]*)")
_LINK_VERSION = re.compile(r"[#&]v=([0-9]{1,9})")
_LINK_RULES = re.compile(r"[#&]rules=([\w%+,-]*)", re.ASCII | re.IGNORECASE)
_ACTIONS = re.compile(r"[?&]actions=([^&#]*)")

_COMPASS = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"]
_POINT = "([NSns][WEwe]?|[WECwec])"
_LETTER = "([A-Ia-iАВСЕНавсен])"
# A space joins two digits only on a line of their own or in brackets: "5 1 9 2" is a classic game.
_DIGITS = (
    r"([0-9])(?:(?=[0-9])|[-:/,](?![0-9][-,][0-9])|,?[ \t](?=[0-9][ \t]*(?:[\r\n;)\]]|\Z)))([0-9])"
)


class Notation(NamedTuple):
    """Another program's way to write a move, in two parts."""

    key: str
    """The message that names it."""
    pattern: str
    move: Callable[[str, str], str]
    """Our name for the two parts, or "" if they name no cell."""
    least: int
    """How many moves show that a record is in this notation."""


def _in_block(block: int, cell: int) -> str:
    return f"{BLOCKS[block]}{cell + 1}" if 0 <= block < 9 and 0 <= cell < 9 else ""


def _in_row(row: int, column: int) -> str:
    if not (0 <= row < 9 and 0 <= column < 9):
        return ""
    return _in_block(row // 3 * 3 + column // 3, row % 3 * 3 + column % 3)


def _by_compass(block: str, cell: str) -> str:
    return _in_block(_COMPASS.index(block.upper()), _COMPASS.index(cell.upper()))


def _by_letters(block: str, cell: str) -> str:
    return _in_block(BLOCKS.index(latin(block)), BLOCKS.index(latin(cell)))


def _digit_pairs(key: str, name: Callable[[int, int], str], *, first: int) -> Notation:
    return Notation(key, _DIGITS, lambda a, b: name(int(a) - first, int(b) - first), least=2)


# If a whole record is legal in two of these notations, the earlier one is taken.
_NOTATIONS = (
    Notation("record.compass", f"{_POINT}[/.-]{_POINT}(?![A-Za-z])", _by_compass, least=1),
    Notation("record.letters", f"{_LETTER}{_LETTER}(?![A-Za-zА-яЁё])", _by_letters, least=2),
    _digit_pairs("record.pairs_from_1", _in_block, first=1),
    _digit_pairs("record.rows_from_0", _in_row, first=0),
    _digit_pairs("record.rows_from_1", _in_row, first=1),
    _digit_pairs("record.pairs_from_0", _in_block, first=0),
)
_NUMBERED_CELLS = Notation(
    "record.numbered_cells",
    "([XO])([0-9]{1,2})",
    lambda _, number: _in_block(*divmod(int(number), 9)),
    least=1,
)


class Reading(NamedTuple):
    """A record read in one notation."""

    notation: Notation
    tokens: list[re.Match[str]]
    moves: list[str]
    legal: int
    """How many of the moves can be played."""


def read_record(new_game: Callable[[Rules], GameT], record: object, rules: Rules | None) -> GameT:
    """The game in a record. If only other rules allow its moves, the error names those."""
    text, linked_rules = _unlinked(record_text(record, _EXAMPLE))
    rules = linked_rules if rules is None else rules
    try:
        return _read(new_game(rules), text)
    except IllegalMoveError as error:
        for other in rules.others():
            with suppress(IllegalMoveError, RecordError):
                _read(new_game(other), text)
                key = "house.fits_these" if other.names else "house.fits_book"
                advice = say("house_error.pass_rules", rules=repr(other))
                error.args = (f"{error} {say(key, notice=other.notice())} {advice}",)
                break
        raise


def is_link(text: str) -> bool:
    """Whether a record is one of the book's links, which has rules of its own."""
    return bool(_OWN_LINK.search(text))


def _unlinked(text: str) -> tuple[str, Rules]:
    """The moves and the rules in one of the book's links. Any other text stays as it is."""
    link = _OWN_LINK.search(text)
    if not link:
        return text, BOOK_RULES
    if (version := _LINK_VERSION.search(text)) and int(version[1]) > 1:
        raise RecordError(say("board.newer_link"))
    named = _LINK_RULES.search(text)
    return unquote_plus(link[1]), Rules.named(unquote_plus(named[1] if named else ""))


def _read(start: GameT, text: str) -> GameT:
    """Text that looks like the book's notation is read as nothing else."""
    text = _TAG.sub(lambda tag: _blanked(tag[0]), text)
    bare = _RESULT.sub("", text)
    if link := _ACTIONS.search(bare):
        readings = _readings(start, [_NUMBERED_CELLS], [_blanked(bare[: link.start(1)]) + link[1]])
    else:
        # In some notations "1-0" is a move as well as a result.
        readings = _readings(start, _NOTATIONS, [text, bare])
    if not readings:
        return _read_own(start, bare)
    whole = [reading for reading in readings if reading.legal == len(reading.moves)]
    # Among readings with equally many legal moves, `max` takes the first.
    return _play(start, whole[0] if whole else max(readings, key=lambda reading: reading.legal))


def _blanked(text: str) -> str:
    """Spaces in place of text, so that what follows keeps its line and column."""
    return re.sub("[^\n]", " ", text)


def _read_own(start: GameT, text: str) -> GameT:
    try:
        return replay(start, text, find_moves, _EXAMPLE)
    except IllegalMoveError as error:
        moves = [_as_in_chess(token[0]) for token in find_moves(text)]
        if _count_legal(start, moves) == len(moves):
            error.args = (f"{error} {say('record.maybe_chess', record=' '.join(moves))}",)
        raise


def _as_in_chess(typed: str) -> str:
    """The cell in a column a–i and a row 1–9, with a1 at the bottom left."""
    try:
        move = Move(typed)
    except RecordError:
        return ""
    return _in_row(9 - move.cell, BLOCKS.index(move.block))


def _readings(start: Playable, notations: Iterable[Notation], texts: list[str]) -> list[Reading]:
    """Read each text in every notation that its first moves fit."""
    readings = []
    for notation in notations:
        # A move, a move number or a player's name, or anything else.
        token = re.compile(
            rf"{notation.pattern}(?![0-9])|(?P<label>#?[0-9]{{1,3}}[.)]|[XO]:)|[^{SEPARATORS}]+"
        )
        for text in texts:
            tokens = (found for found in token.finditer(text) if not found["label"])
            head = list(islice(tokens, notation.least))
            if len(head) == notation.least and all(found[1] for found in head):
                found = [*head, *tokens]
                moves = [notation.move(each[1], each[2]) if each[1] else "" for each in found]
                readings.append(Reading(notation, found, moves, _count_legal(start, moves)))
    return readings


def _count_legal(game: Playable, moves: list[str]) -> int:
    for count, move in enumerate(moves):
        try:
            game = game.play(move)
        except (IllegalMoveError, RecordError):
            return count
    return len(moves)


def _play(game: GameT, reading: Reading) -> GameT:
    for number, (found, move) in enumerate(zip(reading.tokens, reading.moves, strict=True), 1):
        try:
            if not move:
                raise RecordError(say("record.not_in_notation", text=found[0][:20]))
            game = game.play(move)
        except (IllegalMoveError, RecordError) as error:
            error.args = (f"{say(reading.notation.key)} {at_move(number, found, why=str(error))}",)
            raise error from None
    return game
