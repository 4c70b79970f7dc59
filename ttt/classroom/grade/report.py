"""The class as a whole: by rule, by confusion, and the positions to go over."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ttt.classroom.answers import Mistake, answers, named, option_letter
from ttt.classroom.code import Answer
from ttt.classroom.grade.gradebook import notes, when
from ttt.classroom.grade.matching import Results
from ttt.classroom.grade.names import key
from ttt.classroom.grade.scores import Outcome
from ttt.classroom.grade.term import Term, headings, term_notes
from ttt.classroom.pages import render, topic_name, worded
from ttt.exercises.marking import mark
from ttt.exercises.question import CONFUSIONS as CONFUSION_KEYS
from ttt.exercises.task import Task
from ttt.locale import say

POSITIONS = 3
CONFUSIONS = 5


class Share(NamedTuple):
    """Of all the learners' exercises on a topic, the percentages solved."""

    title: str
    exercises: int
    first: int
    final: int


class MissedExercise(NamedTuple):
    number: int
    task: Task
    wrong: int
    """How many learners' first answers were wrong."""
    tried: int
    commonest: Mistake
    made_by: int


def report_html(
    results: Results, tasks: Sequence[Task] = (), *, template: str = "report.html", **more: object
) -> str:
    """The page. Given the exercises, it begins with how the class did in them.

    A `template` that extends the report's gets the values in `more` too.
    """
    tasks, columns = _outcomes(results, tasks)
    return render(
        template,
        totals_only=len(results.works) - len(columns[0]) if tasks else 0,
        title=results.marks.title,
        results=results,
        shares=by_topic(tasks, columns),
        confusions=confusions(tasks, columns),
        positions=to_go_over(tasks, columns),
        notes=notes(results),
        answers=answers,
        letter=option_letter,
        when=when,
        key=key,
        **more,
    )


def term_report_html(term: Term, tasks: Sequence[Sequence[Task]]) -> str:
    """The page for several assignments, given the exercises of each."""
    shares = (by_topic(*_outcomes(*pair)) for pair in zip(term.assignments, tasks, strict=True))
    return render(
        "term.html",
        term=term,
        marked=sum(len(one.works) for one in term.assignments),
        parts=list(zip(headings(term)[0], shares, strict=True)),
        notes=term_notes(term),
    )


def _outcomes(
    results: Results, tasks: Sequence[Task]
) -> tuple[Sequence[Task], list[list[Outcome]]]:
    """The exercises and everyone's outcomes in each; neither, if only totals are known."""
    known = [w.score.outcomes for w in results.works if len(w.score.outcomes) == len(tasks)]
    tasks = tasks if known else ()
    return tasks, [[outcomes[at] for outcomes in known] for at in range(len(tasks))]


def by_topic(tasks: Sequence[Task], columns: list[list[Outcome]]) -> list[Share]:
    topics: dict[str, list[list[Outcome]]] = {}
    for task, column in zip(tasks, columns, strict=True):
        topics.setdefault(task["topic"], []).append(column)
    shares = []
    for topic, own in topics.items():
        outcomes = [outcome for column in own for outcome in column]
        first = round(100 * sum(outcome.first for outcome in outcomes) / len(outcomes))
        final = round(100 * sum(outcome.final for outcome in outcomes) / len(outcomes))
        shares.append(Share(topic_name(topic), len(own), first, final))
    return shares


def confusions(tasks: Sequence[Task], columns: list[list[Outcome]]) -> list[tuple[str, int]]:
    """The named mistakes among first answers, with how many learners made each."""
    learners: dict[str, set[int]] = {}
    for task, column in zip(tasks, columns, strict=True):
        if "one_picked" not in task and not any("confusion" in one for one in task["verdicts"]):
            continue
        names = {one: mark(task, _tokens(task, one)).confusion for one in _wrong_answers(column)}
        for learner, outcome in enumerate(column):
            if name := names.get(outcome.first_answer or ()):
                learners.setdefault(name, set()).add(learner)
    counts = Counter({name: len(who) for name, who in learners.items()}).most_common(CONFUSIONS)
    return [(say(CONFUSION_KEYS[name]), count) for name, count in counts]


def to_go_over(tasks: Sequence[Task], columns: list[list[Outcome]]) -> list[MissedExercise]:
    """The exercises that most learners first got wrong, those with a picture before others."""

    def urgency(at: int) -> tuple[bool, int, int]:
        unsolved = sum(not outcome.final for outcome in columns[at])
        return bool(tasks[at]["layout"]), wrong[at].total(), unsolved

    wrong = [_wrong_answers(column) for column in columns]
    missed = [at for at in range(len(tasks)) if wrong[at]]
    positions = []
    for at in sorted(missed, key=urgency, reverse=True)[:POSITIONS]:
        task, [(answer, made_by)] = tasks[at], wrong[at].most_common(1)
        tokens = _tokens(task, answer)
        commonest = Mistake(named(task, tokens), worded(mark(task, tokens).why))
        tried = sum(outcome.first_answer is not None for outcome in columns[at])
        positions.append(MissedExercise(at + 1, task, wrong[at].total(), tried, commonest, made_by))
    return positions


def _wrong_answers(column: list[Outcome]) -> Counter[Answer]:
    return Counter(one.first_answer for one in column if one.first_answer and not one.first)


def _tokens(task: Task, answer: Answer) -> list[str]:
    return [task["tokens"][at] for at in answer]
