"""`ttt-names.json`: what `--same` has said about each class, for its later assignments."""

import json
import os
from pathlib import Path

from ttt.classroom.grade.name_index import Learner
from ttt.classroom.grade.names import Words, key
from ttt.classroom.grade.roster import Roster
from ttt.errors import InputError
from ttt.files import read_text, write_atomically
from ttt.locale import say

VERSION = 1
FILE_NAME = "ttt-names.json"
MAX_FILE_SIZE = 20_000_000

_Class = tuple[list[str], dict[Words, Learner]]


class KnownNames:
    """One class's part of the file. Two lists are one class if most of their names agree."""

    def __init__(self, folder: Path, roster: Roster) -> None:
        self._path, self._learners = folder / FILE_NAME, list(roster.names.values())
        self._others = _read(self._path) if os.path.lexists(self._path) else []
        self.names: dict[Words, Learner] = {}
        own = set(map(key, self._learners)) if self._others else set()
        for at, (learners, names) in enumerate(self._others):
            if len(own.intersection(map(key, learners))) * 2 > max(len(own), len(learners)):
                self.names = names
                del self._others[at]
                break

    def save(self, names: dict[Words, Learner], *, like: Path) -> None:
        """Write the file if there is news. A new one is as private as the file `like`."""
        if names == self.names:
            return
        classes = [
            {"learners": learners, "names": {" ".join(typed): one for typed, one in known.items()}}
            for learners, known in [(self._learners, names), *self._others]
        ]
        text = json.dumps({"version": VERSION, "classes": classes}, ensure_ascii=False, indent=1)
        write_atomically(self._path, text + "\n", like=None if self._path.exists() else like)


def _read(path: Path) -> list[_Class]:
    text = read_text(path, MAX_FILE_SIZE)
    try:
        stored = json.loads(text)
        if stored["version"] <= VERSION:
            return [_class(one["learners"], one["names"]) for one in stored["classes"]]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(say("grade.damaged_names", path=str(path))) from None
    raise InputError(say("grade.newer", path=str(path)))


def _class(learners: list[str], names: dict[str, tuple[str, str, int]]) -> _Class:
    known = {
        key(typed): Learner(str(name), str(namesakes), int(number))
        for typed, (name, namesakes, number) in names.items()
    }
    return list(map(str, learners)), known
