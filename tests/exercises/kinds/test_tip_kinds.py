"""The kinds of exercise on the tips: their answers, reasons and refusals."""

import pytest

from ttt import InputError
from ttt.exercises import Exercise, bank, mark
from ttt.exercises.marking import right_answers
from ttt.ultimate import Game

O_IS_CLOSE_IN_B = "E2 B4 D2 B6 F3 C1"
# B9 wins the game, and is no worse for pointing nowhere.
O_WINS_WITH_B9 = "E1 A7 G3 C4 D3 C7 G1 A4 D1 A1 E4 D5 E7 G4 D2 B7 G2 B8 H3 C1 B2"
ONLY_E7_WINS = (
    "F9 I6 F7 G6 F3 C8 H5 E4 D8 H2 B4 D4 D6 F1 A8 H1 A3 C1 A7 G2 B9 I1 A1 A2 B1 A9 I3 C9 "
    "I2 B7 G9 I8 H7 G7 G1 A4 D2 B2 B6 F4 D3 C4 D1 A5 E3 C7 G5 E1 A6 F5 E6 F6 E5 E2 B5"
)


def task(kind, **fields):
    return Exercise(id="test", kind=kind, **fields).task


@pytest.mark.parametrize(
    ("kind", "fields", "expected"),
    [
        ("keep-tip", {"tip": 4, "record": "E1 A5 E2 B5"}, ["E3"]),
        ("keep-tip", {"tip": 3, "record": O_WINS_WITH_B9}, ["B6", "B9"]),
        ("tip-breakers", {"tip": 1, "record": O_IS_CLOSE_IN_B}, ["A2 A3"]),
        ("tip-breakers", {"tip": 2, "record": O_IS_CLOSE_IN_B}, ["A2"]),
        ("tip-exception", {"tip": 3, "record": ONLY_E7_WINS}, ["E7"]),
        ("most-lines", {"player": "X", "scoreboard": "... ... ..."}, ["E"]),
        ("most-lines", {"player": "O", "scoreboard": "... .X. ..."}, ["A", "C", "G", "I"]),
        ("most-lines", {"player": "X", "scoreboard": ".=. .O. X.."}, ["I"]),
    ],
)
def test_every_right_answer_is_computed(kind, fields, expected):
    assert [" ".join(answer) for answer in right_answers(task(kind, **fields))] == expected


def test_a_move_that_gives_a_block_away_is_shown_the_reply():
    marking = mark(task("keep-tip", tip=2, record=O_IS_CLOSE_IN_B), "A2")
    assert str(marking.why) == "A2 sends O to block B. O can win block B with B5."
    assert marking.scene["marks"]["B"] == "O"


def test_a_pick_too_many_or_too_few_is_named():
    made = task("tip-breakers", tip=1, record=O_IS_CLOSE_IN_B)
    assert "Look at A3. A3 sends" in str(mark(made, ["A2"]).why)
    assert "A7 does not belong in the answer." in str(mark(made, ["A2", "A3", "A7"]).why)


def test_every_wrong_move_in_the_chapter_gets_a_reason_that_names_it():
    for exercise in bank("tips"):
        if exercise.task["shape"] == "one" and exercise.task["control"] == "cell":
            for move in Game.from_record(exercise._fields["record"]).legal_moves():
                assert move in str(mark(exercise.task, move).why), exercise.id


@pytest.mark.parametrize(
    ("kind", "fields", "complaint"),
    [
        ("keep-tip", {"tip": 5, "record": "E3"}, "must be from 1 to 4"),
        ("keep-tip", {"tip": 2, "record": "E3"}, "cannot be failed"),
        ("tip-breakers", {"tip": 2, "record": "E3"}, "cannot be solved"),
        ("tip-exception", {"tip": 3, "record": f"{ONLY_E7_WINS} E7"}, "no exception to tip 3"),
        ("most-lines", {"player": "X", "scoreboard": "XXX ... ..."}, "already over"),
        ("most-lines", {"player": "X", "scoreboard": "O.. .O. ..="}, "cannot be failed"),
    ],
)
def test_an_unsound_exercise_is_refused(kind, fields, complaint):
    with pytest.raises(InputError, match=complaint):
        task(kind, **fields)
