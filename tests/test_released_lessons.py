"""Work and codes from the ready-made lessons as first released still fit today's."""

import pytest

from ttt.classroom import released
from ttt.classroom.assign.ready import ready_plan
from ttt.locale import using_language


def rights(task):
    return [[task["verdicts"][number]["right"] for number in node] for node in task["nodes"]]


@pytest.mark.parametrize(("name", "language"), released.IDS)
def test_a_ready_lesson_takes_the_same_answers_as_the_released_one(name, language):
    with using_language(language):
        today = ready_plan(name).assignment
    before = released.predecessor(today)
    assert before.id == released.IDS[name, language]
    assert list(map(rights, today.tasks)) == list(map(rights, before.tasks))
