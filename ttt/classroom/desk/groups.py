"""The exercises that the desk offers."""

from collections.abc import Sequence
from typing import NamedTuple

from ttt.course.chapters import MINUTES_AN_EXERCISE, Chapter, chapters
from ttt.course.running import shown
from ttt.exercises import Exercise
from ttt.exercises.exercise import topic_title
from ttt.exercises.fresh.reserve import RULES, reserve
from ttt.locale import language, say
from ttt.widgets import Quiz


class Group(NamedTuple):
    """A chapter with its exercises, or exercises that are in no chapter and so end a lesson."""

    name: str
    title: str
    exercises: Sequence[Exercise]
    chapter: Chapter | None = None

    @property
    def reading_minutes(self) -> float:
        """The estimate for its text and boards alone."""
        if not self.chapter:
            return 0
        return max(0, self.chapter.minutes - MINUTES_AN_EXERCISE * len(self.exercises))


def book_groups() -> list[Group]:
    """Every chapter that has exercises, and then each rule in positions that no learner has met."""
    groups = (Group(one.name, one.title, _exercises_in(one), one) for one in chapters(language()))
    return [group for group in groups if group.exercises] + list(map(_unseen, RULES))


def _unseen(rule: str) -> Group:
    exercises = [one for one in reserve("quiz") if one.topic == rule]
    return Group(f"fresh-{rule}", say("fresh.group", rule=topic_title(rule)), exercises)


def _exercises_in(chapter: Chapter) -> list[Exercise]:
    quizzes = (value for value in shown(chapter) if isinstance(value, Quiz))
    return list({one.id: one for quiz in quizzes for one in quiz.exercises}.values())
