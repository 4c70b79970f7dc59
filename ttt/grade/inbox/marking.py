"""Marking hand-in codes, each against the assignment of the column that it is for."""

from collections.abc import Callable
from functools import cache

from ttt.assign.stored.code import Answer, Attempt
from ttt.exercises.marking import right_answers
from ttt.exercises.task import Task
from ttt.grade.gradebook.class_file import (
    RIGHT_AT_FIRST,
    SOLVED,
    UNTRIED,
    WRONG,
    ClassFile,
    HandIn,
)
from ttt.grade.gradebook.columns import assignment_of, column_for, lab_column_for
from ttt.grade.inbox.problems import Problem
from ttt.grade.inbox.scan import Found
from ttt.locale import say

_FAILS, _PASSES = (0,), (1,)

Sign = Callable[[Attempt], str]
"""Gives an attempt's character in a hand-in's `marks`, or "" if its answer is impossible."""


class CodeMarker:
    def __init__(self, file: ClassFile) -> None:
        self._file = file
        self._markers = cache(self._markers_for)

    def mark(self, found: Found) -> HandIn | Problem:
        place, (assignment, time, name, attempts) = found.place, found.hand_in
        if not (known := self._markers(assignment)):
            return Problem(place, say("code.other_assignment", name=name), is_foreign=True)
        column, markers = known
        marks = "".join(sign(one) for sign, one in zip(markers, attempts, strict=False))
        if not len(marks) == len(attempts) == len(markers):
            return Problem(place, say("code.misfit", name=name), signed=name)
        return HandIn(
            id=found.code, column=column, name=name, time=time, place=place, marks=marks, learner=""
        )

    def _markers_for(self, in_code: str) -> tuple[str, list[Sign]] | None:
        if (column := column_for(self._file, in_code)) and (assignment := assignment_of(column)):
            return column["id"], [_Marker(task).sign for task in assignment.tasks]
        if column := lab_column_for(self._file, in_code):
            return column["id"], [_lab_sign] * column["outOf"]
        return None


def _lab_sign(attempt: Attempt) -> str:
    """The answers are a task's first and latest checks. As in a notebook, the latest counts."""
    first, last, revealed = attempt
    if not {first, last} <= {None, _FAILS, _PASSES}:
        return ""
    if first is None or revealed:
        return WRONG if revealed else UNTRIED
    return WRONG if last == _FAILS else RIGHT_AT_FIRST if first == _PASSES else SOLVED


class _Marker:
    def __init__(self, task: Task) -> None:
        positions = {token: at for at, token in enumerate(task["tokens"])}
        self._tokens = len(positions)
        self._is_set = task["shape"] == "set"
        self._rights = {tuple(map(positions.__getitem__, one)) for one in right_answers(task)}
        self._signs: dict[Attempt, str] = {}  # a class repeats a few attempts many times

    def sign(self, attempt: Attempt) -> str:
        if attempt not in self._signs:
            self._signs[attempt] = self._worked_out(*attempt)
        return self._signs[attempt]

    def _worked_out(self, first: Answer | None, last: Answer | None, revealed: bool) -> str:
        if max((first or ()) + (last or ()), default=0) >= self._tokens:
            return ""
        if first is None or revealed:
            return WRONG if revealed else UNTRIED
        return (
            RIGHT_AT_FIRST if self._is_right(first) else SOLVED if self._is_right(last) else WRONG
        )

    def _is_right(self, answer: Answer | None) -> bool:
        return (tuple(sorted(answer or ())) if self._is_set else answer) in self._rights
