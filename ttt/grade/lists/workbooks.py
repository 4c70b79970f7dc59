"""The cells of an xlsx, xls or ods workbook, as text."""

import io
import json
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from typing import NamedTuple

from ttt.errors import InputError
from ttt.grade.lists import workbook_reader
from ttt.locale import say

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"

MAX_UNPACKED_SIZE = 30_000_000
MAX_CELLS = 2_000_000
MAX_SECONDS = 30
_SMALL, _MOST_COMPRESSION = 5_000_000, 200  # real sheets unpack to about 20 times their size


class Sheet(NamedTuple):
    name: str
    is_visible: bool
    rows: list[list[str]]


def is_workbook(data: bytes) -> bool:
    """Whether the file says that it is one, whatever its name."""
    if data.startswith(OLD_OFFICE):
        streams = [name.encode("utf-16-le") in data for name in ("Workbook", "WordDocument")]
        return streams == [True, False]
    names = {part.filename for part in _parts(data)}
    if {"mimetype", "content.xml"} <= names:
        # Each way of packing fails with errors of its own.
        with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)).open("mimetype") as kind:
            return b"opendocument.spreadsheet" in kind.read(100)
    return not names.isdisjoint(["xl/workbook.xml", "xl/workbook.bin"])


def read_sheets(data: bytes, source: str) -> list[Sheet]:
    """Every sheet, from its first row and column."""
    limits = {"size": MAX_UNPACKED_SIZE // 1_000_000, "cells": MAX_CELLS}
    too_large = InputError(say("roster.large_workbook", path=source, **limits))
    size = sum(part.file_size for part in _parts(data))
    if size > MAX_UNPACKED_SIZE:
        raise too_large
    if size > max(_SMALL, _MOST_COMPRESSION * len(data)):
        raise InputError(say("roster.bloated_workbook", path=source, size=size // 1_000_000))
    command = [sys.executable, "-P", workbook_reader.__file__, str(MAX_CELLS)]
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if run.returncode == workbook_reader.TOO_LARGE or re.search(
        rb"(?i)memory ?(alloc|error)|limit exceeded", run.stderr
    ):
        raise too_large
    if run.returncode == workbook_reader.NOT_INSTALLED:
        raise InputError(say("roster.no_reader", path=source))
    if run.returncode:
        raise InputError(say("roster.damaged_workbook", path=source))
    return [Sheet(*sheet) for sheet in json.loads(run.stdout)]


def _parts(data: bytes) -> list[zipfile.ZipInfo]:
    try:
        return zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(ZIP) else []
    except Exception:  # zipfile lets through whatever a damaged directory causes
        return []
