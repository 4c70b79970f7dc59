import csv
import io
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from ttt.classroom import code
from ttt.classroom.assign.plan import make_plan
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.grade.grading import Grading
from ttt.classroom.grade.roster import read_roster


@pytest.fixture(scope="session")
def own_file():
    return Path(__file__).with_name("own.toml")


@pytest.fixture
def plan(own_file):
    return make_plan([], title="Week 1", own=[own_file])


@pytest.fixture
def hand_in(plan):
    """A learner's code. `where="E, C"` is a first and a last answer; a closing "!" is a reveal."""

    def attempt(task, text):
        if not text:
            return Attempt()
        answers = [
            tuple(map(task["tokens"].index, one.split())) for one in text.rstrip("!").split(",")
        ]
        return Attempt(answers[0], answers[-1], text.endswith("!"))

    def write(name, minute=0, **answers):
        attempts = tuple(attempt(task, answers.get(task["id"])) for task in plan.assignment.tasks)
        return code.write(HandIn(plan.assignment.id, 1_800_000_000 + 60 * minute, name, attempts))

    return write


@pytest.fixture
def graded(plan, tmp_path, monkeypatch):
    """The results of a chat of these lines, with the text of a class list or none.

    Each call starts a class, unless it names the `out` of an earlier one.
    """
    monkeypatch.chdir(tmp_path)
    numbers = count()

    def run(*lines, roster=None, out=None, assignment=plan.assignment, **options):
        Path("chat").write_text("\n".join(lines), "utf-8")
        if roster:
            Path("class.csv").write_text(roster, "utf-8")
            roster = read_roster(Path("class.csv"))
        out = out or Path(str(next(numbers)), "7b.csv")
        grading = Grading(out, [assignment], roster=roster, **options)
        grading.read(["chat"] if lines else [])
        book, notes = grading.write()
        table, column = out.read_text("utf-8-sig"), book.shown[0]
        separator = max(",;", key=table.partition("\n")[0].count)
        cells = ((one, book.cell(column, one)) for one in book.learners)
        marked = [(one, cell) for one, cell in cells if cell.hand_ins]
        return SimpleNamespace(
            out=out,
            book=book,
            notes={heading.partition(" (")[0]: lines for heading, lines in notes},
            rows=list(csv.reader(io.StringIO(table), delimiter=separator)),
            page=out.with_suffix(".html").read_text("utf-8"),
            scores={one["name"]: (cell.first, cell.final) for one, cell in marked},
            finals={one["row"]: cell.final for one, cell in marked},
        )

    return run
