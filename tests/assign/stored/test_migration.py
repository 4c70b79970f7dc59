"""An assignment of version 1 keeps its id, its marks and all its words."""

import json
import re
from dataclasses import replace

import pytest

from tests.paths import FORMATS
from ttt import InputError
from ttt.assign.pages import worded
from ttt.assign.paper.answers import answers, usual_mistakes
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.stored.migration import RENAMED
from ttt.exercises import mark
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.locale import languages, message, own_messages, using_language

STORABLE = json.loads((FORMATS / "assignment-1-messages.json").read_text("utf-8"))
"""Every key that version 1 could store, with the arguments that went with it."""


@pytest.fixture(scope="module")
def first():
    return read_assignment(FORMATS / "assignment-1.json")


@pytest.mark.parametrize("code", languages())
def test_every_message_that_version_1_could_store_still_has_words(code):
    """If this fails after a key was renamed, add the key to RENAMED."""
    today = own_messages(code)
    assert [key for key in STORABLE if RENAMED.get(key, key) not in today] == []
    with using_language(code):
        for key, names in STORABLE.items():
            stored = message(RENAMED.get(key, key), **dict.fromkeys(names, 2))
            assert str(stored) and worded(stored), key


def test_a_migrated_assignment_keeps_its_id_and_is_written_as_it_was(first):
    text = (FORMATS / "assignment-1.json").read_text("utf-8")
    assert first.id == json.loads(text)["id"]
    assert first.to_json() == text


def test_every_answer_keeps_its_mark_and_has_a_reason(first):
    for task, old in zip(first.tasks, first.version_1, strict=True):
        assert right_answers(task) == right_answers(old)
        assert all(worded(mark(task, answer).why) for answer in wrong_answers(task))


def test_a_migrated_key_is_the_one_that_is_made_today(first, plan):
    for old, new in zip(first.tasks, plan.assignment.tasks, strict=True):
        assert (answers(old), usual_mistakes(old)) == (answers(new), usual_mistakes(new))


def test_leaving_one_cell_out_is_no_longer_blamed_on_a_mix_up(first):
    [cells] = (task for task in first.tasks if task["shape"] == "set")
    assert mark(cells, "A1").confusion == "cell-forced"
    nearly = mark(cells, "A1 A4 A5 A6 A7 A8")
    assert nearly.confusion == ""
    assert str(nearly.why).endswith("Look at A9: it is empty, so it is allowed too.")


def test_a_message_with_no_words_is_an_error_and_never_a_blank(plan, tmp_path):
    tasks = json.loads(re.sub(r"verdict\.sent", "verdict.lost", json.dumps(plan.assignment.tasks)))
    text = replace(plan.assignment, tasks=tasks).to_json()
    (tmp_path / "assignment.json").write_text(text, "utf-8")
    with pytest.raises(InputError, match=r"no words for “verdict\.lost”"):
        read_assignment(tmp_path)
    with pytest.raises(KeyError):
        worded(message("verdict.lost"))


def test_an_assignment_of_version_2_opens():
    second = read_assignment(FORMATS / "assignment-2.json")
    assert [answers(task).brief for task in second.tasks] == ["C", "A1, A4, A5, A6, A7, A8, A9"]
    assert [one.answer for one in usual_mistakes(second.tasks[1])] == ["Only A1", "Adding C2"]
