"""Finding codes and notebooks in whatever was handed in, and reporting everything else."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ttt import files
from ttt.errors import InputError
from ttt.grade.inbox.documents import MAX_FILES, Document, File, documents
from ttt.grade.inbox.notebook import Notebook, read_notebook
from ttt.grade.inbox.own_files import is_own_file, is_own_name
from ttt.grade.inbox.problems import Problem, problem_at
from ttt.grade.inbox.scan import Found, find_codes
from ttt.grade.inbox.signatures import account_in, named
from ttt.locale import say

MAX_FILE_SIZE = 50_000_000
MAX_NOTEBOOKS = 1000
STANDARD_INPUT = "-"

_LISTS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def read_inbox(sources: Iterable[str]) -> Iterator[Found | Notebook | Problem]:
    """Everything in these files and folders, where "-" is standard input.

    Codes and problems come as they are read. Notebooks come last, the oldest first.
    """
    given = list(sources)
    notebooks: dict[str, Notebook] = {}
    for document in _documents(given):
        for one in [document] if isinstance(document, Problem) else _in_document(document, given):
            if isinstance(one, Notebook):
                notebooks[one.id] = one
                if len(notebooks) > MAX_NOTEBOOKS:
                    raise InputError(say("lab_grade.too_many", limit=MAX_NOTEBOOKS))
            elif isinstance(one, Problem) and (account := account_in(Path(one.place).parts)):
                yield one._replace(signed=one.signed or account.name)
            else:
                yield one
    yield from sorted(named(list(notebooks.values())), key=lambda notebook: notebook.time)


def _documents(sources: list[str]) -> Iterator[Document | Problem]:
    # Unlike Path's, the functions of os.path do not raise for a bad name.
    folders = [one if os.path.isdir(one) else Path(one).parent for one in sources]  # noqa: PTH112
    # How many leading parts of a path to drop, so that it starts at the sources' common folder.
    above = len(os.path.commonprefix([_parts(folder) for folder in folders])) - 1  # noqa: RUF071
    for source, folder in zip(sources, folders, strict=True):
        if source == STANDARD_INPUT:
            yield from documents(_standard_input(), File(say("code.standard_input"), ("", ""), 0))
        elif source == folder:
            yield from _in_folder(Path(source), above)
        elif not os.path.lexists(source) and any(find_codes(source, "")):
            raise InputError(say("code.as_argument"))
        elif not is_own_name(Path(source).name):
            yield from _in_file(source, above)


def _in_folder(folder: Path, above: int) -> Iterator[Document | Problem]:
    """A folder may hold anything, so one bad file does not stop the others being marked."""
    refused: list[OSError] = []
    found: list[tuple[Path, set[str]]] = []
    for parent, folders, names in os.walk(folder, onerror=refused.append):
        closed = {one for one in folders if one[0] == "." or os.path.islink(Path(parent, one))}  # noqa: PTH114
        folders[:] = [one for one in folders if one not in closed and not is_own_name(one)]
        beside = {*names, *closed}
        found += [(Path(parent, name), beside) for name in beside if not is_own_name(name)]
        if len(found) > MAX_FILES:
            raise InputError(say("code.too_many_files", path=str(folder), limit=MAX_FILES))
    for failure in refused:
        if Path(failure.filename) == folder:
            raise files.unreadable(folder, failure)
        yield problem_at(failure.filename, files.unreadable(failure.filename, failure))
    for path, beside in sorted(found, key=lambda one: one[0]):
        try:
            if not os.path.isfile(path):  # noqa: PTH113
                yield Problem(str(path), say("code.not_a_file"))
            elif not is_own_file(path.name, beside, partial(files.read_bytes, path, MAX_FILE_SIZE)):
                yield from _in_file(str(path), above)
        except InputError as error:
            yield problem_at(str(path), error)


def _in_file(place: str, above: int) -> Iterator[Document | Problem]:
    data = files.read_bytes(Path(place), MAX_FILE_SIZE)
    return documents(data, File(place, _parts(place)[above:], int(Path(place).stat().st_mtime)))


def _parts(path: str | Path) -> tuple[str, ...]:
    return ("", *Path(os.path.abspath(path)).parts)  # noqa: PTH100 (a link keeps its own name)


def _standard_input() -> bytes:
    data = sys.stdin.buffer.read(MAX_FILE_SIZE + 1) if sys.stdin else b""
    if len(data) > MAX_FILE_SIZE:
        name = say("code.standard_input")
        raise InputError(say("file.too_large", path=name, limit=MAX_FILE_SIZE // 1000))
    return data


def _in_document(document: Document, given: list[str]) -> Iterator[Found | Notebook | Problem]:
    """The codes, notebooks and problems in a document.

    A letter has its text twice, plain and as HTML, but each damaged code in it is reported once.
    """
    file, is_empty = document.file, not document.has_attachments
    reported: set[str] = set()
    for place, text in document.texts:
        try:
            notebook = read_notebook(text, place, file.time)
        except InputError as error:
            yield problem_at(place, error)
            return
        if notebook:
            yield notebook._replace(origin=file.path)
            text, is_empty = "\n".join(notebook.cells + notebook.texts), False
        earlier = reported.copy()
        for found in find_codes(text, place):
            is_empty = False
            if isinstance(found, Found):
                yield found
            elif not (notebook or (place == file.place and found.text in earlier)):
                reported.add(found.text)
                yield found
    if is_empty:
        yield Problem(file.place, _why_empty(document, given), is_empty=True)


def _why_empty(document: Document, given: list[str]) -> str:
    name = document.file.place.lower()
    if name.endswith(".py") or any('class="jp-Notebook' in text for _, text in document.texts):
        return say("lab_grade.not_a_notebook")
    if name.endswith((".ipynb", ".zip")) and document.texts:
        return say("lab_grade.damaged")
    if name.endswith(_LISTS) and document.file.place in given:
        return f"{say('code.none')} {say('code.roster')}"
    return say("code.none")
