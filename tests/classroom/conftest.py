from pathlib import Path

import pytest
from ttt.classroom.grade.matching import match

from ttt.classroom import code
from ttt.classroom.assign.plan import make_plan
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.grade.marking import mark_codes
from ttt.classroom.grade.roster import read_roster
from ttt.classroom.grade.scan import find_codes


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
def graded(plan, tmp_path):
    """The results of a chat of these lines, with the text of a class list or none."""

    def run(*lines, roster=None, same=()):
        if roster:
            (tmp_path / "class.csv").write_text(roster, "utf-8")
            roster = read_roster(tmp_path / "class.csv")
        marks = mark_codes(plan.assignment, find_codes("\n".join(lines), "chat"))
        return match(marks, roster, same=same)

    return run
