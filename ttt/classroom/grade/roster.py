"""A class list: which rows are learners, and an account of all the others."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ttt.classroom.grade import headings, layout
from ttt.classroom.grade.layout import Layout, cell, name_in
from ttt.classroom.grade.names import words
from ttt.classroom.grade.tables import NO_SEPARATOR, Row, Table, read_tables
from ttt.errors import InputError
from ttt.locale import listed, say

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LONGEST_QUOTE = 100


@dataclass(frozen=True)
class Roster:
    header: Row
    rows: list[Row]
    """Every row below the title but the header, each as wide as it."""
    names: dict[int, str]
    """The learners by row. A row such as Canvas's "Points Possible" is nobody's."""
    separator: str = ""
    other_spellings: dict[int, list[str]] = field(default_factory=dict)
    """Where the columns tell more: which word is the family name, or a preferred name."""
    account: list[str] = field(default_factory=list)
    """How the file was read, and each of its rows that is not a learner."""

    def spellings(self, row: int) -> list[str]:
        return self.other_spellings.get(row) or [self.names[row]]


class _Reading(NamedTuple):
    table: Table
    layout: Layout

    @property
    def header(self) -> Row:
        return [] if self.layout.header is None else self.table.rows[self.layout.header]


def read_roster(
    path: Path, *, sheet: str | None = None, header: int | None = None, names: str | None = None
) -> Roster:
    """The class list in a file, with or without a title and a header.

    What is not given is worked out: the `sheet`, the number of the `header`'s row or 0 for none,
    and the columns of `names`, by letter, number or heading and separated by commas.
    """
    tables = read_tables(path)
    readings, errors = [], []
    for table in _sheets(tables, sheet, path):
        try:
            readings.append(_Reading(table, _layout(table, header, names, path)))
        except InputError as error:
            errors.append(error)
    if not readings:
        raise errors[0] if errors else InputError(say("roster.no_names", path=str(path)))
    reading = _best(readings, path)
    roster = _roster(reading)
    if not roster.names:
        raise InputError(say("roster.no_names", path=str(path)))
    if unread := [one.sheet for one in tables if one.rows and one.sheet != reading.table.sheet]:
        roster.account.append(say("roster.unread_sheets", sheets=listed(unread)))
    return roster


def roster_of(rows: list[Row], separator: str) -> Roster:
    """The class list whose header is the first of these rows."""
    columns = layout.named_columns(rows[0]) or layout.content_columns(rows[1:]) or [0]
    names, spellings = _learners(rows[1:], rows[0], columns)
    return Roster(rows[0], rows[1:], names, separator, spellings)


def _sheets(tables: list[Table], sheet: str | None, path: Path) -> list[Table]:
    if sheet is None:
        return [table for table in tables if not table.is_hidden]
    if chosen := [table for table in tables if table.sheet.casefold() == sheet.casefold()]:
        return chosen
    if known := [table.sheet for table in tables if table.sheet]:
        raise InputError(say("roster.no_sheet", path=str(path), sheet=sheet, known=listed(known)))
    raise InputError(say("roster.no_sheets", path=str(path)))


def _layout(table: Table, header: int | None, names: str | None, path: Path) -> Layout:
    rows = table.rows
    if header is None:
        found = layout.find_layout(rows) or Layout(None, 0, [])
    elif header == 0:
        found = Layout(None, 0, layout.content_columns(rows))
    elif header in table.numbers:
        at = bisect_left(table.numbers, header)
        columns = layout.named_columns(rows[at]) or layout.content_columns(rows[at + 1 :])
        found = Layout(at, at, columns, is_recognised=True)
    else:
        raise InputError(say("roster.no_row", path=str(path), row=header))
    if names is not None:
        found = _with_columns(found, rows, names, path)
    if not found.columns:
        raise InputError(say("roster.no_names", path=str(path)))
    return found


def _with_columns(found: Layout, rows: list[Row], names: str, path: Path) -> Layout:
    """A heading that the teacher names also shows which row is the header."""
    width = max(map(len, rows), default=0)
    by_label = {label: at for at in range(width) for label in (_letter(at), str(at + 1))}
    columns = []
    for name in (name.strip() for name in names.split(",")):
        column = by_label.get(name.upper())
        for at in range(len(rows)) if found.header is None else [found.header]:
            row = [one.casefold() for one in rows[at]]
            if column is None and name and name.casefold() in row:
                column = row.index(name.casefold())
                found = found if found.header == at else Layout(at, at, [])
        if column is None:
            raise InputError(say("roster.no_column", path=str(path), column=name))
        columns.append(column)
    return found._replace(columns=columns)


def _best(readings: list[_Reading], path: Path) -> _Reading:
    recognised = [reading for reading in readings if reading.layout.is_recognised]
    if not readings[0].table.sheet:
        return max(recognised or readings, key=_fit)
    lists = [one for one in readings if one.layout.is_recognised or _has_full_names(one)]
    if len(lists := lists or readings) > 1:
        sheets = listed(reading.table.sheet for reading in lists)
        raise InputError(say("roster.several_sheets", path=str(path), sheets=sheets))
    return lists[0]


def _has_full_names(reading: _Reading) -> bool:
    names = (name_in(row, reading.layout.columns) for row in reading.table.rows)
    return sum(name.istitle() and len(words(name)) > 1 for name in names) > 1


def _fit(reading: _Reading) -> tuple[bool, bool, int]:
    """How well a separator suits the file: the rows fit the header, and it does split them."""
    rows = reading.table.rows[reading.layout.start :]
    if not reading.header:
        several = sum(len(row) > 1 for row in rows) * 2 > len(rows)
        return several or reading.table.separator == NO_SEPARATOR, several, 0
    later = (row for row in rows[:200] if layout.named_columns(row) == reading.layout.columns)
    width = max(map(len, [reading.header, *later]))
    return width > 1, sum(len(row) > width for row in rows) * 2 < len(rows), width


def _roster(reading: _Reading) -> Roster:
    table, found = reading
    places = [at for at in range(found.start, len(table.rows)) if at != found.header]
    header, numbered = reading.header, [(table.numbers[at], table.rows[at]) for at in places]
    account = [_description(reading)]
    if header and (block := layout.block_width(header)) > max(found.columns):
        header, numbered = header[:block], _stacked(numbered, block)
        account.append(say("roster.side_by_side"))
    if table.code_page:
        account.append(say("roster.code_page", name=table.code_page))
    titles = zip(table.numbers, table.rows[: found.start], strict=False)
    account += [say("roster.title", row=number, text=_quoted(row)) for number, row in titles]

    rows = [row for _, row in numbered]
    names, spellings = _learners(rows, header, found.columns)
    account += [
        say("roster.nobody", row=number, text=_quoted(row))
        for at, (number, row) in enumerate(numbered)
        if at not in names
    ]
    width = max(map(len, [header, *rows]))
    header = header or [say("roster.name") if at == found.columns[0] else "" for at in range(width)]
    padded = [row + [""] * (width - len(row)) for row in [header, *rows]]
    return Roster(padded[0], padded[1:], names, table.separator, spellings, account)


def _learners(
    rows: list[Row], header: Row, columns: list[int]
) -> tuple[dict[int, str], dict[int, list[str]]]:
    """The names, and their other spellings. A section may have a header of its own."""
    names, spellings = {}, {}
    ways = layout.spelling_columns(header, columns, rows)
    for at, row in enumerate(rows):
        name = name_in(row, columns)
        if row == header:
            continue
        if header and _may_be_header(row, columns) and layout.is_header(rows, at):
            columns = layout.named_columns(row)
            ways = layout.spelling_columns(row, columns, rows[at + 1 : at + 50])
        elif not headings.is_nobody(name, row):
            names[at] = name
            if ways[1:] or (columns[1:] and len(words(name)) > 2):
                spellings[at] = [_spelling(row, way) for way in ways if cell(row, way[0])]
    return names, spellings


def _may_be_header(row: Row, columns: list[int]) -> bool:
    kinds = [headings.heading_kind(cell(row, column)) for column in columns]
    return all(kinds) and not all(headings.is_a(row[at], headings.SURNAMES) for at in columns)


def _spelling(row: Row, columns: list[int]) -> str:
    return name_in(row, columns).replace(",", " ")


def _stacked(rows: list[tuple[int, Row]], width: int) -> list[tuple[int, Row]]:
    """Lists that stand side by side, one below another."""
    starts = range(0, max((len(row) for _, row in rows), default=0), width)
    blocks = ((number, row[start : start + width]) for start in starts for number, row in rows)
    return [(number, block) for number, block in blocks if any(block)]


def _description(reading: _Reading) -> str:
    table, found = reading
    ways = layout.spelling_columns(reading.header, found.columns, table.rows[found.start :])
    used = sorted({column for way in ways for column in way})
    columns = listed(
        say("roster.column", letter=_letter(at), heading=_quoted([heading]))
        if (heading := cell(reading.header, at))
        else say("roster.plain_column", letter=_letter(at))
        for at in used
    )
    if found.header is None:
        return say("roster.without_header", columns=columns)
    return say("roster.with_header", row=table.numbers[found.header], columns=columns)


def _letter(column: int) -> str:
    before, last = divmod(column, len(_LETTERS))
    return (_LETTERS[before - 1] if before else "") + _LETTERS[last]


def _quoted(row: Row) -> str:
    text = re.sub(r"\s+", " ", ", ".join(filter(None, row)))
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
