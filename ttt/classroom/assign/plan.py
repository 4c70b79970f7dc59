"""Choosing what goes into an assignment."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path
from typing import TypeVar

from ttt import exercises
from ttt.classroom import code
from ttt.classroom.assignment import Assignment
from ttt.course.chapters import Chapter, chapter
from ttt.course.running import shown
from ttt.errors import InputError
from ttt.exercises import Exercise
from ttt.exercises.task import Task
from ttt.locale import language, say
from ttt.widgets import Quiz

MAX_TITLE_LENGTH = 200  # as in a SCORM manifest
_TITLES_LISTED = 3

T = TypeVar("T")


@dataclass(frozen=True)
class Plan:
    title: str
    chapters: list[Chapter]
    from_book: list[Exercise]
    own: list[Exercise]
    """The instructor's, which come last."""
    ready: bool = False
    """Whether it is one of the site's, whose teacher may have no Python to mark codes with."""

    @property
    def exercises(self) -> list[Exercise]:
        return self.from_book + self.own

    @cached_property
    def assignment(self) -> Assignment:
        names = [one.name for one in self.chapters]
        return Assignment(self.title, language(), names, [one.task for one in self.exercises])


def make_plan(
    names: Sequence[str], *, title: str = "", count: int | None = None, own: Sequence[Path] = ()
) -> Plan:
    """An assignment of these chapters and exercise files, in the current language."""
    chapters = list(dict.fromkeys(chapter(name, language()) for name in names))
    title = _title(title, chapters)
    offered = _shown_in(chapters)
    added = _load(own, taken=(one.id for one in chain(*offered)))
    if count is not None:
        available = sum(map(len, offered)) + len(added)
        if count > available:
            raise InputError(say("assign.count_too_large", count=count, available=available))
        if count < len(added):
            raise InputError(say("assign.count_too_small", count=count, own=len(added)))
    from_book = list(chain(*offered)) if count is None else spread(offered, count - len(added))
    plan = Plan(title, chapters, from_book, added)
    if longest_code(plan.assignment.tasks) > code.MAX_LENGTH:
        raise InputError(say("assign.code_too_long", n=len(plan.exercises), limit=code.MAX_LENGTH))
    return plan


def spread(chapters: Sequence[Sequence[Exercise]], count: int) -> list[Exercise]:
    """`count` exercises in their own order: one for every idea before a second for any.

    An idea's share starts with its easiest exercise and climbs evenly.
    """
    by_chapter = [_ideas(offered) for offered in chapters]
    ideas = _in_turns(by_chapter)
    shares = Counter(_in_turns([[at] * len(idea) for at, idea in enumerate(ideas)])[:count])
    picked = {
        idea[step * len(idea) // shares[at]].id
        for at, idea in enumerate(ideas)
        for step in range(shares[at])
    }
    return [one for one in chain(*chapters) if one.id in picked]


def longest_code(tasks: Iterable[Task]) -> int:
    """The most characters that a hand-in for these can take."""
    return code.longest((len(t["tokens"]), None if t["all_picked"] else _depth(t)) for t in tasks)


def _depth(task: Task, node: int = 0) -> int:
    verdicts = (task["verdicts"][number] for number in task["nodes"][node])
    return 1 + max((_depth(task, one["then"]) for one in verdicts if "then" in one), default=0)


def _ideas(offered: Sequence[Exercise]) -> list[list[Exercise]]:
    """A chapter's exercises by topic, the topics with most to practise first."""
    topics = dict.fromkeys(one.topic for one in offered)
    ideas = ([one for one in offered if one.topic == topic] for topic in topics)
    return sorted(ideas, key=len, reverse=True)


def _in_turns(lists: Sequence[Sequence[T]]) -> list[T]:
    return [item for turn in zip_longest(*lists) for item in turn if item is not None]


def _shown_in(chapters: Sequence[Chapter]) -> list[list[Exercise]]:
    """Each chapter's exercises as its reader meets them, without any met before."""
    seen: dict[str, Exercise] = {}
    offered = []
    for one in chapters:
        before = len(seen)
        quizzes = (value for value in shown(one) if isinstance(value, Quiz))
        seen |= {exercise.id: exercise for quiz in quizzes for exercise in quiz.exercises}
        offered.append(list(seen.values())[before:])
    return offered


def _load(paths: Sequence[Path], taken: Iterable[str]) -> list[Exercise]:
    ids, added = set(taken), []
    for path in dict.fromkeys(paths):
        for exercise in exercises.load(path):
            if exercise.id in ids:
                raise InputError(say("assign.same_id", path=str(path), id=exercise.id))
            ids.add(exercise.id)
            added.append(exercise)
    return added


def _title(typed: str, chapters: Sequence[Chapter]) -> str:
    title = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    if len(title) > MAX_TITLE_LENGTH:
        raise InputError(say("assign.title_too_long", limit=MAX_TITLE_LENGTH))
    if title or not 0 < len(chapters) <= _TITLES_LISTED:
        return title or say("book.title")
    return " · ".join(one.title for one in chapters)
