"""The class as a whole: by topic, by confusion, and the positions to go over."""

from collections import Counter
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import NamedTuple

from ttt.assign.labs import LAB_TASKS
from ttt.assign.pages import topic_name, worded
from ttt.assign.paper.answers import Mistake, answers, named, option_letter
from ttt.assign.stored import code
from ttt.assign.stored.code import Answer
from ttt.exercises.marking import mark
from ttt.exercises.question import CONFUSIONS as CONFUSION_KEYS
from ttt.exercises.task import Task
from ttt.grade.gradebook.class_file import RIGHT_AT_FIRST, SOLVED, UNTRIED, WRONG, Column
from ttt.grade.gradebook.columns import assignment_of, lab_of
from ttt.grade.gradebook.table import Gradebook, Work
from ttt.grade.lists.names import key
from ttt.grade.output.export import repeat_note, titles, when
from ttt.grade.output.notes import Group
from ttt.grade.output.pages import render
from ttt.locale import say

POSITIONS = 3
CONFUSIONS = 5


class Outcome(NamedTuple):
    """How one learner did in one exercise."""

    tried: bool
    first: bool
    final: bool
    mistake: Answer | None
    """The first answer, if that was wrong."""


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


def report_html(book: Gradebook, named: Container[str], notes: Sequence[Group]) -> str:
    """The report's page. If exactly one lesson's column is `named`, its mistakes are shown too."""
    lessons = [one for one in book.shown if one["id"] in named and one["kind"] == "codes"]
    first_named = sorted(book.shown, key=lambda column: column["id"] not in named)
    return render(
        "report.html",
        book=book,
        titles=titles(book),
        parts=[_column_section(book, one, has_mistakes=lessons == [one]) for one in first_named],
        notes=notes,
        answers=answers,
        letter=option_letter,
        repeat_note=repeat_note,
        when=when,
        key=key,
    )


def _column_section(book: Gradebook, column: Column, *, has_mistakes: bool) -> dict[str, object]:
    works, assignment = book.works(column), assignment_of(column)
    known = [one for one in works if len(one.best["marks"]) == column["outOf"]]
    columns = outcomes(known, has_mistakes=has_mistakes)
    tasks = assignment.tasks if assignment and column["kind"] == "codes" and known else []
    return {
        "column": column,
        "marked": len(works),
        "totals_only": len(works) - len(known),
        "solved": by_task(column, columns),
        "shares": by_topic(tasks, columns) if tasks else [],
        "mistakes": has_mistakes
        and tasks
        and (confusions(tasks, columns), to_go_over(tasks, columns)),
    }


def outcomes(works: Sequence[Work], *, has_mistakes: bool = True) -> list[list[Outcome]]:
    """For each exercise, how each learner did. Mistakes are read out of the codes again."""
    learners = []
    shared: dict[Outcome, Outcome] = {}
    for work in works:
        tried, mistakes = set[int](), dict[int, Answer | None]()
        for one in reversed(work.hand_ins):
            tried |= {at for at, sign in enumerate(one["marks"]) if sign != UNTRIED}
            missed = [at for at, sign in enumerate(one["marks"]) if sign in (WRONG, SOLVED)]
            if has_mistakes and missed:
                with suppress(code.CodeError, IndexError):
                    attempts = code.read(one["id"])[0].attempts
                    mistakes |= {at: attempts[at].first for at in missed}
        finals = (sign in (SOLVED, RIGHT_AT_FIRST) for sign in work.best["marks"])
        pairs = enumerate(zip(work.right_at_first, finals, strict=False))
        own = (Outcome(at in tried, first, final, mistakes.get(at)) for at, (first, final) in pairs)
        learners.append([shared.setdefault(one, one) for one in own])
    return [list(each) for each in zip(*learners, strict=False)]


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


def by_task(column: Column, columns: list[list[Outcome]]) -> list[tuple[str, int]]:
    """For a lab, each task with the percentage of learners who solved it."""
    solved = (round(100 * sum(one.final for one in each) / len(each)) for each in columns)
    return list(zip(LAB_TASKS.get(lab_of(column), ()), solved, strict=False))


def confusions(tasks: Sequence[Task], columns: list[list[Outcome]]) -> list[tuple[str, int]]:
    """The named mistakes among first answers, with how many learners made each."""
    learners: dict[str, set[int]] = {}
    for task, column in zip(tasks, columns, strict=True):
        if "one_picked" not in task and not any("confusion" in one for one in task["verdicts"]):
            continue
        names = {one: mark(task, _tokens(task, one)).confusion for one in _wrong_answers(column)}
        for learner, outcome in enumerate(column):
            if name := names.get(outcome.mistake or ()):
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
        tried = sum(outcome.tried for outcome in columns[at])
        positions.append(MissedExercise(at + 1, task, wrong[at].total(), tried, commonest, made_by))
    return positions


def _wrong_answers(column: list[Outcome]) -> Counter[Answer]:
    return Counter(one.mistake for one in column if one.mistake)


def _tokens(task: Task, answer: Answer) -> list[str]:
    return [task["tokens"][at] for at in answer]
