"""The format that a teacher types: a few settings, the grid, and the clues under two headings."""

import copy
import csv
import math
import re
import unicodedata
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from ttt import locale
from ttt.crossword.formats.draft import MAX_SIDE, Draft, check_size, quoted, refusal
from ttt.crossword.grid import Cell, Direction, Order
from ttt.crossword.letters import fold
from ttt.crossword.puzzle import Clue
from ttt.errors import InputError

VERSION = 1
MAX_LINE = 20_000

_EMPTY = ".#-_*·■█–—"
_SEPARATORS = "\t;,"
_SETTING = re.compile(r"([^:=\t;,]{1,40})(?:[:=\t;,]+(.*))?")
_CLUE = re.compile(
    r"(?P<number>[A-Za-z]{0,2}\d+)(?:\s*[.):;,–—-]|\s|$)|(?P<answer>\w+)(?:\s*[:=\t;–—]|\s+-\s)"
)
_NEXT_CLUE = re.compile(r"(?<=[.?!…»”)])\s+(?=\d+\.\s)")
_MOST_TRIED = 5  # each doubtful line costs two readings of the whole puzzle
_KEYWORDS = {
    "across": "puzzle_keyword.across",
    "down": "puzzle_keyword.down",
    "title": "puzzle_keyword.title",
    "note": "puzzle_keyword.note",
    "language": "puzzle_keyword.language",
    "numbering": "puzzle_keyword.numbering",
    "letters": "puzzle_keyword.letters",
    "format": "puzzle_keyword.format",
    "rows": "puzzle_keyword.rows",
    "right-to-left": "puzzle_keyword.right-to-left",
    "columns": "puzzle_keyword.columns",
    "coordinates": "puzzle_keyword.coordinates",
    "en": "puzzle_keyword.en",
    "ru": "puzzle_keyword.ru",
}


class TextLine(NamedTuple):
    number: int
    text: str


def parse(source: str, draft: Draft) -> Draft:
    lines = _lines(source)
    rows: list[TextLine] = []
    direction = None
    for line, following in zip_longest(lines, lines[1:]):
        plain = _unquoted(line.text)
        keyword, value = _keyword(plain)
        if keyword in list(Direction) and (direction or not _is_row(plain, rows, following)):
            direction = Direction(keyword)
            for clue in filter(None, _NEXT_CLUE.split(value)):
                _add_clue(TextLine(line.number, clue), direction, draft)
        elif direction and plain:
            _add_clue(TextLine(line.number, plain), direction, draft)
        elif keyword not in list(Direction) and keyword and re.match(r"[^:=]+[:=]", plain):
            _set(keyword, TextLine(line.number, value), draft)
        elif not direction and (plain or rows):
            rows.append(line)
    _add_grid(_without_title(rows, draft), draft)
    return draft


def _lines(source: str) -> list[TextLine]:
    """The lines that are not blank, without invisible characters or a spreadsheet's `sep=`."""
    source = re.sub("[\u200b\ufeff\xad]|^sep=.", "", unicodedata.normalize("NFC", source))
    lines = [
        TextLine(*line) for line in enumerate(source.splitlines(), 1) if line[1].strip(" \xa0")
    ]
    for number, text in lines:
        if len(text) > MAX_LINE:
            raise refusal("puzzle_file.long_line", line=number, limit=MAX_LINE)
    return lines


def _is_row(heading: str, rows: list[TextLine], following: TextLine | None) -> bool:
    """Whether a line such as DOWN is a row of the grid: it fits there, and no clue comes next."""
    fits = not rows or len("".join(heading.split())) == len("".join(rows[-1].text.split()))
    return fits and ":" not in heading and not (following and _CLUE.match(following.text.strip()))


@cache
def _keywords() -> dict[str, str]:
    """The meaning of each heading, setting and value, as any of the languages writes it."""
    return {
        _bare(word): meaning
        for code in locale.languages()
        for meaning, key in _KEYWORDS.items()
        for word in str(locale.catalogue(code)[key]).split("|")
    }


def _bare(word: str) -> str:
    return re.sub(r"[\W_]", "", word.casefold())


def _keyword(text: str) -> tuple[str, str]:
    """The meaning of a line's first words, if they have one, and the rest of the line."""
    found = _SETTING.fullmatch(text)
    return (_keywords().get(_bare(found[1]), ""), (found[2] or "").strip()) if found else ("", "")


def _unquoted(text: str) -> str:
    """A line without the padding and the quotation marks that a spreadsheet adds."""
    text = text.strip().strip(_SEPARATORS + " ")
    found = re.fullmatch(r'(\w+[\t;,])?"((?:[^"]|"")*)"', text)
    return (found[1] or "") + found[2].replace('""', '"') if found else text


def _set(keyword: str, value: TextLine, draft: Draft) -> None:
    meaning = _keywords().get(_bare(value.text), "")
    if keyword == "title":
        draft.title = value.text
    elif keyword == "note":
        draft.notes.append(value.text)
    elif keyword == "language":
        draft.language = draft.language or (meaning if meaning in ("en", "ru") else value.text)
    elif keyword == "numbering" and meaning in list(Order):
        draft.order = Order(meaning)
    elif keyword == "letters" and re.fullmatch(r"й\W*и", value.text.lower()):
        draft.short_i = True
    elif keyword != "format":
        raise refusal("puzzle_file.setting", line=value.number, text=quoted(value.text))
    elif value.text != str(VERSION):
        raise refusal("puzzle_file.version", version=quoted(value.text), known=VERSION)


def _add_clue(line: TextLine, direction: Direction, draft: Draft) -> None:
    if found := _CLUE.match(line.text):
        label = found["number"] or found["answer"]
        draft.clues.append(Clue(direction, label, line.text[found.end() :].lstrip(_SEPARATORS)))
    else:
        raise refusal("puzzle_file.clue", line=line.number, text=quoted(line.text))


def _without_title(rows: list[TextLine], draft: Draft) -> list[TextLine]:
    """The rows of the grid. Lines of prose above it are its title and notes."""
    while rows and not _unquoted(rows[-1].text):
        rows.pop()
    for at, row in enumerate(rows[:-1]):
        plain = _unquoted(row.text)
        if plain and not _is_title(rows[at:], draft):
            return rows[at:]
        if draft.title:
            draft.notes.append(plain)
        draft.title = draft.title or plain
    return rows[-1:]


def _is_title(rows: list[TextLine], draft: Draft) -> bool:
    """Whether the first of these lines stands above the grid and not in it."""
    first, second, last = rows[0], rows[1], rows[-1]
    plain = _unquoted(first.text)
    if re.search(r"\w\w:? +\w|\w +\w\w", plain) and not re.search(r"\[|\.\.", plain):
        return True
    if not plain.isalpha():
        return False
    in_other_case = not plain.isupper() and last.text.isupper()
    is_apart = second.number > first.number + 1 and rows[-2].number + 1 == last.number
    if not (in_other_case or is_apart):
        return False
    if len(rows) > MAX_SIDE + 1 or len(draft.notes) > _MOST_TRIED:
        return True
    # The line is one word that looks unlike the rows. It is a title if the clues fit the grid
    # better without it.
    as_row, as_title = _misfits(rows, draft), _misfits(rows[1:], draft)
    return as_title < as_row or (as_title == as_row and (is_apart or as_row == math.inf))


def _misfits(rows: list[TextLine], draft: Draft) -> float:
    """How many clues would have no word, and words no clue, if these were the grid's rows."""
    trial = copy.copy(draft)
    trial.letters = {}
    try:
        _add_grid(rows, trial)
        puzzle = trial.finish()
    except InputError:
        return math.inf
    unclued = sum(not puzzle.clue(word) for word in puzzle.words)
    return len(puzzle.spare_clues) + unclued if puzzle.clues else 0


def _add_grid(rows: list[TextLine], draft: Draft) -> None:
    separator = next((s for s in _SEPARATORS if rows and _separates(s, rows)), "")
    width = 0
    for y, row in enumerate(rows):
        cells = _cells(row, separator, draft.language.lower()[:2])
        check_size(len(cells), len(rows))
        width = width or len(cells)
        if len(cells) != width and not separator:
            raise refusal(
                "puzzle_file.ragged", line=row.number, n=len(cells), due=width, first=rows[0].number
            )
        draft.letters |= {Cell(y, x): text for x, text in enumerate(cells) if text.strip(_EMPTY)}


def _separates(separator: str, rows: list[TextLine]) -> bool:
    return any(separator in _unquoted(row.text) for row in rows)


def _cells(row: TextLine, separator: str, language: str = "") -> list[str]:
    """A row's cells: its fields if it came from a spreadsheet, and otherwise its letters."""
    if re.match(r"\s*\d+[.)]\s+\w.*\w\w", row.text):
        raise refusal("puzzle_file.no_heading", line=row.number)
    if separator:
        fields = next(csv.reader([row.text.rstrip(separator + " ")], delimiter=separator), [])
        return [field.strip().strip("[]") for field in fields]
    # Folding comes first, since ß takes two cells. A word processor makes "…" of three dots.
    text = fold(_unquoted(row.text), language).replace("…", "...")
    cells = re.findall(r"\[[^\[\]]+\]|\S", text)
    for cell in cells:
        if len(cell) == 1 and not cell.isalnum() and cell not in _EMPTY + "?":
            raise refusal("puzzle_file.sign", line=row.number, sign=repr(cell)[1:-1])
    return [cell.strip("[]") for cell in cells]
