"""Finding hand-in codes, and whatever looks like one, among other text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import NamedTuple

from ttt.assign.stored import code
from ttt.assign.stored.code import CodeError, HandIn
from ttt.grade.inbox.problems import Problem
from ttt.locale import say

# The pieces of a wrapped code may be separated by line breaks, quote marks and the like. A chat's
# export may write those as HTML or as JSON escapes.
_TAG = r"</?[a-z]{1,6}(?: [^<>]{0,300})?/?>"
_GAP = rf"(?:{_TAG}|&#?\w{{2,6}};|\\u[0-9a-f]{{4}}|\\[nrt]|[\W_]){{0,200}}+"
_START = re.compile(_GAP.join(["[TТ]"] * 3) + _GAP + "([1-9])", re.IGNORECASE)  # Latin or Cyrillic
_PIECE = re.compile(rf"{_GAP}((?a:[{code.SYMBOLS}]{{1,{code.MAX_LENGTH}}}+))", re.IGNORECASE)
_LINE_END = re.compile(rf"(?<!\w)([{code.SYMBOLS}]++)[ \t]*+$", re.MULTILINE)
_PLAINLY_A_CODE = re.compile(f"{code.PREFIX}[1-9][A-Z0-9]")
_SHORTEST_PIECE = 6  # so that "ttt 2 by 5 pm" is not reported as a damaged code
_RUN = re.compile(f"[{code.SYMBOLS}]{{10,}}+|[{code.SYMBOLS.lower()}]{{20,}}+")
_SHORTEST_WORD, _SHORTEST_IN_A_WORD = 20, 40

_Span = tuple[int, int]


class Found(NamedTuple):
    place: str
    code: str
    hand_in: HandIn


class _Reading(NamedTuple):
    result: tuple[str, HandIn] | CodeError | None
    spans: list[_Span]
    """Where in the text its pieces are."""


def find_codes(text: str, source: str) -> Iterator[Found | Problem]:
    """Every code in the text, whole or not, with its line."""
    line, counted = 1, 0
    for position, result in _scan(text):
        line, counted = line + text.count("\n", counted, position), position
        place = say("code.place", source=source, line=line)
        if isinstance(result, CodeError):
            yield Problem(place, str(result), result.signed)
        else:
            yield Found(place, *result)


def _scan(text: str) -> Iterator[tuple[int, tuple[str, HandIn] | CodeError]]:
    """No code reaches past the start of the next, so each character is read only a few times."""
    for start, following in pairwise(chain([None], _START.finditer(text), [None])):
        stop = following.start() if following else len(text)
        taken = [(0, 0)]
        if start:
            result, spans = _code_at(start, stop)
            taken = [start.span(), *spans]
            if result:
                yield start.start(), result
        for (_, after), (before, _) in pairwise([*taken, (stop, stop)]):
            yield from _without_prefix(text, after, before)


def _code_at(start: re.Match[str], stop: int) -> _Reading:
    """Read what follows a code's prefix. It may be a hand-in, a damaged code or ordinary text."""
    text, head = start.string, code.PREFIX + start[1]
    pieces = _adjoining(text, start.end(), stop)
    try:
        return _joined(head, pieces)
    except CodeError as error:
        problem = error
    if all(len(piece[1]) < _SHORTEST_PIECE for piece in pieces):
        return _Reading(problem if _PLAINLY_A_CODE.match(text, start.start()) else None, [])
    # A log or a split message puts a name and a time before each piece.
    line_ends = islice(_LINE_END.finditer(text, pieces[0].end(), stop), 100)
    with suppress(CodeError):
        return _joined(head, [pieces[0], *line_ends])
    # A code states its own length. Pieces beyond that length belong to another code.
    room = code.stated_length(head + _letters(pieces)) - len(head) + _SHORTEST_PIECE
    spans: list[_Span] = []
    for piece in pieces:
        room -= len(piece[1])
        if spans and (room < 0 or _restored(text, piece.start(1), piece.end())):
            break
        spans.append(piece.span(1))
    return _Reading(problem, spans)


def _without_prefix(
    text: str, position: int, stop: int
) -> Iterator[tuple[int, tuple[str, HandIn] | CodeError]]:
    """Find codes that have lost their prefix. One whose checksum still holds can be marked."""
    while run := _RUN.search(text, position, stop):
        position = run.end()
        if not _is_jumble(run[0]):
            continue
        reading = _restored(text, run.start(), stop)
        if reading and reading.result:
            yield run.start(), reading.result
            position = max(position, reading.spans[-1][1])
            continue
        length = len(run[0])
        if length < _SHORTEST_WORD:  # it may be wrapped narrowly
            while (more := _PIECE.match(text, position, stop)) and len(more[1]) == len(run[0]):
                position, length = more.end(), length + len(more[1])
        edges = text[run.start() - 1 : run.start()].strip("Tt") + text[position : position + 1]
        is_word = not any(map(str.isalnum, edges))
        if length >= (_SHORTEST_WORD if is_word else _SHORTEST_IN_A_WORD):
            yield run.start(), CodeError(say("code.no_beginning"))


def _is_jumble(run: str) -> bool:
    """Whether the run looks like part of a code, and not like a number, a hash or a held key."""
    letters = set(run.upper())
    return len(letters) > 5 and max(letters) > "F" and run not in code.SYMBOLS


def _restored(text: str, position: int, stop: int) -> _Reading | None:
    """The code that starts here without its prefix, and perhaps without its version too."""
    for skipped in (0, 1) if text[position] == str(code.VERSION) else (0,):
        with suppress(CodeError):
            pieces = _adjoining(text, position + skipped, stop)
            return _joined(f"{code.PREFIX}{code.VERSION}", pieces)
    return None


def _adjoining(text: str, position: int, stop: int) -> list[re.Match[str]]:
    """The pieces that follow one another from here, as far as a code could use them."""
    pieces: list[re.Match[str]] = []
    length, wanted = 0, code.MAX_LENGTH
    while length < wanted and (piece := _PIECE.match(text, position, stop)):
        pieces.append(piece)
        position, length = piece.end(), length + len(piece[1])
        if len(pieces) <= 3 <= length:
            wanted = code.stated_length(f"{code.PREFIX}{code.VERSION}{_letters(pieces)}")
    return pieces


def _letters(pieces: list[re.Match[str]]) -> str:
    return "".join(piece[1] for piece in pieces).upper()


def _joined(head: str, pieces: list[re.Match[str]]) -> _Reading:
    text = head + _letters(pieces)
    hand_in, length = code.read(text)
    spans, left = [], length - len(head)
    for piece in pieces:
        if left > 0:
            spans.append((piece.start(1), min(piece.end(), piece.start(1) + left)))
        left -= len(piece[1])
    return _Reading((text[:length], hand_in), spans)
