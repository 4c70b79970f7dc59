"""An assignment, and `assignment.json`: all that marking needs, whatever the book becomes."""

import hashlib
import json
import os
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from ttt.classroom.migration import migrated, stored_keys
from ttt.errors import InputError
from ttt.exercises.task import Task
from ttt.files import read_text
from ttt.locale import DEFAULT_LANGUAGE, catalogue, say

VERSION = 2
FILE_NAME = "assignment.json"
MAX_FILE_SIZE = 50_000_000


@dataclass(frozen=True)
class Assignment:
    title: str
    language: str
    chapters: list[str]
    tasks: list[Task]
    version_1: list[Task] | None = field(default=None, repr=False)
    """The tasks before they were migrated, if they were. The id goes on coming from these."""
    written: list[str] = field(default_factory=list)
    """The ids of the exercises with written answers. Marking knows nothing of them."""

    @cached_property
    def id(self) -> str:
        """Eight hexadecimal digits that change with anything in it. Hand-ins carry them."""
        tasks = self.version_1 or self.tasks
        return digest([self.title, self.language, self.chapters, tasks])

    @property
    def exercise_ids(self) -> list[str]:
        return [*(task["id"] for task in self.tasks), *self.written]

    def to_json(self) -> str:
        stored = {
            "version": 1 if self.version_1 else VERSION,
            "id": self.id,
            "title": self.title,
            "language": self.language,
            "chapters": self.chapters,
            "exercises": self.version_1 or self.tasks,
        }
        if self.written:
            stored["written"] = self.written
        return compact_json(stored) + "\n"


def digest(value: object) -> str:
    """Eight hexadecimal digits for plain data. The desk works out the same."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def read_assignment(place: Path) -> Assignment:
    """The assignment in a folder that `ttt assign` wrote, or in its `assignment.json`."""
    path = place if place.suffix.lower() == ".json" else place / FILE_NAME
    if path != place and os.path.isfile(place):  # noqa: PTH113 (Path.is_file may raise)
        raise InputError(say("assign.not_a_folder", path=str(place)))
    try:
        text = read_text(path, MAX_FILE_SIZE)
    except InputError as error:
        raise InputError(say("assign.not_found", why=str(error))) from None
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"format": "ttt-desk"}:
            raise InputError(say("assign.desk_backup", path=str(path)))
        case {"version": int(version)} if version > VERSION:
            raise InputError(say("assign.newer", path=str(path), version=version))
        case {"title": str(), "language": str(), "chapters": list(), "exercises": list(tasks)}:
            assignment = Assignment(stored["title"], stored["language"], stored["chapters"], tasks)
            if isinstance(written := stored.get("written"), list):
                assignment = replace(assignment, written=list(map(str, written)))
            # The id doubles as a checksum, so the tasks are exactly as they were compiled.
            if assignment.id == stored.get("id") and stored.get("version") in (1, VERSION):
                return _up_to_date(assignment, stored["version"], path)
    raise InputError(say("assign.damaged", path=str(path)))


def _up_to_date(assignment: Assignment, version: int, path: Path) -> Assignment:
    if version == 1 and (tasks := assignment.tasks):
        assignment = replace(assignment, tasks=list(map(migrated, tasks)), version_1=tasks)
    for key in stored_keys(assignment.tasks):
        if key not in catalogue(DEFAULT_LANGUAGE):
            raise InputError(say("assign.unknown_message", path=str(path), key=key[:60]))
    return assignment
