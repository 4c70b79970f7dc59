"""An assignment, and `assignment.json`, which is enough to mark it after the book changes."""

import hashlib
import json
import os
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ttt.assign.labs import LAB_NAMES
from ttt.assign.stored import released
from ttt.assign.stored.migration import migrated, stored_keys
from ttt.errors import InputError
from ttt.exercises.marking import right_answers
from ttt.exercises.task import Task
from ttt.files import read_json_text
from ttt.locale import DEFAULT_LANGUAGE, catalogue, say
from ttt.text import compact_json

VERSION = 3
FILE_NAME = "assignment.json"
MAX_FILE_SIZE = 50_000_000

_FRESH_ID = re.compile(r"(?!puzzle-).+-[0-9a-f]{6}")


@dataclass(frozen=True)
class Assignment:
    title: str
    language: str
    chapters: list[str]
    tasks: list[Task]
    version_1: list[Task] | None = field(default=None, repr=False)
    """The tasks as a version 1 file had them, before migration. Its id is a digest of these."""
    written: list[str] = field(default_factory=list)
    """The ids of the exercises with written answers. They are not in `tasks`, and not marked."""
    resit: int = 0
    """Above 0 when the same work is set again on purpose, to be done and marked afresh."""
    version: int = VERSION
    kept_id: str = ""
    """If it was made again in an old folder, the id that the lessons from that folder carry."""

    @cached_property
    def work(self) -> str:
        """A digest of what is to be done. It is the same in any words and any language."""
        items = [[task["id"], task["tokens"], right_answers(task)] for task in self.tasks]
        parts = [items, self.written, sorted(self.labs)]
        return digest([parts if any(parts) else self.chapters, self.resit])

    @cached_property
    def id(self) -> str:
        """The id that its codes carry. Before version 3 it changed with every word."""
        if self.version < 3:
            return digest([self.title, self.language, self.chapters, self.version_1 or self.tasks])
        return self.kept_id or self.work

    @cached_property
    def ids(self) -> list[str]:
        """Every id that a code for this work may carry, its own first."""
        return list(dict.fromkeys([self.id, self.work, *released.ids_of(self.work)]))

    @property
    def is_quiz(self) -> bool:
        """Whether it has only the book's exercises in fresh positions, whose ids end in a hash."""
        fresh = [task["chapter"] and _FRESH_ID.fullmatch(task["id"]) for task in self.tasks]
        return bool(fresh) and all(fresh) and not self.written

    @property
    def labs(self) -> list[str]:
        """The names of the labs among its chapters."""
        return [name for name in self.chapters if name in LAB_NAMES]

    @property
    def exercise_ids(self) -> list[str]:
        return [*(task["id"] for task in self.tasks), *self.written]

    def to_json(self) -> str:
        """Its file, in the version that it was read in."""
        return compact_json(self._stored()) + "\n"

    def _stored(self) -> dict[str, Any]:
        stored: dict[str, Any] = {
            "version": self.version,
            "id": self.id,
            "title": self.title,
            "language": self.language,
            "chapters": self.chapters,
            "exercises": self.version_1 or self.tasks,
        }
        if self.written:
            stored["written"] = self.written
        if self.resit:
            stored["resit"] = self.resit
        return stored if self.version < 3 else stored | {"checksum": digest(stored)}


def digest(value: object) -> str:
    """A hash of plain data, as eight hexadecimal digits. The front end computes the same one."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def read_assignment(place: Path) -> Assignment:
    """The assignment in a folder that `ttt assign` wrote, or in its `assignment.json`."""
    path = place if place.suffix.lower() == ".json" else place / FILE_NAME
    if path != place and os.path.isfile(place):  # noqa: PTH113 (Path.is_file may raise)
        raise InputError(say("assign.not_a_folder", path=str(place)))
    try:
        text = read_json_text(path, MAX_FILE_SIZE)
    except InputError as error:
        raise InputError(say("assign.not_found", why=str(error))) from None
    return parse_assignment(text, path)


def parse_assignment(text: str, place: Path | str) -> Assignment:
    """The assignment in the text of its file. An error names `place`."""
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"format": "ttt-desk"}:
            raise InputError(say("assign.desk_backup", path=str(place)))
        case {"version": int(version)} if version > VERSION:
            raise InputError(say("assign.newer", path=str(place), version=version))
        case {
            "version": 1 | 2 | 3,
            "id": str(),
            "title": str(title),
            "language": str(language),
            "chapters": list(chapters),
            "exercises": list(tasks),
        }:
            read = Assignment(title, language, chapters, tasks, version=stored["version"])
            if isinstance(written := stored.get("written"), list):
                read = replace(read, written=list(map(str, written)))
            # Before version 3 the id was also the checksum, so a match rules out edits.
            if read.version < 3 and read.id == stored["id"]:
                return _up_to_date(read, place)
            if read.version == 3 and stored.pop("checksum", None) == digest(stored):
                read = replace(read, resit=stored.get("resit", 0))
                kept_id = "" if read.work == stored["id"] else stored["id"]
                return _up_to_date(replace(read, kept_id=kept_id), place)
    raise InputError(say("assign.damaged", path=str(place)))


def _up_to_date(assignment: Assignment, place: Path | str) -> Assignment:
    if assignment.version == 1 and (tasks := assignment.tasks):
        assignment = replace(assignment, tasks=list(map(migrated, tasks)), version_1=tasks)
    for key in stored_keys(assignment.tasks):
        if key not in catalogue(DEFAULT_LANGUAGE):
            raise InputError(say("assign.unknown_message", path=str(place), key=key[:60]))
    return assignment
