"""Deciding whose each score is. Whatever is not certain is left for the teacher."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ttt.classroom.grade import names
from ttt.classroom.grade.name_index import Learner, NameIndex
from ttt.classroom.grade.roster import Roster
from ttt.classroom.grade.same import Same, read_same, same_option
from ttt.classroom.grade.scores import Marks, Problem, Score
from ttt.locale import say

_ROWS_OFFERED = 5


class Work(NamedTuple):
    """One learner's score that counts, and those that it replaces."""

    score: Score
    earlier: Sequence[Score] = ()

    @property
    def restarted(self) -> bool:
        """Whether an earlier hand-in has other first answers, which a lesson never changes."""
        return any(
            before.first_answer not in (None, now.first_answer)
            for score in self.earlier
            for before, now in zip(score.outcomes, self.score.outcomes, strict=False)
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
class Decisions:
    """What the teacher has said about whose work is whose."""

    by_score: dict[str, Learner] = field(default_factory=dict)
    by_name: dict[names.Words, Learner] = field(default_factory=dict)
    """For typed names that fit no row by themselves."""


@dataclass
class Results:
    marks: Marks
    roster: Roster
    by_row: dict[int, Work] = field(default_factory=dict)
    strays: list[Stray] = field(default_factory=list)
    damaged: dict[int, Problem] = field(default_factory=dict)
    """The rows with no score whose name is like that in a damaged code."""
    same: dict[Same, bool] = field(default_factory=dict)
    """Each `--same`, and whether any code bears its name."""
    remembered: dict[Same, None] = field(default_factory=dict)
    """The earlier decisions that were needed."""
    decisions: Decisions = field(default_factory=Decisions)
    has_class_list: bool = True

    @property
    def works(self) -> list[Work]:
        """Every hand-in that counts, whoever's it is."""
        return [*self.by_row.values(), *(stray.work for stray in self.strays)]

    @property
    def in_doubt(self) -> set[int]:
        """The rows of namesakes, one of whom has handed in."""
        groups = {id(stray.namesakes): stray.namesakes for stray in self.strays}
        return set().union(*groups.values())

    @property
    def missing(self) -> list[int]:
        """The rows of learners who have not handed in, even under a similar name."""
        similar = {row for stray in self.strays for row in stray.similar}
        accounted = self.in_doubt | similar | self.by_row.keys()
        return [row for row in self.roster.names if row not in accounted]


def match(
    marks: Marks,
    roster: Roster | None = None,
    *,
    same: Iterable[str] = (),
    decisions: Decisions | None = None,
    numbers: Mapping[str, int] | None = None,
) -> Results:
    """Give each score to its row. Without a class list, the names in the scores make one.

    `numbers` are the scores' own, if they were `numbered` among others.
    """
    if roster:
        matching = _Matching(marks, roster, same, decisions or Decisions())
        return matching.results(numbers or numbered(marks.scores))
    latest = sorted(_by_name(marks.scores), key=lambda work: names.words(work.score.name))
    typed = [work.score.name for work in latest]
    roster = Roster([say("roster.name")], [[name] for name in typed], dict(enumerate(typed)))
    return Results(marks, roster, dict(enumerate(latest)), has_class_list=False)


def numbered(scores: Iterable[Score]) -> dict[str, int]:
    """By its id, which of the scores with its name each one is, from 1."""
    seen, numbers = Counter[names.Words](), {}
    for score in scores:
        seen[name := names.key(score.name)] += 1
        numbers[score.id] = seen[name]
    return numbers


class _Matching:
    def __init__(
        self, marks: Marks, roster: Roster, same: Iterable[str], earlier: Decisions
    ) -> None:
        self._index = NameIndex(roster)
        self._told = read_same(same, roster, self._index)
        self._decisions = Decisions(dict(earlier.by_score), dict(earlier.by_name))
        unused = dict.fromkeys(self._told.values(), False)
        self._results = Results(marks, roster, same=unused, decisions=self._decisions)
        for (name, number), told in self._told.items():
            if not number:
                self._decisions.by_name.pop(name, None)
                if told.row is not None and not self._index.rows(told.typed):
                    self._decisions.by_name[name] = self._index.learner(told.row)

    def results(self, numbers: Mapping[str, int]) -> Results:
        results = self._results
        decided: defaultdict[int, list[Score]] = defaultdict(list)
        fitting: defaultdict[int, list[Score]] = defaultdict(list)
        doubtful, unknown = [], []
        for score in results.marks.scores:
            if (row := self._decided(score, names.key(score.name), numbers[score.id])) is not None:
                decided[row].append(score)
            elif len(rows := self._index.rows(score.name)) == 1:
                fitting[rows[0]].append(score)
            elif rows:
                doubtful.append((score, numbers[score.id], rows))
            else:
                unknown.append(score)
        signed = set(fitting)
        for score, number, rows in doubtful:
            if (row := self._only_one_left(score.name, rows, signed)) is not None:
                fitting[row].append(score)
            else:
                # Always numbered, so that the option does not also take a namesake's late code.
                self._add_stray(Work(score), rows, namesakes=rows, number=number)
        for row in sorted({*decided, *fitting}):
            if scores := decided[row] + self._of_one_learner(fitting[row], row):
                results.by_row[row] = _latest(scores)
        for work in _by_name(unknown):
            similar = self._index.similar(work.score.name, results.by_row)
            self._add_stray(work, similar, namesakes=[])
        self._note_damaged()
        return results

    def _decided(self, score: Score, name: names.Words, number: int) -> int | None:
        """The row that the teacher gives to the score, now or in an earlier run."""
        by_score = self._decisions.by_score
        if told := self._told.get((name, number)) or self._told.get((name, 0)):
            self._results.same[told] = True
            by_score.pop(score.id, None)
            if told.row is not None:
                by_score[score.id] = self._index.learner(told.row)
            return told.row
        learner = by_score.get(score.id)
        if not learner and name in self._decisions.by_name and not self._index.rows(score.name):
            learner = self._decisions.by_name[name]
        if not learner or (row := self._index.row_of(learner)) is None:
            return None
        by_score[score.id] = learner
        if self._index.rows(score.name) != [row]:
            self._results.remembered[Same(score.name, row)] = None
        return row

    def _only_one_left(self, typed: str, rows: list[int], signed: set[int]) -> int | None:
        """“Anna Lee” is Anna Lee and not Anna Maria Lee, once the latter has signed in full."""
        exact = (row for row in rows if self._index.is_exact(typed, row))
        own = next(exact, None)
        is_alone = next(exact, None) is None and all(row in signed for row in rows if row != own)
        return own if is_alone else None

    def _of_one_learner(self, scores: list[Score], row: int) -> list[Score]:
        """Two different names that fit one row may be two children, so they are not merged."""
        if len(scores) < 2:
            return scores
        typed = {score.name: names.parse(score.name) for score in scores}
        own = set(typed)
        if len({name.words for name in typed.values()}) > 1:
            own = {name for name in own if self._index.is_exact(name, row)}
        if len({typed[name].labels for name in own if "@" not in name} - {()}) > 1:
            own = {name for name in own if not typed[name].labels}
        for work in _by_name(score for score in scores if score.name not in own):
            self._add_stray(work, [row], namesakes=[])
        return [score for score in scores if score.name in own]

    def _add_stray(
        self, work: Work, rows: list[int], *, namesakes: list[int], number: int = 0
    ) -> None:
        options = {
            row: same_option(work.score.name, number, row, self._results.roster, self._index)
            for row in rows[:_ROWS_OFFERED]
        }
        self._results.strays.append(Stray(work, namesakes, options))

    def _note_damaged(self) -> None:
        results = self._results
        for problem in (problem for problem in results.marks.problems if problem.signed):
            learner = self._decisions.by_name.get(names.key(problem.signed))
            known = self._index.row_of(learner) if learner else None
            rows = self._index.rows(problem.signed) or (
                self._index.similar(problem.signed) if known is None else [known]
            )
            results.damaged |= {row: problem for row in rows if row not in results.by_row}


def _latest(scores: list[Score]) -> Work:
    *earlier, latest = sorted(scores, key=lambda score: score.time)
    return Work(latest, earlier)


def _by_name(scores: Iterable[Score]) -> list[Work]:
    groups: defaultdict[names.Words, list[Score]] = defaultdict(list)
    for score in scores:
        groups[names.key(score.name)].append(score)
    return [_latest(group) for group in groups.values()]
