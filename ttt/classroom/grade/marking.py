"""Marking hand-in codes against an assignment."""

from collections.abc import Iterable

from ttt.classroom.assignment import Assignment
from ttt.classroom.code import Answer, Attempt
from ttt.classroom.grade.scan import Found
from ttt.classroom.grade.scores import Marks, Outcome, Problem, Score
from ttt.exercises.marking import right_answers
from ttt.exercises.task import Task
from ttt.locale import say


def gradebook_id(assignment: Assignment) -> str:
    return assignment.id


def mark_codes(assignment: Assignment, finds: Iterable[Found | Problem]) -> Marks:
    """A score or a problem for every code. One that is quoted again counts once."""
    first_id = gradebook_id(assignment)
    markers = [_Marker(task) for task in assignment.tasks]
    scores: dict[str, Score] = {}
    problems = []
    for found in finds:
        if isinstance(found, Problem):
            problems.append(found)
            continue
        place, hand_in = found.place, found.hand_in
        attempts, name = hand_in.attempts, hand_in.name
        if not is_for(hand_in.assignment, assignment):
            text = say("code.other_assignment", name=name)
            problems.append(Problem(place, text, is_foreign=True))
        elif len(attempts) != len(markers) or not all(map(_Marker.fits, markers, attempts)):
            problems.append(Problem(place, say("code.misfit", name=name), signed=name))
        elif found.code not in scores:
            outcomes = tuple(map(_Marker.outcome, markers, attempts))
            scores[found.code] = Score(
                id=found.code,
                name=name,
                time=hand_in.time,
                place=place,
                first=sum(outcome.first for outcome in outcomes),
                final=sum(outcome.final for outcome in outcomes),
                outcomes=outcomes,
            )
    return Marks(first_id, assignment.title, len(markers), list(scores.values()), problems)


def is_for(in_code: str, assignment: Assignment) -> bool:
    return in_code in assignment.ids


class _Marker:
    def __init__(self, task: Task) -> None:
        positions = {token: at for at, token in enumerate(task["tokens"])}
        self._tokens = len(positions)
        self._is_set = task["shape"] == "set"
        self._rights = {tuple(map(positions.__getitem__, one)) for one in right_answers(task)}
        self._outcomes: dict[Attempt, Outcome] = {}  # a class repeats a few attempts many times

    def outcome(self, attempt: Attempt) -> Outcome:
        if attempt not in self._outcomes:
            first, last = self._is_right(attempt.first), self._is_right(attempt.last)
            earned = not attempt.revealed
            outcome = Outcome(attempt.first, first and earned, (first or last) and earned)
            self._outcomes[attempt] = outcome
        return self._outcomes[attempt]

    def fits(self, attempt: Attempt) -> bool:
        return max((attempt.first or ()) + (attempt.last or ()), default=0) < self._tokens

    def _is_right(self, answer: Answer | None) -> bool:
        return (tuple(sorted(answer or ())) if self._is_set else answer) in self._rights
