"""Codes from the ready choices of earlier releases get the marks that they got then."""

import pytest

from tests.paths import FORMATS
from ttt.assign.ready import LESSONS, ready_plan
from ttt.assign.rebuilding import assignment_for
from ttt.assign.stored import code, released
from ttt.assign.stored.assignment import read_assignment
from ttt.exercises.marking import mark
from ttt.locale import languages, use_language


def is_right(task, answer):
    return mark(task, [task["tokens"][at] for at in answer]).right


@pytest.mark.parametrize("language", languages())
def test_a_code_with_any_old_id_gets_the_marks_that_its_release_gave(language):
    """Each line of the sample is the points at the first try, the final points, and a code."""
    use_language(language)
    seen = []
    for line in (FORMATS / "ready-codes-1.txt").read_text("utf-8").splitlines():
        first, final, text = line.split()
        hand_in, _ = code.read(text)
        assignment = assignment_for(hand_in.assignment)
        assert hand_in.assignment in assignment.ids and assignment.language == language
        pairs = zip(assignment.tasks, hand_in.attempts, strict=True)
        marks = [(is_right(task, one.first), is_right(task, one.last)) for task, one in pairs]
        assert (sum(a for a, _ in marks), sum(map(any, marks))) == (int(first), int(final))
        seen.append(hand_in.assignment)
    assert sorted(seen) == sorted(old for one in released.choices().values() for old in one.ids)


def test_an_unknown_id_has_no_assignment():
    assert assignment_for("00000000") is None


@pytest.mark.parametrize("name", LESSONS)
def test_a_ready_lesson_is_the_work_that_was_released(name):
    assert ready_plan(name).assignment.id == released.choices()[name].work


def test_a_ready_lessons_old_file_takes_todays_codes():
    old, today = (
        read_assignment(FORMATS / "assignment-1-ready.json"),
        ready_plan("first").assignment,
    )
    assert (old.id, old.language) == ("158fbc91", "ru")
    assert set(old.ids) == set(today.ids)
