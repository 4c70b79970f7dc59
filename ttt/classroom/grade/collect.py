"""Gathering hand-ins from files, folders and standard input."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ttt import files
from ttt.classroom.assignment import FILE_NAME
from ttt.classroom.grade.documents import MAX_FILES, Document, documents
from ttt.classroom.grade.ledger import is_report
from ttt.classroom.grade.scan import Found, find_codes
from ttt.classroom.grade.scores import Problem
from ttt.errors import InputError
from ttt.locale import say

MAX_FILE_SIZE = 50_000_000
STANDARD_INPUT = "-"

_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
_ASSIGNED = re.compile(
    r"assignment\.json|scorm\.zip|lab-\w+\.ipynb|(lesson|(worksheet|key)(-\d)?)\.html"
)


def collect(sources: Iterable[str]) -> Iterator[Found | Problem]:
    """Every code in these files and folders, where "-" is standard input."""
    for source in sources:
        if source == STANDARD_INPUT:
            yield from _in_file(_standard_input(), say("code.standard_input"))
        elif os.path.isdir(source):  # noqa: PTH112 (Path.is_dir may raise)
            yield from _in_folder(Path(source))
        elif not os.path.lexists(source) and any(find_codes(source, "")):
            raise InputError(say("code.as_argument"))
        else:
            yield from _in_named_file(source)


def files_in(folder: Path) -> list[Path | Problem]:
    """The visible files in a folder and below it, and the places that cannot be looked into."""
    found: list[Path | Problem] = []

    def refused(error: OSError) -> None:
        if Path(error.filename) == folder:
            raise files.unreadable(folder, error)
        found.append(_problem(error.filename, files.unreadable(error.filename, error)))

    for parent, folders, names in os.walk(folder, onerror=refused):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        links = [name for name in folders if os.path.islink(Path(parent, name))]  # noqa: PTH114
        for path in (Path(parent, name) for name in sorted(names + links) if name[0] != "."):
            is_file = os.path.isfile(path)  # noqa: PTH113 (Path.is_file may raise)
            found.append(path if is_file else Problem(str(path), say("code.not_a_file")))
        if len(found) > MAX_FILES:
            raise InputError(say("code.too_many_files", path=str(folder), limit=MAX_FILES))
    return sorted(found, key=lambda one: Path(one.place) if isinstance(one, Problem) else one)


def _standard_input() -> bytes:
    data = sys.stdin.buffer.read(MAX_FILE_SIZE + 1) if sys.stdin else b""
    if len(data) > MAX_FILE_SIZE:
        name = say("code.standard_input")
        raise InputError(say("file.too_large", path=name, limit=MAX_FILE_SIZE // 1000))
    return data


def _in_named_file(source: str) -> Iterator[Found | Problem]:
    """A file that is named and has no code may be a class list that lacks its `--roster`."""
    for found in _in_file(files.read_bytes(Path(source), MAX_FILE_SIZE), source):
        if found == Problem(source, say("code.none")) and source.lower().endswith(_LISTS):
            yield Problem(source, f"{say('code.none')} {say('code.roster')}")
        else:
            yield found


def _in_folder(folder: Path) -> Iterator[Found | Problem]:
    """A folder may hold anything, so one bad file does not stop the others being marked."""
    for path in files_in(folder):
        if isinstance(path, Problem):
            yield path
            continue
        try:
            data = files.read_bytes(path, MAX_FILE_SIZE)
        except InputError as error:
            yield _problem(str(path), error)
        else:
            if is_report(data):  # which holds codes, perhaps another class's
                continue
            finds = _in_file(data, str(path))
            if _ASSIGNED.fullmatch(path.name) and os.path.lexists(path.with_name(FILE_NAME)):
                finds = (found for found in finds if isinstance(found, Found))
            yield from finds


def _in_file(data: bytes, source: str) -> Iterator[Found | Problem]:
    for document in documents(data, source):
        if isinstance(document, Problem):
            yield document
        else:
            finds = _in_document(document)
            yield next(finds, Problem(document.source, say("code.none")))
            yield from finds


def _in_document(document: Document) -> Iterator[Found | Problem]:
    """A letter has its text twice, plain and as HTML, but a damaged code is reported once."""
    reported: set[str] = set()
    for name, text in document.texts:
        earlier = reported.copy()
        for found in find_codes(text, name):
            if isinstance(found, Found):
                yield found
            elif not (name == document.source and found.text in earlier):
                reported.add(found.text)
                yield found


def _problem(place: str, error: InputError) -> Problem:
    return Problem(place, str(error).removeprefix(f"{place}: "))
