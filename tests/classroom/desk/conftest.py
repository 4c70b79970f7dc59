import json
import random

import pytest

from ttt.classroom import code
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.grade.headings import vocabularies
from ttt.classroom.pages import teachers_messages
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.locale import language

MODULES = {
    "core": "messages",
    "desk": "assignment catalogue files hand-ins headings link report roster scan",
    "gradebook": "class-file columns crediting edits export gradebook learners merging old-term",
}


@pytest.fixture
def desk(node, node_file):
    """`desk(function, values)` is as `node`, with the desk's logic and its words at hand."""
    node_file("fflate")
    modules = [f"{folder}/{name}" for folder, names in MODULES.items() for name in names.split()]

    def apply(function, values, before=""):
        words = f"useMessages({language()!r}, {json.dumps(teachers_messages())})"
        setup = f"{words}; useVocabulary({json.dumps(vocabularies())}); {before}"
        return node(modules, function, values, setup)

    return apply


@pytest.fixture
def any_code():
    """`any_code(assignment, name)` has seeded answers: right, wrong, mended, shown or skipped."""
    chance, choices = random.Random(1), {}

    def answer(task):
        if task["id"] not in choices:
            choices[task["id"]] = right_answers(task), wrong_answers(task)[:4]
        return tuple(map(task["tokens"].index, chance.choice(chance.choice(choices[task["id"]]))))

    def attempt(task):
        is_skipped, is_shown = chance.random() < 0.1, chance.random() < 0.1
        return Attempt() if is_skipped else Attempt(answer(task), answer(task), is_shown)

    def write(assignment, name):
        time = 1_800_000_000 + chance.randrange(5)
        return code.write(HandIn(assignment.id, time, name, tuple(map(attempt, assignment.tasks))))

    return write
