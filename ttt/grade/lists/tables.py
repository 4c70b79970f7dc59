"""Rows of text out of whatever a class list was saved as, and back into a CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from ttt import files
from ttt.errors import InputError
from ttt.grade.lists import workbooks
from ttt.locale import say

MAX_FILE_SIZE = 5_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000

SEPARATORS = ("\t", ";", ",", "|")
NO_SEPARATOR = "\x1f"

# The start of a PDF or an RTF file, or a control character that no program puts into a text.
_NOT_A_TABLE = re.compile(r"\A(?:%PDF|\{\\rtf)|[\1-\7\x11]")
_MARKUP = re.compile(r"\s*+<(?:[!?]|html|head|meta|body|style|div|table)", re.IGNORECASE)
_FORMULA = r'(?=[ "]*+[-+=@＝＋－＠])'

Row = list[str]


class Table(NamedTuple):
    rows: list[Row]
    """The rows of cells, without empty rows or empty cells at a row's end."""
    numbers: list[int]
    """Each row's number, as a spreadsheet shows it."""
    separator: str = ""
    sheet: str = ""
    is_hidden: bool = False
    code_page: str = ""


def read_tables(path: Path) -> list[Table]:
    """The ways to read a file: a workbook's sheets, or a text split at each separator."""
    data = files.read_bytes(path, MAX_FILE_SIZE)
    text, code_page, is_binary = files.decoded(data)
    if is_binary and (sheets := workbooks.read_sheets(data, str(path))) is not None:
        return [
            _table(sheet.rows, path)._replace(sheet=sheet.name, is_hidden=not sheet.is_visible)
            for sheet in sheets
        ]
    # Old programs pad a text with zeros, or end it with Ctrl+Z.
    text = text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a")
    if _NOT_A_TABLE.search(text):
        raise InputError(say("roster.not_a_table", path=str(path)))
    tables = [_table(_Cells(text).rows, path)] if _MARKUP.match(text) else _splittings(text, path)
    return [table._replace(code_page=code_page) for table in tables]


def csv_bytes(rows: Iterable[Sequence[str]], separator: str, *, teachers: int = 0) -> bytes:
    """A CSV with the byte-order mark that makes Excel read it as UTF-8.

    The first `teachers` columns are the teacher's own text, and the rest may hold a learner's.
    """
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_as_text(cell, is_teachers=at < teachers) for at, cell in enumerate(row)] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str, *, is_teachers: bool) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula.

    A learner's text also gets one after each possible separator, because the spreadsheet may split
    the line at a different separator from the file's.
    """
    if re.fullmatch(r"[-+]?[\d.,]*", cell):
        return cell
    return re.sub(("(^)" if is_teachers else r"(^|[;,\t\n])") + _FORMULA, r"\1'", cell)


class _Cells(HTMLParser):
    """The table in a web page or in Excel's XML, which school systems often name `.xls`."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._is_in_cell = False
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("tr", "row"):
            self.rows.append([])
        elif tag in ("td", "th", "cell") and self.rows:
            column = dict(attrs).get("ss:index") or ""  # Excel's XML leaves empty cells out
            if re.fullmatch("[0-9]{1,2}", column):
                self.rows[-1] += [""] * (int(column) - 1 - len(self.rows[-1]))
            self.rows[-1].append("")
            self._is_in_cell = True
        elif tag in ("br", "p"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._is_in_cell &= tag not in ("td", "th", "cell", "tr", "row", "table")

    def handle_data(self, data: str) -> None:
        if self._is_in_cell and self.rows[-1]:
            self.rows[-1][-1] += re.sub(r"\s+", " ", data)


def _splittings(text: str, path: Path) -> list[Table]:
    separators = [one for one in SEPARATORS if one in text]
    if "\t\n" not in f"{text}\n":  # a tab at a line's end shows a spreadsheet's empty last cell
        separators.append(NO_SEPARATOR)
    if declared := re.match(r'\s*+"?sep=(.)"?[;,\t ]*+\n', text, re.IGNORECASE):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        separators = [declared[1]] if declared[1] in SEPARATORS else separators
    tables, errors = [], []
    for separator in separators:
        try:
            table = _table(_split(text, separator, path), path)
            tables.append(table._replace(separator=separator))
        except InputError as error:
            errors.append(error)
    # If the file is plainly a broken table, report that instead of reading each line as a name.
    if errors and all(table.separator == NO_SEPARATOR for table in tables):
        raise errors[0]
    return tables


def _split(text: str, separator: str, path: Path) -> Iterator[Row]:
    # An unclosed quote swallows the rest of the text. A last line is added to detect that.
    lines = io.StringIO(text + "\n\0")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                break
            yield row
            line = reader.line_num + 1
    except csv.Error:
        pass
    raise InputError(say("roster.open_quote", path=str(path), line=line))


def _table(rows: Iterable[Row], path: Path) -> Table:
    table, width = Table([], []), 0
    for number, row in enumerate(rows, start=1):
        row = [cell.strip() for cell in row]
        while row and not row[-1]:
            row.pop()
        if row:
            table.rows.append(row)
            table.numbers.append(number)
            width = max(width, len(row))
        if len(table.rows) > MAX_ROWS or width > MAX_COLUMNS or width * len(table.rows) > MAX_CELLS:
            limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_CELLS}
            raise InputError(say("roster.too_large", path=str(path), **limits))
    return table
