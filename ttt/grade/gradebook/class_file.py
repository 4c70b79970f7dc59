"""The class file. It stores what the teacher gave, and nothing that can be derived from that.

It only grows. Columns and hand-ins are added, and whatever the teacher may change is a list of
edits. docs/formats.md describes it, and frontend/src/gradebook/class-file.js is its twin.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from ttt.errors import InputError
from ttt.locale import say
from ttt.text import compact_json

FORMAT = "ttt-class"
VERSION = 1
MAX_FILE_SIZE = 200_000_000
UNTRIED, WRONG, SOLVED, RIGHT_AT_FIRST = "-012"
IN_DOUBT = "?"
"""A "credit" edit names this in place of a learner to have its hand-in asked about again."""


class Column(TypedDict):
    id: str
    ids: list[str]
    """Every id that its codes may carry, or that another class file may use for this column."""
    kind: Literal["codes", "lab", "written", "paper"]
    title: str
    outOf: int
    counts: str
    """Which score is the mark: "first" or "final"."""
    assignment: str
    """The text of its `assignment.json`, if it has one."""
    isResit: NotRequired[bool]


class HandIn(TypedDict):
    id: str
    """Its code, or a checksum of its notebook. Reading the same work again gives the same id."""
    column: str
    name: str
    time: int
    place: str
    marks: str
    """One character for each exercise: UNTRIED, WRONG, SOLVED or RIGHT_AT_FIRST."""
    learner: str
    """The learner whom its name fitted, or "" while it has fitted nobody."""
    wasShared: NotRequired[bool]
    """Whether its name has ever fitted several learners."""
    totals: NotRequired[list[int]]
    """The first-try and final scores.

    Only a hand-in from an old report with no `marks` has them.
    """


class Learner(TypedDict):
    id: str
    name: str
    row: int
    spellings: list[str]
    group: str


class ClassList(TypedDict):
    header: list[str]
    rows: list[list[str]]
    separator: str
    columns: list[int]
    learners: list[Learner]


class Edit(TypedDict):
    at: int
    key: list[str]
    value: Any


class ClassFile(TypedDict):
    format: str
    version: int
    id: str
    columns: list[Column]
    handIns: list[HandIn]
    edits: list[Edit]
    problems: list[list[str]]
    """The place, the fault and the sender of each damaged hand-in that has not come again."""
    outputs: list[str]
    """The checksums of the CSVs and reports that `ttt grade` may write over."""


def new_class(class_id: str) -> ClassFile:
    return ClassFile(
        format=FORMAT,
        version=VERSION,
        id=class_id,
        columns=[],
        handIns=[],
        edits=[],
        problems=[],
        outputs=[],
    )


def class_bytes(file: ClassFile) -> bytes:
    text = compact_json(file)
    return f"{text}\n".encode(errors="replace")


def parse_class(content: bytes, place: str) -> ClassFile:
    try:
        stored: ClassFile = json.loads(content)
        if stored["format"] == "ttt-desk":
            raise InputError(say("grade.old_backup", path=place))
        if stored["format"] == FORMAT and stored["version"] > VERSION:
            raise InputError(say("grade.newer", path=place))
        if _is_sound(stored):
            return stored
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise InputError(say("grade.damaged_class", path=place))


_COLUMN = {
    "id": str,
    "ids": [str],
    "kind": "codes|lab|written|paper",
    "title": str,
    "outOf": int,
    "counts": "first|final",
    "assignment": str,
}
_HAND_IN = {"id": str, "column": str, "name": str, "time": int, "place": str, "learner": str}
_LEARNER = {"id": str, "name": str, "row": int, "spellings": [str], "group": str}
_LIST = {"header": [str], "rows": [[str]], "separator": str, "columns": [int]}
_FILE = {
    "format": FORMAT,
    "id": str,
    "columns": [_COLUMN],
    "handIns": [_HAND_IN | {"marks": "[-012]*"}],
    "edits": [{"at": int, "key": [str]}],
    "problems": [[str]],
    "outputs": [str],
}
_EDITS: Mapping[str, tuple[int, object]] = {  # by kind: the key's length, the value's shape
    "name": (1, str),
    "list": (1, _LIST | {"learners": [_LEARNER]}),
    "same": (2, str),
    "nickname": (2, str),
    "credit": (2, {"learner": str, "not": [str]}),
    "mark": (3, int),
    "title": (2, str),
    "counts": (2, "first|final"),
    "removed": (2, bool),
}


def _is_sound(file: ClassFile) -> bool:
    if not (_has_shape(file, _FILE) and all(map(_is_an_edit, file["edits"]))):
        return False
    columns = {column["id"]: column["outOf"] for column in file["columns"]}
    totals = [one["totals"] for one in file["handIns"] if "totals" in one]
    return (
        all(len(one["marks"]) in (0, columns[one["column"]]) for one in file["handIns"])
        and all(_has_shape(pair, [int]) and len(pair) == 2 for pair in totals)
        and all(len(problem) == 3 for problem in file["problems"])
    )


def _is_an_edit(edit: Edit) -> bool:
    (length, shape), value = _EDITS[edit["key"][0]], edit["value"]
    if len(edit["key"]) != length or not (value is None or _has_shape(value, shape)):
        return False
    if edit["key"] != ["list"] or not value:
        return True
    is_even = all(len(row) == len(value["header"]) for row in value["rows"])
    return is_even and all(one["row"] < len(value["rows"]) for one in value["learners"])


def _has_shape(value: Any, shape: object) -> bool:
    """Whether the value fits the shape.

    A shape is a type, a regular expression, a list that holds the shape of every item, or an object
    that holds the shapes of the fields.
    """
    if isinstance(shape, dict):
        return all(_has_shape(value[name], one) for name, one in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and all(_has_shape(one, shape[0]) for one in value)
    if isinstance(shape, str):
        return bool(re.fullmatch(shape, value))
    return type(value) is shape and (shape is not int or 0 <= value < 2**53)
