"""The ready choices of earlier releases, whose lessons will send their old ids for ever."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ttt.exercises import Exercise, reading
from ttt.locale import DEFAULT_LANGUAGE, language

if TYPE_CHECKING:
    from ttt.assign.assignment import Assignment


class Released(NamedTuple):
    """A table of released.toml."""

    work: str
    ids: list[str]
    titles: dict[str, str]
    chapters: list[str]
    exercises: list[str]

    @property
    def title(self) -> str:
        return self.titles.get(language(), self.titles[DEFAULT_LANGUAGE])

    def held(self) -> list[Exercise]:
        """Its exercises in today's words, but for any that an author has taken out."""
        by_id = {one.id: one for name in self.chapters or [""] for one in _exercises_of(name)}
        return [by_id[name] for name in self.exercises if name in by_id]


@cache
def choices() -> dict[str, Released]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: Released(**table) for name, table in tables.items()}


def ids_of(work: str) -> list[str]:
    """The ids that releases gave to this work, if it was a ready choice."""
    return [old for one in choices().values() if one.work == work for old in one.ids]


def assignment_for(in_code: str) -> "Assignment | None":
    """The ready choice that marks codes with this id, in the current language."""
    from ttt.assign.assignment import Assignment

    for one in choices().values():
        if in_code == one.work or in_code in one.ids:
            held = one.held()
            tasks = [exercise.task for exercise in held if exercise.is_scored]
            written = [exercise.id for exercise in held if not exercise.is_scored]
            made = Assignment(one.title, language(), one.chapters, tasks, written=written)
            return made if made.work == one.work else None
    return None


def _exercises_of(name: str) -> Sequence[Exercise]:
    """A chapter's or, for none, the quiz's. Only a chapter with no bank has to be run."""
    if name in reading.chapters():
        return reading.bank(name)
    from ttt.assign.choosing import offer
    from ttt.course.chapters import chapter
    from ttt.exercises.fresh.reserve import reserve

    return offer([chapter(name, language())]).exercises if name else reserve("quiz")
