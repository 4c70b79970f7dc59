"""Choosing what goes into an assignment."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path
from typing import TypeVar

from ttt.assign.choosing import Offer, not_yet_set, offer
from ttt.assign.crosswords import part_name
from ttt.assign.labs import LAB_NAMES
from ttt.assign.stored import code
from ttt.assign.stored.assignment import Assignment
from ttt.assign.unseen import PuzzleChoice, chosen_puzzles, freshened
from ttt.course.chapters import Chapter, chapter
from ttt.crossword import Puzzle
from ttt.errors import InputError
from ttt.exercises import Exercise
from ttt.exercises.task import Task
from ttt.locale import language, say
from ttt.text import one_line

MAX_TITLE_LENGTH = 200  # as in a SCORM manifest
_TITLES_LISTED = 3

T = TypeVar("T")


@dataclass(frozen=True)
class Plan:
    title: str
    chapters: list[Chapter]
    from_book: list[Exercise]
    own: list[Exercise]
    """The exercises that are in no chapter: tactics puzzles and the teacher's. They come last."""
    ready: bool = False
    """Whether it is one of the site's ready lessons, whose teacher may not be marking codes."""
    crosswords: Sequence[Puzzle] = ()
    """The teacher's own crosswords, which earn no points."""
    not_fresh: Sequence[str] = ()
    """The ids of the exercises that were left out for having no fresh form."""
    resit: int = 0
    """See `Assignment.resit`."""
    kept_id: str = ""
    """See `Assignment.kept_id`."""
    allows_solutions: bool = False
    """Whether a learner may open a lab's model solutions."""

    @property
    def exercises(self) -> list[Exercise]:
        """The exercises as they are numbered.

        A report leaves written answers out. They come last here, so that every other exercise has
        the same number on a sheet as in a report.
        """
        return sorted(self.from_book + self.own, key=lambda one: not one.is_scored)

    @property
    def has_lesson(self) -> bool:
        """False for an assignment of labs alone, which has notebooks but no lesson or sheets."""
        is_all_labs = bool(self.chapters) and all(one.name in LAB_NAMES for one in self.chapters)
        return bool(self.exercises or self.crosswords) or not is_all_labs

    @cached_property
    def assignment(self) -> Assignment:
        names = [*(one.name for one in self.chapters), *map(part_name, self.crosswords)]
        tasks = [one.task for one in self.exercises if one.is_scored]
        written = [one.id for one in self.exercises if not one.is_scored]
        made = Assignment(self.title, language(), names, tasks, written=written)
        return replace(made, resit=self.resit, kept_id=self.kept_id)


def make_plan(
    names: Sequence[str],
    *,
    title: str = "",
    count: int | None = None,
    own: Sequence[Path] = (),
    only: Sequence[str] = (),
    earlier: Sequence[Assignment] = (),
    crosswords: Sequence[Puzzle] = (),
    seed: str | None = None,
    puzzles: PuzzleChoice | None = None,
    resit: int = 0,
) -> Plan:
    """An assignment of these chapters and exercise files, in the current language.

    It has just the ids and topics in `only`, if any, and no exercise of the `earlier` ones.
    With a `seed`, the book's exercises are in fresh positions.
    """
    chapters = named_chapters(names)
    if not (title or chapters or own) and len(crosswords) == 1:
        title = crosswords[0].title[:MAX_TITLE_LENGTH] or say("assign.crossword")
    title = _title(title, chapters)
    # A fresh position is new to a class even if its idea is not.
    offered, added = offer(chapters, own=own, only=only, earlier=earlier if seed is None else ())
    was_set = {name for assignment in earlier for name in assignment.exercise_ids}
    not_fresh: list[str] = []
    if seed is not None:
        offered, not_fresh = freshened(offered, seed, without=was_set)
        added = not_yet_set(Offer([], added), earlier).own
        if not (any(offered) or puzzles):
            raise InputError(say("fresh.none"))
    if puzzles:
        added = [*chosen_puzzles(puzzles, seed, without=was_set | {e.id for e in added}), *added]
    if count is not None:
        available = sum(map(len, offered)) + len(added)
        if count > available:
            raise InputError(say("assign.count_too_large", count=count, available=available))
        if count < len(added):
            key = "fresh.count_too_small" if puzzles else "assign.count_too_small"
            raise InputError(say(key, count=count, own=len(added)))
    from_book = list(chain(*offered)) if count is None else spread(offered, count - len(added))
    plan = Plan(
        title, chapters, from_book, added, crosswords=crosswords, not_fresh=not_fresh, resit=resit
    )
    if longest_code(plan.assignment.tasks) > code.MAX_LENGTH:
        raise InputError(say("assign.code_too_long", n=len(plan.exercises), limit=code.MAX_LENGTH))
    return plan


def named_chapters(names: Iterable[str]) -> list[Chapter]:
    return list(dict.fromkeys(chapter(name, language()) for name in names))


def spread(chapters: Sequence[Sequence[Exercise]], count: int) -> list[Exercise]:
    """Pick `count` exercises, and keep them in their order.

    Every topic gets one before any topic gets a second. A topic's picks start with its easiest
    exercise, and are spaced evenly from there.
    """
    by_chapter = [_by_topic(offered) for offered in chapters]
    topics = _in_turns(by_chapter)
    shares = Counter(_in_turns([[at] * len(topic) for at, topic in enumerate(topics)])[:count])
    picked = {
        topic[step * len(topic) // shares[at]].id
        for at, topic in enumerate(topics)
        for step in range(shares[at])
    }
    return [one for one in chain(*chapters) if one.id in picked]


def longest_code(tasks: Iterable[Task]) -> int:
    """The most characters that a hand-in for these can take."""
    return code.longest((len(t["tokens"]), None if t["all_picked"] else _depth(t)) for t in tasks)


def _depth(task: Task, node: int = 0) -> int:
    """The most picks that one answer can have."""
    verdicts = (task["verdicts"][number] for number in task["nodes"][node])
    return 1 + max((_depth(task, one["then"]) for one in verdicts if "then" in one), default=0)


def _by_topic(offered: Sequence[Exercise]) -> list[list[Exercise]]:
    """A chapter's exercises by topic, the topics with most to practise first."""
    topics = dict.fromkeys(one.topic for one in offered)
    groups = ([one for one in offered if one.topic == topic] for topic in topics)
    return sorted(groups, key=len, reverse=True)


def _in_turns(lists: Sequence[Sequence[T]]) -> list[T]:
    """The first item of each list, then the second of each, and so on."""
    return [item for turn in zip_longest(*lists) for item in turn if item is not None]


def _title(typed: str, chapters: Sequence[Chapter]) -> str:
    title = one_line(typed)
    if len(title) > MAX_TITLE_LENGTH:
        raise InputError(say("assign.title_too_long", limit=MAX_TITLE_LENGTH))
    if title or not 0 < len(chapters) <= _TITLES_LISTED:
        return title or say("book.title")
    return " · ".join(one.title for one in chapters)
