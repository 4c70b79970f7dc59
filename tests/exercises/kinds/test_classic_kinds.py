import pytest

import ttt
from ttt.exercises import Exercise, bank, mark
from ttt.exercises.marking import right_answers
from ttt.geometry import SYMMETRIES


def task(kind, record, **fields):
    return Exercise(id="try", kind=f"classic-{kind}", record=record, **fields).task


def answers(task):
    return [" ".join(answer) for answer in right_answers(task)]


@pytest.mark.parametrize(
    ("kind", "record", "fields", "right"),
    [
        ("move", "5 2 7 3 1 6", {"goal": "win"}, ["4", "9"]),
        ("move", "5 1 3", {"goal": "block"}, ["7"]),
        ("move", "1 2 5 9", {"goal": "fork"}, ["4", "7"]),
        ("move", "5 1 9 2", {"goal": "fork"}, ["3"]),
        ("move", "1 5 9", {"goal": "safe"}, ["2", "4", "6", "8"]),
        ("crossings", "1 5", {}, ["3 7 9"]),
        ("same", "1 2", {"options": [{"record": r} for r in ("1 4", "2 1", "9 6")]}, ["1 3"]),
        ("case", "5 2", {}, ["7 1", "9 3"]),
        ("beat", "1 5", {"against": "centre-and-corners"}, ["8 7", "9 7"]),
    ],
)
def test_every_right_answer_is_found(kind, record, fields, right):
    assert answers(task(kind, record, **fields)) == right


@pytest.mark.parametrize(
    ("record", "title"),
    [("5 1", "Far corner"), ("5 2 7 1", "Win"), ("1 5 9", "Side"), ("2 5 1", "Defend")],
)
def test_the_clause_that_applies_is_the_first_with_a_move(record, title):
    asked = task("clause", record)
    assert [asked["options"][int(a) - 1]["text"] for a in answers(asked)] == [title]


@pytest.mark.parametrize(
    ("kind", "record", "fields", "answer", "why"),
    [
        ("move", "1 4 2 5", {"goal": "win"}, "6", "not need to defend. You can win first"),
        ("move", "5 1 9 2", {"goal": "fork"}, "7", "O has a threat too, and gets to move first"),
        (
            "move",
            "1 5 9",
            {"goal": "safe"},
            "3",
            "a fork. Then X wins, like this: 7, 4, 8.",
        ),
        ("move", "5 1 3", {"goal": "block"}, "5", "Cell 5 is already taken."),
        ("clause", "5 2 7 1", {}, "2", "a clause higher up the list also fits"),
        ("case", "5 2", {}, "1", "Use the clause “Far corner”"),
        ("beat", "1 5", {"against": "centre-and-corners"}, "9 8", "O wins, with cells 3, 5 and 7"),
    ],
)
def test_a_wrong_answer_gets_a_reason_about_that_very_move(kind, record, fields, answer, why):
    marking = mark(task(kind, record, **fields), answer)
    assert not marking.right
    assert why in str(marking.why)


@pytest.mark.parametrize(
    ("kind", "record", "fields", "why"),
    [
        ("move", "5 1", {"goal": "win"}, "cannot be solved"),
        ("move", "5 2 7 3 1", {"goal": "block"}, "cannot be solved"),
        ("move", "", {"goal": "safe"}, "cannot be failed"),
        ("move", "1 4 2 5", {"goal": "block"}, "X can win at once"),
        ("move", "1 4 2 5 3", {"goal": "win"}, "already over"),
        ("move", "5 5", {"goal": "win"}, "already taken"),
        ("case", "1 5", {}, "Move 1, in cell 1, does not follow the strategy"),
        ("clause", "1 2 3", {}, "Move 2, in cell 2, does not follow the strategy"),
        ("crossings", "1 5 6 9", {}, "cannot be solved"),
        ("beat", "5", {"against": "centre-and-corners"}, "cannot be solved"),
    ],
)
def test_an_exercise_that_teaches_nothing_true_is_refused(kind, record, fields, why):
    with pytest.raises(ttt.InputError, match=why):
        task(kind, record, **fields)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_turned_case_has_the_turned_answers(symmetry):
    exercise = Exercise(id="try", kind="classic-case", record="5 1")
    expected = [" ".join(str(symmetry[cell - 1]) for cell in (9, 2))]
    assert answers(exercise.turned(symmetry).task) == expected


def test_the_classic_game_has_at_least_twenty_exercises():
    assert len(bank("classic") + bank("proof")) >= 20
