"""Finding hand-in codes in files, folders and chat text."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from ttt import files
from ttt.classroom import code
from ttt.classroom.code import CodeError, HandIn
from ttt.errors import InputError
from ttt.locale import say

MAX_FILE_SIZE = 50_000_000
MAX_FILES = 50_000
STANDARD_INPUT = "-"

# Between two pieces of a wrapped code stand line breaks, quote marks and the like, also as a
# chat's HTML or JSON export spells them.
_GAP = r"(?:</?[a-z]{1,4} ?/?>|&#?\w{2,6};|\\u[0-9a-f]{4}|\\[nrt]|[\W_]){0,200}+"
_START = re.compile(_GAP.join(code.PREFIX) + _GAP + "([1-9])", re.IGNORECASE)
_PIECE = re.compile(rf"{_GAP}((?a:[{code.SYMBOLS}]{{1,{code.MAX_LENGTH}}}+))", re.IGNORECASE)
_LINE_END = re.compile(rf"(?<!\w)([{code.SYMBOLS}]++)[ \t]*+$", re.MULTILINE)
_FRAGMENT = re.compile(rf"(?<!\w)(?=[0-9]*+[A-Z])[{code.SYMBOLS}]{{40,}}+(?!\w)")
_SHORTEST_PIECE = 6  # so that "ttt 2 by 5 pm" is not reported as a damaged code

# The files in which a code cannot be seen as text, by their first bytes.
_PACKED = (b"PK\x03\x04", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\xd0\xcf\x11\xe0")
_LISTS = (".csv", ".tsv", ".txt", ".xlsx")


class Found(NamedTuple):
    place: str
    hand_in: HandIn


class Problem(NamedTuple):
    place: str
    text: str
    signed: str = ""
    """The name in a damaged code."""
    is_foreign: bool = False
    """Whether it is a sound code of another assignment."""

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def collect(sources: Iterable[str]) -> Iterator[Found | Problem]:
    """Every code in these files and folders, where "-" is standard input."""
    for source in sources:
        if source == STANDARD_INPUT:
            yield from _in_file(_standard_input(), say("code.standard_input"))
        elif Path(source).is_dir():
            yield from _in_folder(Path(source))
        else:
            yield from _in_named_file(source)


def find_codes(text: str, source: str) -> Iterator[Found | Problem]:
    """Every code in the text, whole or not, with its line."""
    line, counted = 1, 0
    for position, result in _scan(text):
        line, counted = line + text.count("\n", counted, position), position
        place = say("code.place", source=source, line=line)
        if isinstance(result, CodeError):
            yield Problem(place, str(result), result.signed)
        else:
            yield Found(place, result)


def _standard_input() -> bytes:
    data = sys.stdin.buffer.read(MAX_FILE_SIZE + 1)
    if len(data) > MAX_FILE_SIZE:
        name = say("code.standard_input")
        raise InputError(say("file.too_large", path=name, limit=MAX_FILE_SIZE // 1000))
    return data


def _in_named_file(source: str) -> Iterator[Found | Problem]:
    """A file that is named and has no code may be a class list that lacks its `--roster`."""
    for found in _in_file(files.read_bytes(Path(source), MAX_FILE_SIZE), source):
        if found.place == source and source.lower().endswith(_LISTS):
            yield Problem(source, f"{say('code.none')} {say('code.roster')}")
        else:
            yield found


def _in_folder(folder: Path) -> Iterator[Found | Problem]:
    """A folder may hold anything, so one bad file does not stop the others being marked."""
    paths = sorted(islice(folder.rglob("*"), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise InputError(say("code.too_many_files", path=str(folder), limit=MAX_FILES))
    for path in paths:
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts):
            try:
                yield from _in_file(files.read_bytes(path, MAX_FILE_SIZE), str(path))
            except InputError as error:
                yield Problem(str(path), str(error).removeprefix(f"{path}: "))


def _in_file(data: bytes, source: str) -> Iterator[Found | Problem]:
    if data.startswith(_PACKED):
        yield Problem(source, say("code.not_text"))
    else:
        finds = find_codes(files.decode(data), source)
        yield next(finds, Problem(source, say("code.none")))
        yield from finds


def _scan(text: str) -> Iterator[tuple[int, HandIn | CodeError]]:
    """No code reaches past the start of the next, so each character is read only a few times."""
    for start, following in pairwise(chain([None], _START.finditer(text), [None])):
        stop = following.start() if following else len(text)
        end = 0
        if start:
            result, end = _code_at(start, stop)
            if result:
                yield start.start(), result
            if isinstance(result, CodeError):
                continue  # what follows may be the rest of the code just reported
        if fragment := _FRAGMENT.search(text, end, stop):
            yield fragment.start(), CodeError(say("code.no_beginning"))


def _code_at(start: re.Match[str], stop: int) -> tuple[HandIn | CodeError | None, int]:
    """The hand-in, the problem or nothing at a prefix, and where in the text that ends."""
    text = start.string
    pieces = _adjoining(text, start.end(), stop)
    try:
        return _joined(start[1], pieces)
    except CodeError as error:
        problem = error
    if all(len(piece[1]) < _SHORTEST_PIECE for piece in pieces):
        return None, start.end()
    # A log or a split message puts a name and a time before each piece.
    line_ends = islice(_LINE_END.finditer(text, pieces[0].end(), stop), 100)
    try:
        return _joined(start[1], [pieces[0], *line_ends])
    except CodeError:
        return problem, stop


def _adjoining(text: str, position: int, stop: int) -> list[re.Match[str]]:
    pieces, length = [], 0
    while length < code.MAX_LENGTH and (piece := _PIECE.match(text, position, stop)):
        pieces.append(piece)
        position, length = piece.end(), length + len(piece[1])
    return pieces


def _joined(version: str, pieces: list[re.Match[str]]) -> tuple[HandIn, int]:
    head = code.PREFIX + version
    hand_in, length = code.read(head + "".join(piece[1] for piece in pieces).upper())
    length -= len(head)
    for piece in pieces:
        if length <= len(piece[1]):
            break
        length -= len(piece[1])
    return hand_in, piece.start(1) + length
