"""Answers that are typed: a whole number, and an argument that no machine marks."""

from typing import NamedTuple

from ttt.drawing import Layout, Scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.choice import picture_of
from ttt.exercises.question import OTHER_NUMBER, PickVerdict, Question
from ttt.locale import message, say

MAX_NUMBER = 999_999_999


class Illustration(NamedTuple):
    """A picture that the program has drawn for a problem of the book's. No file can hold one."""

    layout: Layout
    asked: Scene
    solved: Scene


def number(fields: Fields) -> Question:
    """Type a whole number. The answer and each known mistake have a token; others share one."""
    layout, scene, frames = _picture(fields)
    answer = fields.number("answer", 0, MAX_NUMBER)
    reasons = {answer: PickVerdict(True, fields.text("solution", ""), frames)}
    for mistake in fields.tables("mistakes") if fields.has("mistakes") else ():
        wrong = mistake.number("answer", 0, MAX_NUMBER)
        if wrong in reasons:
            raise InputError(say("exercise_error.same_number", number=str(wrong)))
        reasons[wrong] = PickVerdict(False, mistake.text("why"))
    verdicts = {str(one): reasons[one] for one in sorted(reasons)}
    verdicts[OTHER_NUMBER] = PickVerdict(False, message("typed.wrong_number"), routine=True)
    return Question(control="number", verdicts=verdicts, layout=layout, scene=scene)


def written(fields: Fields) -> Question:
    """Write an answer, and then compare it with the solution."""
    layout, scene, frames = _picture(fields)
    solution = PickVerdict(True, fields.filled_text("solution"), frames)
    return Question(control="text", verdicts={}, layout=layout, scene=scene, solution=solution)


def _picture(fields: Fields) -> tuple[Layout | None, Scene, list[Scene]]:
    layout: Layout | None
    layout, asked, solved = fields.made("illustration", Illustration) or picture_of(fields)
    return layout, asked, [] if solved == asked else [solved]
