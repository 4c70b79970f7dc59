"""Reading a class list: which rows are learners, and why each of the others is not."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ttt.errors import InputError
from ttt.grade.lists import headings, layout
from ttt.grade.lists.layout import Layout, cell, name_in
from ttt.grade.lists.names import words
from ttt.grade.lists.tables import NO_SEPARATOR, SEPARATORS, Row, Table, read_tables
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
    """By row, the name with its family name last, and any preferred name, if the columns tell."""
    account: list[str] = field(default_factory=list)
    """How the file was read, and each of its rows that is not a learner."""
    columns: list[int] = field(default_factory=list)
    """Where the names are."""
    groups: dict[int, str] = field(default_factory=dict)
    """By row, the learner's class, where the list says."""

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
    tables = [_unfolded(table) for table in read_tables(path)]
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
    return replace(_learners(rows[0], rows[1:], columns, {}), separator=separator)


def _unfolded(table: Table) -> Table:
    """If the whole class was typed on one line, give each learner a row."""
    if not layout.is_one_line(table.rows):
        return table
    rows = table.rows[:-1] + [[name] for name in table.rows[-1]]
    numbers = table.numbers[:-1] + table.numbers[-1:] * len(table.rows[-1])
    return table._replace(rows=rows, numbers=numbers, separator="")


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
        found = layout.find_layout(rows)
    elif header == 0:
        found = Layout(None, 0, layout.content_columns(rows))
    elif header in table.numbers:
        at = bisect_left(table.numbers, header)
        found = Layout(at, at, layout.columns_under(rows, at), is_recognised=True)
    else:
        raise InputError(say("roster.no_row", path=str(path), row=header))
    if names is not None:
        found = _with_columns(found, rows, names, path)
    if not found.columns:
        raise InputError(say("roster.no_names", path=str(path)))
    return found


def _with_columns(found: Layout, rows: list[Row], names: str, path: Path) -> Layout:
    """Use the columns that the teacher chose. One chosen by its heading also gives the header."""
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
    if not readings[0].table.sheet:
        return max(readings, key=lambda reading: _separator_rank(reading.table))
    lists = [one for one in readings if one.layout.is_recognised or _has_full_names(one)]
    if len(lists := lists or readings) > 1:
        sheets = listed(reading.table.sheet for reading in lists)
        raise InputError(say("roster.several_sheets", path=str(path), sheets=sheets))
    return lists[0]


def _has_full_names(reading: _Reading) -> bool:
    names = (name_in(row, reading.layout.columns) for row in reading.table.rows)
    return sum(name.istitle() and len(words(name)) > 1 for name in names) > 1


def _separator_rank(table: Table) -> list[int]:
    """A sort key for how well a separator suits the text.

    It is best if it splits a one-line list or reveals names, and if the rows then fit the header.
    """
    at, start, columns, is_recognised = layout.find_layout(table.rows)
    rows, known = table.rows[start:], [not table.separator, bool(columns), is_recognised]
    if at is None:
        several = sum(len(row) > 1 for row in rows) * 2 > len(rows)
        return [*known, several or table.separator == NO_SEPARATOR, several, 0]
    header = table.rows[at]
    later = (row for row in rows[:200] if layout.named_columns(row) == columns)
    width = max(map(len, [header, *later]))
    fits = sum(len(row) > width for row in rows) * 2 < len(rows)
    return [*known, width > 1, fits and not header[-1].endswith(SEPARATORS), width]


def _roster(reading: _Reading) -> Roster:
    (table, found), header = reading, reading.header
    account = [_description(reading)]
    block = max(map(layout.block_width, [header, *table.rows[: found.start]]))
    if block > max(found.columns):
        header = header[:block]
        account.append(say("roster.side_by_side"))
    else:
        block = max(map(len, table.rows))
    if table.code_page:
        account.append(say("roster.code_page", name=table.code_page))
    above = zip(table.numbers, table.rows[: found.start], strict=False)
    account += [say("roster.title", row=number, text=_quoted(row)) for number, row in above]

    rows: list[Row] = []
    numbers: list[int] = []
    titles: dict[int, str] = {}
    for left in range(0, max(map(len, table.rows)), block):  # lists side by side are stacked
        for at, whole in enumerate(table.rows):
            row = whole[left : left + block]
            if at < found.start:
                titles[len(rows)] = headings.section_in(" ".join(row)) or titles.get(len(rows), "")
            elif at != found.header and any(row):
                rows.append(row)
                numbers.append(table.numbers[at])
    roster = _learners(header, rows, found.columns, titles)
    account += [
        say("roster.nobody", row=numbers[at], text=_quoted(row))
        for at, row in enumerate(rows)
        if at not in roster.names
    ]
    width = max(map(len, [header, *rows]))
    header = header or [say("roster.name") if at == found.columns[0] else "" for at in range(width)]
    header, *rows = (row + [""] * (width - len(row)) for row in [header, *rows])
    return replace(roster, header=header, rows=rows, separator=table.separator, account=account)


def _learners(header: Row, rows: list[Row], columns: list[int], titles: dict[int, str]) -> Roster:
    """Pick out the rows that are learners.

    A section may have a header of its own. `titles` has, by row, the class that a title above that
    row names.
    """
    roster, section = Roster(header, rows, {}, columns=columns), ""
    ways, group = layout.spelling_columns(header, columns, rows), layout.group_column(header, rows)
    for at, row in enumerate(rows):
        name, section = name_in(row, columns), titles.get(at) or section
        if row == header:
            continue
        if header and _may_be_header(row, columns) and layout.is_header(rows, at):
            columns, below = layout.columns_under(rows, at), rows[at + 1 : at + 50]
            ways, group = (
                layout.spelling_columns(row, columns, below),
                layout.group_column(row, below),
            )
        elif headings.is_nobody(name, row):
            section = headings.section_in(" ".join(row)) or section
        else:
            roster.names[at] = name
            own = [way for way in ways if cell(row, way[0])]
            if own and (ways[1:] or (columns[1:] and len(words(name)) > 2)):
                roster.other_spellings[at] = [name_in(row, way).replace(",", " ") for way in own]
            said = section if group is None else cell(row, group)
            if said := headings.class_in(said if headings.is_class(said) else name) or said:
                roster.groups[at] = said
    return roster


def _may_be_header(row: Row, columns: list[int]) -> bool:
    kinds = [headings.heading_kind(cell(row, column)) for column in columns]
    return all(kinds) and not all(headings.is_a(row[at], headings.SURNAMES) for at in columns)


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
