"""The cells of an xlsx, xls or ods workbook, as text."""

import io
import json
import re
import subprocess
import sys
import zipfile
from typing import NamedTuple

from ttt.errors import InputError
from ttt.grade.lists import workbook_reader
from ttt.locale import say

MAX_UNPACKED_SIZE = 30_000_000
MAX_CELLS = 2_000_000
MAX_SECONDS = 30
# Real sheets unpack to about 20 times their size. Only a small file may have a far higher ratio.
_ALWAYS_ALLOWED_SIZE, _MOST_COMPRESSION = 5_000_000, 200


class Sheet(NamedTuple):
    name: str
    is_visible: bool
    rows: list[list[str]]


def read_sheets(data: bytes, source: str) -> list[Sheet] | None:
    """Every sheet from its first row and column, or `None` if calamine finds no workbook here."""
    limits = {"size": MAX_UNPACKED_SIZE // 1_000_000, "cells": MAX_CELLS}
    too_large = InputError(say("roster.large_workbook", path=source, **limits))
    size = _unpacked_size(data)
    if size > MAX_UNPACKED_SIZE:
        raise too_large
    if size > max(_ALWAYS_ALLOWED_SIZE, _MOST_COMPRESSION * len(data)):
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
    if run.returncode == workbook_reader.NOT_A_WORKBOOK:
        return None
    if run.returncode:
        raise InputError(say("roster.damaged_workbook", path=source))
    return [Sheet(*sheet) for sheet in json.loads(run.stdout)]


def _unpacked_size(data: bytes) -> int:
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except Exception:  # it is not a zip, or a damaged one, for which zipfile has many errors
        return 0
