"""A class file on disk, with its CSV and its report. An edited file is never written over."""

import hashlib
import os
import secrets
from itertools import count
from pathlib import Path

from ttt.errors import InputError
from ttt.files import read_bytes, write_atomically
from ttt.grade.gradebook.class_file import (
    MAX_FILE_SIZE,
    ClassFile,
    class_bytes,
    new_class,
    parse_class,
)
from ttt.grade.gradebook.merging import merge
from ttt.grade.storage import old_results
from ttt.locale import say

CLASS_SUFFIX = ".class.json"
_OUTPUTS_KEPT = 12


class ResultFiles:
    """The CSV at `path` and the two files beside it. `file` is the class, as it was left."""

    def __init__(self, path: Path, now: int) -> None:
        self.csv, self.report = path, path.with_suffix(".html")
        self.class_file = path.with_suffix(CLASS_SUFFIX)
        self.kept_report: Path | None = None
        """Where a copy of an old report was saved, if the teacher may have edited it."""
        self._stamps = self._file_stamps()
        is_there = os.path.lexists(self.class_file)
        self.file = read_class(self.class_file) if is_there else new_class(secrets.token_hex(4))
        table, page = _contents(self.csv), _contents(self.report)
        self._old_report = b""
        self.is_converted = old_results.is_old_report(page)
        """Whether the report is from an earlier release, whose marks were read into the class."""
        self._replaced = [_checksum(one) for one in (table, page) if one]
        is_ours = {self.csv: False, self.report: False}
        if self.is_converted:
            old = old_results.read_results(table, page, self.report)
            merge(self.file, now, old.file)
            is_ours = {self.csv: old.has_own_table, self.report: True}
            self._old_report = b"" if old.is_unedited else page
        for place, content in [(self.csv, table), (self.report, page)]:
            if content and not is_ours[place] and _checksum(content) not in self.file["outputs"]:
                was_ours = self.file["outputs"] or is_ours[self.report]
                raise InputError(
                    say("grade.edited" if was_ours else "grade.in_the_way", path=str(place))
                )

    @property
    def have_changed(self) -> bool:
        """Whether somebody has written any of the three since they were read."""
        return self._file_stamps() != self._stamps

    def _file_stamps(self) -> list[object]:
        paths = self.class_file, self.csv, self.report
        return [
            os.path.lexists(one) and (one.lstat().st_mtime_ns, one.lstat().st_size) for one in paths
        ]

    def write(self, table: bytes, page: str) -> None:
        report = page.encode(errors="replace")
        outputs = [*self.file["outputs"], *self._replaced, _checksum(table), _checksum(report)]
        self.file["outputs"] = list(dict.fromkeys(reversed(outputs)))[:_OUTPUTS_KEPT][::-1]
        if self._old_report:
            names = (self.report.with_suffix(f".old{number or ''}.html") for number in count())
            self.kept_report = next(
                one for one in names if _contents(one) in (b"", self._old_report)
            )
            write_atomically(self.kept_report, self._old_report, like=self.report)
        # The class file is written first, with the checksums of both the old and the new outputs.
        # If a later write fails, the next run still knows that it may replace them.
        like = None if self.class_file.exists() else self.csv
        write_atomically(self.class_file, class_bytes(self.file), like=like)
        write_atomically(self.report, report)
        write_atomically(self.csv, table)


def read_class(path: Path) -> ClassFile:
    return parse_class(read_bytes(path, MAX_FILE_SIZE), str(path))


def _contents(path: Path) -> bytes:
    return read_bytes(path, MAX_FILE_SIZE) if os.path.lexists(path) else b""


def _checksum(content: bytes) -> str:
    """A checksum that ignores line endings, which a copy to another system may change."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
