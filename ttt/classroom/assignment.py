"""An assignment, and `assignment.json`: all that marking needs, whatever the book becomes."""

import hashlib
import json
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ttt.errors import InputError
from ttt.exercises.task import Task
from ttt.files import read_text
from ttt.locale import say

VERSION = 1
FILE_NAME = "assignment.json"
MAX_FILE_SIZE = 50_000_000


@dataclass(frozen=True)
class Assignment:
    title: str
    language: str
    chapters: list[str]
    tasks: list[Task]

    @cached_property
    def id(self) -> str:
        """Eight hexadecimal digits that change with anything in it. Hand-ins carry them."""
        content = json.dumps([self.title, self.language, self.chapters, self.tasks], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:8]

    def to_json(self) -> str:
        stored = {
            "version": VERSION,
            "id": self.id,
            "title": self.title,
            "language": self.language,
            "chapters": self.chapters,
            "exercises": self.tasks,
        }
        return json.dumps(stored, ensure_ascii=False, separators=(",", ":")) + "\n"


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
        case {"version": int(version)} if version > VERSION:
            raise InputError(say("assign.newer", path=str(path), version=version))
        case {"title": str(), "language": str(), "chapters": list(), "exercises": list(tasks)}:
            assignment = Assignment(stored["title"], stored["language"], stored["chapters"], tasks)
            # The id doubles as a checksum, so the tasks are exactly as they were compiled.
            if assignment.id == stored.get("id"):
                return assignment
    raise InputError(say("assign.damaged", path=str(path)))
