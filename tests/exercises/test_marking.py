import json

import pytest

from ttt import InputError
from ttt.exercises import Exercise, mark
from ttt.exercises.marking import right_answers, solution, wrong_answers
from ttt.locale import using_language

WHERE = Exercise(id="where", kind="where-sent", record="E3", why="The cell decides.").task
CELLS = Exercise(id="cells", kind="allowed-cells", record="E3 C5").task
EMPTY_CELLS = ["E1", "E2", "E4", "E5", "E6", "E7", "E8", "E9"]


def test_a_wrong_answer_gets_a_reason_about_itself_and_an_arrow():
    marking = mark(WHERE, "f")
    assert not marking.right
    assert "so O must answer in block C, the top right block. You chose block F." in str(
        marking.why
    )
    assert marking.scene["tones"] == {"F": "bad"}
    assert marking.scene["strokes"] == [["arrow", "E3", "C"]]


def test_a_usual_confusion_is_named():
    assert mark(WHERE, "E").confusion == "same-block"
    assert "A common mix-up" in str(mark(WHERE, "E").why)


def test_the_authors_sentence_follows_only_the_right_answer():
    assert str(mark(WHERE, "C").why).endswith("The cell decides.")
    assert str(solution(WHERE).why).endswith("The cell decides.")
    assert "decides" not in str(mark(WHERE, "A").why)


def test_a_set_is_right_in_any_order_and_only_when_whole():
    assert right_answers(CELLS) == [EMPTY_CELLS]
    assert mark(CELLS, EMPTY_CELLS[::-1]).right
    assert len(wrong_answers(CELLS)) == 82
    assert not any(mark(CELLS, answer).right for answer in wrong_answers(CELLS))


@pytest.mark.parametrize("answer", [[], ["Z"], ["C", "C"], ["C", "A"], ["E3"]])
def test_what_is_no_answer_at_all_is_wrong(answer):
    assert not mark(WHERE, answer).right


def test_a_stored_task_marks_alone_and_in_any_language():
    stored = json.loads(json.dumps(WHERE))
    with using_language("ru"):
        assert "должны пойти в блок C" in str(mark(stored, "A").why)


def test_only_picking_one_cell_is_taken_for_thinking_that_the_cell_is_forced():
    named = [mark(CELLS, EMPTY_CELLS[:count]).confusion for count in range(1, 9)]
    assert named == ["cell-forced", "", "", "", "", "", "", ""]
    assert str(mark(CELLS, EMPTY_CELLS[:7]).why) == (
        "O played cell 5, the centre cell, so X must answer in block E, the centre block."
        " You have missed a cell. Look at E9: it is empty, so it is allowed too."
    )
    assert mark(CELLS, "A1").confusion == ""


@pytest.mark.parametrize("answer", [3, "3", [3], (" 3",), "3,"])
def test_a_number_is_an_answer_with_or_without_quotes(answer):
    assert mark(Exercise(id="a", kind="classic-move", goal="win", record="1 5 2 9"), answer).right


def test_a_list_of_answers_may_be_in_small_letters():
    assert mark(CELLS, [cell.lower() for cell in EMPTY_CELLS]).right


@pytest.mark.parametrize(
    ("task", "answer", "complaint"),
    [(WHERE, None, "not NoneType"), ("C", WHERE, "one exercise and then"), ([WHERE], "C", "list")],
)
def test_what_cannot_be_marked_is_named(task, answer, complaint):
    with pytest.raises(InputError, match=complaint):
        mark(task, answer)
