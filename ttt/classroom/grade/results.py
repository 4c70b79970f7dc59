"""Saving the gradebook and its report, over nothing but an earlier run's untouched pair."""

import hashlib
import os
import re
from pathlib import Path

from ttt.classroom.grade.gradebook import gradebook
from ttt.classroom.grade.grading import Results
from ttt.classroom.grade.report import report_html
from ttt.errors import InputError
from ttt.files import read_bytes, write_atomically
from ttt.locale import say

_MAX_FILE_SIZE = 200_000_000
# The report names its assignment and the checksum of the gradebook written with it.
_STAMP = re.compile(rb'<meta name="ttt-results" content="(\w+) (\w+)">')


def save_results(results: Results, path: Path) -> Path:
    """Write the gradebook at `path` and the report beside it. Gives the report's path."""
    report, table = path.with_suffix(".html"), gradebook(results)
    old_table, old_report = _contents(path), _contents(report)
    stamp = _STAMP.search(old_report)
    is_ours = stamp and stamp[1].decode() == results.assignment.id
    if old_table not in (b"", table) and not (stamp and stamp[2].decode() == _checksum(old_table)):
        raise InputError(say("grade.edited" if is_ours else "grade.in_the_way", path=str(path)))
    if old_report and not is_ours:
        raise InputError(say("grade.in_the_way", path=str(path if stamp and old_table else report)))
    page = report_html(results, f"{results.assignment.id} {_checksum(table)}")
    write_atomically(path, table)
    write_atomically(report, page)
    return report


def _contents(path: Path) -> bytes:
    return read_bytes(path, _MAX_FILE_SIZE) if os.path.lexists(path) else b""


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
