"""Finding handed-in notebooks, and whose they are. Nothing here runs their code."""

import hashlib
import io
import json
import os
import re
import time
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from ttt import files
from ttt.classroom.assignment import FILE_NAME
from ttt.classroom.grade.collect import files_in
from ttt.classroom.grade.scores import Problem
from ttt.errors import InputError
from ttt.labs.tasks import LABS
from ttt.locale import say

MAX_NOTEBOOKS = 1000
MAX_FILE_SIZE = 50_000_000
MAX_CODE_SIZE = 200_000
MAX_CELLS = 500
MAX_NAME_LENGTH = 80

_SUFFIXES = (".ipynb", ".ipynb.json", ".ipynb.txt")  # some browsers add the second ending
_NAME = re.compile(r"^NAME[ \t]*=([^#\n]*)", re.MULTILINE)
_MOODLE = re.compile(r"_\d+_assignsubmission_file_?")
_NOT_A_NAME = re.compile(
    rf"\.ipynb.*|{'|'.join(LABS)}|-solved|untitled\d*|-copy\d+|\(\d+\)|{_MOODLE.pattern}", re.I
)


class Notebook(NamedTuple):
    """A handed-in notebook."""

    place: str
    name: str
    time: int
    lab: str
    cells: tuple[str, ...]
    """The code of each code cell."""
    texts: tuple[str, ...] = ()
    """The text of each of the other cells."""

    @property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([self.name, self.cells]).encode()).hexdigest()


class _File(NamedTuple):
    path: PurePath
    time: int
    cells: tuple[str, ...]
    texts: tuple[str, ...]


def find_notebooks(
    sources: Iterable[str], labs: Sequence[str]
) -> tuple[list[Notebook], list[Problem]]:
    """The notebooks in these files, folders and zips, the oldest first."""
    found: dict[str, _File] = {}
    problems = []
    for one in (one for source in sources for one in _in_source(Path(source))):
        if isinstance(one, Problem):
            problems.append(one)
            continue
        found[os.path.abspath(one.path)] = one  # noqa: PTH100 (a zip's member cannot be resolved)
        if len(found) > MAX_NOTEBOOKS:
            raise InputError(say("lab_grade.too_many", limit=MAX_NOTEBOOKS))

    notebooks = []
    for file, name in zip(found.values(), _names(found, len(labs)), strict=True):
        lab = _lab_of(file.cells, labs)
        if lab in labs:
            notebooks.append(Notebook(str(file.path), name, file.time, lab, *file[2:]))
        else:
            text = say("lab_grade.other_lab", lab=lab)
            problems.append(Problem(str(file.path), text, is_foreign=True))
    return sorted(notebooks, key=lambda notebook: notebook.time), problems


def _in_source(source: Path) -> Iterator[_File | Problem]:
    """Hand-ins may be saved in the assignment's folder, so its own files are passed over."""
    is_folder = os.path.isdir(source)  # noqa: PTH112 (Path.is_dir may raise)
    is_assignment = is_folder and os.path.lexists(source / FILE_NAME)
    for path in files_in(source) if is_folder else [source]:
        if isinstance(path, Problem):
            yield path
            continue
        is_beside_ours = is_assignment and path.parent == source
        try:
            data = files.read_bytes(path, MAX_FILE_SIZE)
            if path.suffix.lower() == ".zip":
                yield from _in_zip(path, data)
            elif path.name.lower().endswith(_SUFFIXES):
                if not (is_beside_ours and path.stem.removesuffix("-solved") in LABS):
                    yield _read(path, int(path.stat().st_mtime), data)
            elif not (is_beside_ours or path.suffix.lower() in (".csv", ".html")):
                yield Problem(str(path), say("lab_grade.not_a_notebook"))
        except InputError as error:
            if not is_folder:
                raise
            yield Problem(str(path), str(error).removeprefix(f"{path}: "))


def _in_zip(path: Path, data: bytes) -> Iterator[_File | Problem]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # zipfile lets through whatever a damaged directory causes
        yield Problem(str(path), say("lab_grade.damaged"))
        return
    for member in archive.infolist():
        parts = PurePath(member.filename.lstrip("/")).parts
        inside = PurePath(path, *parts)
        if not inside.name.lower().endswith(_SUFFIXES) or any(p[0] == "." for p in parts):
            continue
        try:
            with archive.open(member) as file:
                content = file.read(MAX_FILE_SIZE)
            yield _read(inside, int(time.mktime((*member.date_time, 0, 0, -1))), content)
        except Exception:  # a password, an unknown packing, a wrong checksum
            yield Problem(str(inside), say("lab_grade.damaged"))


def _read(path: PurePath, saved: int, data: bytes) -> _File | Problem:
    try:
        cells = json.loads(files.decode(data))["cells"]
        code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] != "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        return Problem(str(path), say("lab_grade.damaged"))
    if len(code) > MAX_CELLS or sum(map(len, code)) > MAX_CODE_SIZE:
        return Problem(str(path), say("lab_grade.too_long", cells=MAX_CELLS, size=MAX_CODE_SIZE))
    # JSON can hold half of a surrogate pair, which no file or kernel can take.
    both = (tuple(one.encode(errors="replace").decode() for one in some) for some in (code, texts))
    return _File(path, saved, *both)


def _lab_of(cells: Sequence[str], assigned: Sequence[str]) -> str:
    """An assigned lab with a task in the notebook; else another; else the first assigned."""
    defined = set(re.findall(r"^(?:def +)?(\w+) *[(=]", "\n".join(cells), re.MULTILINE))
    counts = {lab: len(defined & {task.name for task in tasks}) for lab, tasks in LABS.items()}
    own = max(assigned, key=counts.__getitem__)
    other = max(LABS, key=counts.__getitem__)
    return other if counts[other] and not counts[own] else own


def _names(found: dict[str, _File], labs: int) -> Iterator[str]:
    """The name typed in each notebook; else its file's; else that of a folder of its own."""
    paths = list(map(PurePath, found))
    neighbours = Counter(path.parent for path in paths)
    alone = Counter(path.name for path in paths if neighbours[path.parent] <= labs)
    for path, file in zip(paths, found.values(), strict=True):
        typed = (_tidy(text) for text in reversed(_NAME.findall("\n".join(file.cells))))
        names = [*typed, _without_clutter(path.name)]
        folder = _without_clutter(path.parent.name)
        is_own_folder = neighbours[path.parent] <= labs
        if _MOODLE.search(path.parent.name) or (is_own_folder and alone[path.name] > 1):
            names.insert(-1, folder)
        names += [folder] if is_own_folder else []
        yield next(filter(None, names), _tidy(path.stem))


def _without_clutter(name: str) -> str:
    return _tidy(_NOT_A_NAME.sub(" ", name).strip(" _-.,"))


def _tidy(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.strip(" \"'«»“”").split())[:MAX_NAME_LENGTH]
