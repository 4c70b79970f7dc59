"""Marking hand-ins, and deciding whose they are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from ttt.classroom.assignment import Assignment
from ttt.classroom.code import Answer, Attempt, HandIn
from ttt.classroom.grade import names
from ttt.classroom.grade.collect import Found, Problem
from ttt.classroom.grade.roster import Roster
from ttt.classroom.grade.same import Same, read_same, same_option
from ttt.exercises.marking import right_answers
from ttt.exercises.task import Task
from ttt.locale import say

_ROWS_OFFERED = 5


class Outcome(NamedTuple):
    """How one learner did in one exercise."""

    first_answer: Answer | None
    first: bool
    final: bool


class Work(NamedTuple):
    """A marked hand-in."""

    place: str
    hand_in: HandIn
    outcomes: list[Outcome]
    earlier: Sequence["Work"] = ()
    """The same learner's other hand-ins, which this one replaces."""

    @property
    def first(self) -> int:
        return sum(outcome.first for outcome in self.outcomes)

    @property
    def final(self) -> int:
        return sum(outcome.final for outcome in self.outcomes)

    @property
    def restarted(self) -> bool:
        """Whether an earlier hand-in has other first answers, which a lesson never changes."""
        return any(
            before.first_answer not in (None, now.first_answer)
            for work in self.earlier
            for before, now in zip(work.outcomes, self.outcomes, strict=True)
        )


class Stray(NamedTuple):
    """A hand-in that fits no row of the class list, or several."""

    work: Work
    namesakes: list[int]
    options: dict[int, str]
    """For each row that may be its own, the `--same` that would give it the hand-in."""

    @property
    def similar(self) -> list[int]:
        """Where no row fits, those with a name like its own."""
        return [] if self.namesakes else list(self.options)


@dataclass
class Results:
    assignment: Assignment
    roster: Roster
    by_row: dict[int, Work]
    problems: list[Problem]
    strays: list[Stray] = field(default_factory=list)
    damaged: dict[int, Problem] = field(default_factory=dict)
    """The rows with no score whose name is like that in a damaged code."""
    same: dict[Same, bool] = field(default_factory=dict)
    """Each `--same`, and whether any code bears its name."""

    @property
    def works(self) -> list[Work]:
        """Every hand-in that counts, whoever's it is."""
        return [*self.by_row.values(), *(stray.work for stray in self.strays)]

    @property
    def in_doubt(self) -> set[int]:
        """The rows of namesakes, one of whom has handed in."""
        return {row for stray in self.strays for row in stray.namesakes}

    @property
    def missing(self) -> list[int]:
        """The rows of learners who have not handed in, even under a similar name."""
        similar = {row for stray in self.strays for row in stray.similar}
        accounted = self.in_doubt | similar | self.by_row.keys()
        return [row for row in self.roster.names if row not in accounted]


def grade(
    assignment: Assignment,
    finds: Iterable[Found | Problem],
    roster: Roster | None = None,
    same: Iterable[str] = (),
) -> Results:
    """Mark every code. Without a class list, the names in the codes make one."""
    works, problems = _mark_all(assignment, finds)
    if roster:
        return _with_roster(Results(assignment, roster, {}, problems), works, same)
    latest = sorted(_by_name(works), key=lambda work: names.words(work.hand_in.name))
    typed = [work.hand_in.name for work in latest]
    roster = Roster([say("roster.name")], [[name] for name in typed], dict(enumerate(typed)))
    return Results(assignment, roster, dict(enumerate(latest)), problems)


class _Marker:
    def __init__(self, task: Task) -> None:
        positions = {token: at for at, token in enumerate(task["tokens"])}
        self.tokens = len(positions)
        self._is_set = task["shape"] == "set"
        self._rights = {tuple(map(positions.__getitem__, one)) for one in right_answers(task)}

    def outcome(self, attempt: Attempt) -> Outcome:
        first, last = self._is_right(attempt.first), self._is_right(attempt.last)
        earned = not attempt.revealed
        return Outcome(attempt.first, first and earned, (first or last) and earned)

    def fits(self, attempt: Attempt) -> bool:
        return max((attempt.first or ()) + (attempt.last or ()), default=0) < self.tokens

    def _is_right(self, answer: Answer | None) -> bool:
        return (tuple(sorted(answer or ())) if self._is_set else answer) in self._rights


def _mark_all(
    assignment: Assignment, finds: Iterable[Found | Problem]
) -> tuple[list[Work], list[Problem]]:
    markers = [_Marker(task) for task in assignment.tasks]
    works: dict[HandIn, Work] = {}  # so that a code quoted in a reply counts once
    problems = []
    for found in finds:
        if isinstance(found, Problem):
            problems.append(found)
            continue
        place, hand_in = found
        attempts = hand_in.attempts
        if hand_in.assignment != assignment.id:
            text = say("code.other_assignment", name=hand_in.name)
            problems.append(Problem(place, text, is_foreign=True))
        elif len(attempts) != len(markers) or not all(map(_Marker.fits, markers, attempts)):
            problems.append(Problem(place, say("code.misfit", name=hand_in.name)))
        elif hand_in not in works:
            works[hand_in] = Work(place, hand_in, list(map(_Marker.outcome, markers, attempts)))
    return list(works.values()), problems


def _latest(works: list[Work]) -> Work:
    *earlier, latest = sorted(works, key=lambda work: work.hand_in.time)
    return latest._replace(earlier=earlier)


def _by_name(works: Iterable[Work]) -> list[Work]:
    groups: defaultdict[names.Words, list[Work]] = defaultdict(list)
    for work in works:
        groups[names.key(work.hand_in.name)].append(work)
    return [_latest(group) for group in groups.values()]


def _with_roster(results: Results, works: list[Work], same: Iterable[str]) -> Results:
    roster = results.roster
    matcher = names.Matcher(roster.names, roster.rows)
    settled = read_same(same, roster, matcher)
    results.same = dict.fromkeys(settled.values(), False)

    def rows_of(name: str, number: int = 0) -> list[int]:
        if told := settled.get((names.key(name), number)) or settled.get((names.key(name), 0)):
            results.same[told] = True
            return [told.row]
        return matcher.rows(name)

    def stray(work: Work, number: int, namesakes: list[int], similar: list[int]) -> Stray:
        name, rows = work.hand_in.name, (namesakes or similar)[:_ROWS_OFFERED]
        options = {row: same_option(name, number, row, roster, matcher) for row in rows}
        return Stray(work, namesakes, options)

    counters: defaultdict[names.Words, Iterator[int]] = defaultdict(lambda: count(1))
    numbers = [next(counters[names.key(work.hand_in.name)]) for work in works]
    fitting = list(map(rows_of, (work.hand_in.name for work in works), numbers))
    certain = {rows[0] for rows in fitting if len(rows) == 1} - {one.row for one in results.same}
    by_row: defaultdict[int, list[Work]] = defaultdict(list)
    unknown = []
    for work, number, rows in zip(works, numbers, fitting, strict=True):
        # "Anna Lee" is Anna Lee and not Anna Maria Lee, once the latter has signed in full.
        exact = [row for row in rows if matcher.is_exact(work.hand_in.name, row)]
        if len(exact) == 1 and certain.issuperset(set(rows) - set(exact)):
            rows = exact
        if len(rows) == 1:
            by_row[rows[0]].append(work)
        elif rows:
            # Always numbered, so that the option does not also take a namesake's late code.
            results.strays.append(stray(work, number, rows, []))
        else:
            unknown.append(work)
    results.by_row = {row: _latest(by_row[row]) for row in sorted(by_row)}
    for work in _by_name(unknown):
        similar = [row for row in matcher.similar(work.hand_in.name) if row not in by_row]
        results.strays.append(stray(work, 0, [], similar))
    for problem in (problem for problem in results.problems if problem.signed):
        rows = rows_of(problem.signed) or matcher.similar(problem.signed)
        results.damaged |= {row: problem for row in rows if row not in by_row}
    return results
