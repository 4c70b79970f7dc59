"""A class list: which rows are learners, and which columns hold their names."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ttt.classroom.grade.names import words
from ttt.classroom.grade.tables import NO_SEPARATOR, Row, Table, read_tables
from ttt.errors import InputError
from ttt.locale import catalogue, languages, listed, say

_HEADER_WITHIN = 30  # rows from the top
_NAME_PARTS = ("family", "given", "middle")
_NUMBERING = re.compile(r"^\d+[.)]\s*(?=\D)|^\d+\s+(?=[^\W\d])")
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\s.,'’ʼ`()\-‐–])+")


class Roster(NamedTuple):
    header: Row
    rows: list[Row]
    """Every row below the header, each as wide as it."""
    names: dict[int, str]
    """The learners by row. A row such as Canvas's "Points Possible" is nobody's."""
    separator: str = ""


class _Reading(NamedTuple):
    table: Table
    start: int
    """The first row after the title and the header."""
    columns: list[int]
    header: Row
    recognised: bool


def read_roster(path: Path) -> Roster:
    """The class list in a CSV or xlsx file, with or without a title and a header."""
    readings = [reading for table in read_tables(path) if (reading := _reading(table))]
    if any(reading.recognised for reading in readings):
        readings = [reading for reading in readings if reading.recognised]
    if not readings:
        raise InputError(say("roster.no_names", path=str(path)))
    if len(readings) > 1 and readings[0].table.sheet:
        sheets = listed(reading.table.sheet for reading in readings)
        raise InputError(say("roster.several_sheets", path=str(path), sheets=sheets))
    roster = _roster(max(readings, key=_fit))
    if not roster.names:
        raise InputError(say("roster.no_names", path=str(path)))
    return roster


def is_points_row(row: Row) -> bool:
    """Whether this is the row in which Canvas keeps each column's highest score."""
    return _is(row[0], "points")


@cache
def _vocabulary(kind: str) -> frozenset[str]:
    """The headings of a kind in every language, since a list need not be in the lesson's."""
    lists = (str(catalogue(code)[f"heading.{kind}"]) for code in languages())
    return frozenset("".join(words(heading)) for text in lists for heading in text.split(","))


def _is(cell: str, kind: str) -> bool:
    return "".join(words(cell)) in _vocabulary(kind)


def _mentions(cell: str, kind: str) -> bool:
    return not _vocabulary(kind).isdisjoint(words(cell))


def _reading(table: Table) -> _Reading | None:
    top = table.rows[:_HEADER_WITHIN]
    headers = [
        (at, columns)
        for at, row in enumerate(top)
        if (columns := _named_columns(row)) and not _is_role(columns[0], top)
    ]
    if not headers:
        return _by_content(table)
    # A line of the title, such as "Name: | Class 7B", may pass for a header too.
    at, columns = max(headers, key=lambda one: sum(_is_heading(cell) for cell in top[one[0]]))
    return _Reading(table, at + 1, columns, top[at], recognised=True)


def _is_heading(cell: str) -> bool:
    return any(_heads(cell, kind) for kind in ("full", "other", *_NAME_PARTS))


def _is_role(column: int, rows: list[Row]) -> bool:
    """Whether a word such as "Student" fills the column, rather than heads it."""
    return sum(_is(_cell(row, column), "full") for row in rows) * 2 > len(rows) + 1


def _named_columns(row: Row) -> list[int]:
    """The columns that a header says hold the learner's name or its parts."""
    kinds = ("full", *_NAME_PARTS)
    found = {kind: [at for at, cell in enumerate(row) if _heads(cell, kind)][:1] for kind in kinds}
    if found["family"] and found["given"]:
        return sorted({*found["family"], *found["given"], *found["middle"]})
    return sorted({*found["full"], *(at for kind in _NAME_PARTS for at in found[kind])})


def _heads(cell: str, kind: str) -> bool:
    """Whether the cell is a heading of this kind, words such as "of the pupil" aside."""
    kept = [word for word in words(re.sub(r"\([^()]*\)", "", cell)) if not _is(word, "whose")]
    return _is(cell, kind) or "".join(kept) in _vocabulary(kind)


def _by_content(table: Table) -> _Reading | None:
    """With no header that we know, the names are the first columns that look like names."""
    rows = table.rows
    sample = rows[-200:]
    likely = [at for at in range(max(map(len, rows), default=0)) if _holds_names(sample, at)]
    if not likely:
        return None
    columns = likely[:1]
    if sum(len(words(_cell(row, likely[0]))) > 1 for row in sample) * 2 <= len(sample):
        columns = [at for step, at in enumerate(likely[:3]) if at == likely[0] + step]
    start = next((at for at, row in enumerate(rows) if not _is_title(row, columns, sample)), 0)
    if _is_unknown_header(rows[start], rows[start + 1 : start + 50]):
        return _Reading(table, start + 1, columns, rows[start], recognised=False)
    return _Reading(table, start, columns, [], recognised=False)


def _holds_names(rows: list[Row], column: int) -> bool:
    cells = [_NUMBERING.sub("", _cell(row, column)) for row in rows]
    names = {cell for cell in cells if _NAME.fullmatch(cell)}
    return len(names) * 2 >= len(cells)


def _is_title(row: Row, columns: list[int], sample: list[Row]) -> bool:
    width = Counter(map(len, reversed(sample))).most_common(1)[0][0]
    name = _NUMBERING.sub("", " ".join(_cell(row, at) for at in columns).strip())
    if len(row) == 1 and width > 1:
        return not _NAME.fullmatch(name) or len(columns) > 1 or _mentions(name, "title")
    return not name or _mentions(name, "title") or (width == 1 and not _NAME.fullmatch(name))


def _is_unknown_header(row: Row, below: list[Row]) -> bool:
    """Whether the row has words above a column of numbers or addresses, and none itself."""

    def is_data(cell: str) -> bool:
        return bool(re.search(r"[\d@]", cell))

    if not below or any(map(is_data, row)):
        return False
    return any(
        cell and all(is_data(_cell(one, at)) for one in below) for at, cell in enumerate(row)
    )


def _fit(reading: _Reading) -> tuple[bool, bool, int]:
    """How well a separator suits the file: the rows fit the header, and it does split them."""
    rows = reading.table.rows[reading.start :]
    width = len(reading.header)
    if not width:
        several = sum(len(row) > 1 for row in rows) * 2 > len(rows)
        return several or reading.table.separator == NO_SEPARATOR, several, 0
    return width > 1, sum(len(row) > width for row in rows) * 2 <= len(rows), width


def _roster(reading: _Reading) -> Roster:
    rows = reading.table.rows[reading.start :]
    width = max(map(len, [reading.header, *rows]))
    header = reading.header or [
        say("roster.name") if at == reading.columns[0] else "" for at in range(width)
    ]
    names = {}
    for at, row in enumerate(rows):
        name = " ".join(" ".join(_cell(row, column) for column in reading.columns).split())
        if words(name) and row != reading.header and not _is_nobody(name, row):
            names[at] = _NUMBERING.sub("", name)
    padded = [row + [""] * (width - len(row)) for row in [header, *rows]]
    return Roster(padded[0], padded[1:], names, reading.table.separator)


def _is_nobody(name: str, row: Row) -> bool:
    first_word = "".join(words(row[0] or name)[:1])
    return is_points_row(row) or _is(name, "nobody") or _is(first_word, "total")


def _cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""
