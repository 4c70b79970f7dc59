"""The kinds of exercise on the Ultimate board: their answers, reasons and refusals."""

import pytest

from ttt import InputError
from ttt.exercises import Exercise, mark
from ttt.exercises.marking import right_answers, solution

A_WON = "A2 B1 A3 C1 A1"
E_CLOSES_ITSELF = "E1 A5 E9 I5 E5"
WIN_IN_ONE = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
WIN_IN_TWO = "H3 C4 D5 E8 H5 E2 B1 A2 B5 E5 B9 I4 D3 C6 F1 A8 H7 G4 D7 G6 F5 A5 F9 I6 C3"
WIN_IN_THREE = "F3 C6 F6 F5 E3 C5 E6 F8 H7 G5 E9 I6 F9 I5 H9 I4 D3 C4 D7 G8 H8 G2"
DRAW_TO_HOLD = (
    "C5 E3 C7 G3 C3 G6 F5 E1 A5 E2 B7 G9 I7 I1 A7 I9 I5 I3 A3 I6 F7 B9 F3 B3 D5 B6 D9 D4"
    " D1 H2 H5 H1"
)


def task(kind, **fields):
    return Exercise(id="test", kind=kind, **fields).task


def answers(kind, **fields):
    """The right answers as text, with options by their words."""
    made = task(kind, **fields)
    words = {str(number): option["text"] for number, option in enumerate(made["options"], 1)}
    return [" ".join(words.get(pick, pick) for pick in answer) for answer in right_answers(made)]


@pytest.mark.parametrize(
    ("kind", "fields", "expected"),
    [
        ("allowed-blocks", {}, ["A B C D E F G H I"]),
        ("allowed-blocks", {"record": E_CLOSES_ITSELF}, ["A B C D F G H I"]),
        ("who-chooses", {"record": "E3"}, ["O must answer in block C"]),
        ("who-chooses", {"record": A_WON}, ["O plays in any open block"]),
        ("move", {"goal": "cell", "target": "h6"}, ["H6"]),
        ("move", {"goal": "send", "record": "E3", "target": "A"}, ["C1"]),
        ("move", {"goal": "free-choice", "record": "A2 B1 A3 C1"}, ["A1"]),
        ("move", {"goal": "win-block", "record": "G3 C7 G9 I7 G1 A8 H7 G5 E2 B7"}, ["G2", "G6"]),
        ("move", {"goal": "win-game", "record": WIN_IN_ONE}, ["E5"]),
        ("move", {"goal": "best", "record": DRAW_TO_HOLD}, ["H3"]),
        ("line", {"goal": "win", "record": WIN_IN_TWO}, ["C5 G5"]),
        ("line", {"goal": "win", "moves": 3, "record": WIN_IN_THREE}, ["B2 A2 D5"]),
        ("line", {"goal": "draw", "record": DRAW_TO_HOLD}, ["H3 H7"]),
        ("judge-move", {"record": A_WON, "move": "D1"}, ["Yes, it is allowed"]),
        ("judge-move", {"record": A_WON, "move": "B1"}, ["No, that cell is taken"]),
        ("judge-move", {"record": A_WON, "move": "A5"}, ["No, that block is closed (rule 4)"]),
        (
            "judge-move",
            {"record": f"{A_WON} D5", "move": "A5"},
            ["No, it is in the wrong block (rule 2)", "No, that block is closed (rule 4)"],
        ),
        (
            "judge-move",
            {"record": f"{WIN_IN_ONE} E5", "move": "B1"},
            ["No, the game is over (rule 5)"],
        ),
        ("first-illegal", {"moves": "E3 C5 D1 B1"}, ["3. X D1"]),
        ("judge-block", {"record": A_WON, "block": "A"}, ["X has won it"]),
        ("judge-result", {"record": f"{WIN_IN_ONE} E5"}, ["X has won"]),
        ("judge-result", {"scoreboard": "=== X.O ..."}, ["The game goes on"]),
        ("judge-result", {"scoreboard": "XOX XOX OXO"}, ["It is a draw"]),
        ("winning-block", {"scoreboard": "OX. .OX O.=", "player": "O"}, ["C", "D"]),
    ],
)
def test_every_right_answer_is_computed(kind, fields, expected):
    assert answers(kind, **fields) == expected


@pytest.mark.parametrize(
    ("confusion", "kind", "fields", "answer"),
    [
        ("same-block", "move", {"goal": "legal", "record": "E3"}, "E1"),
        ("cell-forced", "allowed-cells", {"record": "E3"}, "C3"),
        ("won-block", "move", {"goal": "legal", "record": A_WON}, "A5"),
        ("own-choice", "who-chooses", {"record": A_WON}, "2"),
        ("drawn-counts", "winning-block", {"scoreboard": "O=. X.. =XO", "player": "O"}, "C"),
        ("most-blocks", "judge-result", {"scoreboard": "XOX XOX OXO"}, "1"),
    ],
)
def test_each_usual_confusion_is_recognised(confusion, kind, fields, answer):
    marking = mark(task(kind, **fields), answer)
    assert (marking.right, marking.confusion) == (False, confusion)


def test_a_losing_move_has_its_refutation_played_to_the_end():
    marking = mark(task("line", goal="draw", record=DRAW_TO_HOLD), "H9")
    assert "Then O wins, like this: H3." in str(marking.why)
    assert (marking.scene["last"], marking.scene["marks"]["H"]) == ("H3", "O")


def test_a_move_that_closes_the_block_it_points_at_says_why_that_block_is_closed():
    why = mark(task("move", goal="free-choice", record="A2 B1 A3 C1"), "A1").why
    assert str(why).startswith(
        "A1 makes three marks in a line and wins block A for X. A1 points at"
    )


def test_a_reveal_counts_the_right_answers_where_they_are_too_many_to_list():
    why = solution(task("move", goal="legal", record=A_WON)).why
    assert str(why).startswith("There are 70 right answers. Take B2, for example. B2 is allowed")


def test_the_picture_of_a_question_does_not_show_what_is_asked():
    assert "A" not in task("judge-block", record=A_WON, block="A")["scene"]["marks"]
    assert task("judge-result", scoreboard="XXX OO. ...")["scene"]["strokes"] == []
    assert task("where-sent", record="E3")["scene"]["open"] == []


@pytest.mark.parametrize(
    ("kind", "fields", "complaint"),
    [
        ("where-sent", {"record": A_WON}, "has a free choice here"),
        ("allowed-cells", {"record": f"{WIN_IN_ONE} E5"}, "already over"),
        ("move", {"goal": "win-game", "record": "E3"}, "cannot be solved"),
        ("move", {"goal": "no-free-choice", "record": "E3"}, "cannot be failed"),
        ("line", {"goal": "win", "record": WIN_IN_ONE}, "a win in fewer moves"),
        ("line", {"goal": "win", "record": WIN_IN_THREE}, "cannot be solved"),
        ("line", {"goal": "draw", "record": WIN_IN_TWO}, "is not a draw"),
        ("first-illegal", {"moves": "E3 C5"}, "cannot be solved"),
        ("judge-result", {"scoreboard": "XXX OOO ..."}, "cannot arise"),
        ("judge-result", {"scoreboard": "XXX"}, "nine signs"),
        ("choice", {"prompt": "?", "options": [{"text": "a", "why": "b"}]}, "cannot be solved"),
    ],
)
def test_an_unsound_exercise_is_refused(kind, fields, complaint):
    with pytest.raises(InputError, match=complaint):
        task(kind, **fields)


def test_after_a_legal_move_is_picked_as_the_first_illegal_one_the_later_moves_stay_drawn():
    made = task("first-illegal", moves="E3 C5 D1 B1")
    (frame,) = made["verdicts"][made["nodes"][0][0]]["frames"]
    shown = made["scene"] | frame
    assert (made["scene"]["marks"] | shown["marks"]) == {"E3": "X", "C5": "O", "D1": "X", "B1": "O"}
    assert shown["notes"] == {"E3": "1", "C5": "2", "D1": "3", "B1": "4"}
