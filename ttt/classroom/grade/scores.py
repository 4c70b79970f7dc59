"""What marking gives to the gradebook: named, timed scores, however they were earned."""

from collections.abc import Sequence
from typing import NamedTuple

from ttt.classroom.code import Answer
from ttt.classroom.grade.problems import Problem as Problem


class Outcome(NamedTuple):
    """How one learner did in one exercise."""

    first_answer: Answer | None
    first: bool
    final: bool


class Score(NamedTuple):
    """A marked hand-in."""

    id: str
    """The same whenever the same work is marked: its code, or a checksum of its file."""
    name: str
    """As the learner typed it."""
    time: int
    """Seconds since 1970, or 0 if that is not known."""
    place: str
    first: int
    final: int
    outcomes: Sequence[Outcome] = ()
    """For each exercise, where that is known."""


class Marks(NamedTuple):
    """A batch of hand-ins for one assignment."""

    assignment: str
    """An id of letters and digits, by which a gradebook knows its later batches."""
    title: str
    out_of: int
    scores: list[Score]
    problems: list[Problem]
