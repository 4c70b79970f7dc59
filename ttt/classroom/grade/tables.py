"""Rows of text out of CSV and xlsx files, and back into a CSV that is safe to open."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ttt import files
from ttt.errors import InputError
from ttt.locale import say

MAX_FILE_SIZE = 5_000_000
MAX_UNPACKED_SIZE = 30_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000
MAX_SHEETS = 50

SEPARATORS = (";", "\t", ",", "|")
NO_SEPARATOR = "\x1f"

Row = list[str]


class Table(NamedTuple):
    rows: list[Row]
    """Without empty rows, or empty cells at a row's end."""
    separator: str = ""
    sheet: str = ""


def read_tables(path: Path) -> list[Table]:
    """The ways to read a file: a workbook's visible sheets, or a text split at each separator."""
    data = files.read_bytes(path, MAX_FILE_SIZE)
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data, path)
    text = files.decode(data).lstrip("\ufeff").replace("\0", "").rstrip("\x1a")
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")) or re.search("[\1-\7]", text):
        raise InputError(say("roster.not_a_table", path=str(path)))
    return _splittings(text, path)


def csv_bytes(rows: Iterable[Sequence[str]], separator: str) -> bytes:
    """A CSV with the byte-order mark that makes Excel read it as UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([_as_text(c) for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run as a formula.

    That is also after a separator, since the spreadsheet may expect another than the file's.
    """
    if re.fullmatch(r"[-+]?[\d.,]*", cell):
        return cell
    return re.sub(r"(^|[;,\t\n])(?=[ \"]*+[-+=@＝＋－＠])", r"\1'", cell)


def _splittings(text: str, path: Path) -> list[Table]:
    separators = [*(one for one in SEPARATORS if one in text), NO_SEPARATOR]
    if declared := re.match(r'\s*+"?sep=(.)"?[;,\t ]*+\n', text, re.IGNORECASE):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        separators = [declared[1]] if declared[1] in SEPARATORS else separators
    tables, errors = [], []
    for separator in separators:
        try:
            tables.append(Table(_limited(_split(text, separator, path), path), separator))
        except InputError as error:
            errors.append(error)
    # Whole lines are no way out when the file is plainly a table, but a broken one.
    if errors and all(table.separator == NO_SEPARATOR for table in tables):
        raise errors[0]
    return tables


def _split(text: str, separator: str, path: Path) -> Iterator[Row]:
    # The reader takes all that follows an unclosed quote for one cell, this last line included.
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


def _limited(rows: Iterable[Row], path: Path) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        row = [cell.strip() for cell in row]
        while row and not row[-1]:
            row.pop()
        if row:
            kept.append(row)
            cells = max(cells, len(row))
        if len(kept) > MAX_ROWS or cells > MAX_COLUMNS or cells * len(kept) > MAX_CELLS:
            raise _too_large(path)
    return kept


def _too_large(path: Path) -> InputError:
    limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_CELLS}
    return InputError(say("roster.too_large", path=str(path), **limits))


def _sheets(data: bytes, path: Path) -> list[Table]:
    from openpyxl import load_workbook  # here, since it takes longer to load than a CSV to read

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_SIZE:
            raise _too_large(path)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tables = []
            for sheet in shown[:MAX_SHEETS]:
                sheet.reset_dimensions()  # some programs record a wrong size
                rows = _sheet_rows(sheet.iter_rows(values_only=True), path)
                tables.append(Table(_limited(rows, path), sheet=sheet.title))
            return tables
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its ZIP and XML readers raise
        raise InputError(say("roster.not_a_table", path=str(path))) from None


def _sheet_rows(rows: Iterable[Sequence[object]], path: Path) -> Iterator[Row]:
    visited = 0  # a sheet can describe millions of empty cells in a few bytes
    for row in rows:
        visited += len(row) + 1
        if visited > 5 * MAX_CELLS:
            raise _too_large(path)
        if row:
            yield [_cell_text(value) for value in row]


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)
