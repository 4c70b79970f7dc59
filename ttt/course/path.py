"""A learner's way through the course: where each chapter stands, and how much it asks."""

import math
from typing import Literal

from ttt.course.chapters import (
    MINUTES_A_CELL,
    MINUTES_AN_EXERCISE,
    WORDS_A_MINUTE,
    Chapter,
    contents,
)
from ttt.course.running import quizzes_in, shown
from ttt.course.settings import table_of_contents
from ttt.exercises import Exercise
from ttt.widgets import Learners, Progress, Quiz

Place = Literal["path", "more", "apart"]

EXACT_MINUTES = 15
"""A longer estimate is rounded up to five minutes."""


def place_of(chapter: Chapter) -> Place:
    """Whether it is on the path, which is the first part, or offered as more, or apart."""
    part = contents()[chapter.name]
    parts_after_front_page = list(contents().values())[1:]
    if part in (table_of_contents().get("meta") or {}).get("apart", ()):
        return "apart"
    return "path" if part in parts_after_front_page[:1] else "more"


def asked_in(chapter: Chapter) -> list[Exercise]:
    """The exercises that a learner who never slips is asked, each of them once."""
    return list({one.id: one for quiz in quizzes_in(chapter) for one in quiz.asked}.values())


def reading_minutes(chapter: Chapter) -> float:
    """The time that its text and boards take, without its exercises."""
    boards = sum(not isinstance(value, Quiz | Progress | Learners) for value in shown(chapter))
    return len(chapter.prose.split()) / WORDS_A_MINUTE + boards * MINUTES_A_CELL


def minutes_on_map(chapter: Chapter) -> int:
    """The time that a learner who never slips needs. `Chapter.minutes` is for every exercise."""
    if chapter.stated_minutes:
        return chapter.stated_minutes
    estimate = reading_minutes(chapter) + MINUTES_AN_EXERCISE * len(asked_in(chapter))
    step = 1 if estimate <= EXACT_MINUTES else 5
    return step * max(1, math.ceil(estimate / step))
