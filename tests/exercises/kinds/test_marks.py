import random

import pytest

from ttt.errors import InputError
from ttt.exercises import Exercise, bank, mark
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.marks import game_from_marks
from ttt.exercises.marking import right_answers
from ttt.geometry import SYMMETRIES
from ttt.ultimate import Game

ROWS = [
    [f"{block}{cell}" for block in blocks for cell in cells]
    for blocks in ("ABC", "DEF", "GHI")
    for cells in ("123", "456", "789")
]


def picture(x, o):
    signs = dict.fromkeys(x.split(), "X") | dict.fromkeys(o.split(), "O")
    return "\n".join("".join(signs.get(cell, ".") for cell in row) for row in ROWS)


def by_marks(game):
    marks = picture(" ".join(game.moves[::2]), " ".join(game.moves[1::2]))
    return {"marks": marks, "last": str(game.moves[-1])}


def test_a_position_needs_no_game_that_leads_to_it():
    marks = picture("E1 E2 A3", "B9 C5 I1")
    exercise = Exercise(id="a", kind="move", goal="win-block", marks=marks, last="c5")
    assert right_answers(exercise.task) == [["E3"]]
    assert mark(exercise.turned(SYMMETRIES[2]), "E7").right


def test_every_position_of_a_real_game_is_accepted_and_has_the_same_moves():
    chance = random.Random(1)
    for _ in range(6):
        game = Game()
        while not game.result:
            game = game.play(chance.choice(game.legal_moves()))
            twin = game_from_marks(Fields(by_marks(game)))
            assert (twin.scene(), twin.legal_moves()) == (game.scene(), game.legal_moves())


def test_the_books_exercises_compile_the_same_from_their_marks():
    for exercise in (one for one in bank("rules") if one._fields.get("record")):
        fields = dict(exercise._fields)
        twin = Exercise(**by_marks(Game(fields.pop("record"))), **fields)
        assert twin.turned(SYMMETRIES[1]).task == exercise.turned(SYMMETRIES[1]).task


def test_a_picture_may_have_rules_russian_letters_and_a_word_processors_dots():
    rows = ["… | … | …"] * 9
    rows[3], rows[1] = "… | ..х | …", "… | … | .0."
    marks = "\r\n".join(["", *rows[:3], "---+---+---", *rows[3:], "  "])
    assert game_from_marks(Fields({"marks": marks, "last": "С5"})) == Game("E3 C5")


@pytest.mark.parametrize(
    ("x", "o", "last", "cause"),
    [
        ("A1 A2", "", "A1", "X has 2 and O has 0"),
        ("E3", "C5", "E3", "O moved last, but “last” is E3"),
        ("E3", "C5", None, "add the field “last”"),
        ("E3", "D5", "D5", "no mark of X’s points at block D"),
        ("A1 A2 A3", "A4 A5 A6", "A4", "block A has lines that no one move"),
        ("A1 A2 A3 A9", "B1 C1 D1", "A9", "block A is won without it"),
        ("A1 A2 A3 B1 B2 B3 C1 C2 C3 H9 I9", "D1 D2 E1 E2 F1 F2 G1 G2 H1 H2", "I9", "is over"),
        ("A1 A2 A3 B1 B2 B3 C1 C2 C3", "D1 D2 E1 E2 F1 F2 G1 G2 H1", "H1", "over without it"),
    ],
)
def test_marks_that_cannot_be_a_position_are_refused_with_the_cause(x, o, last, cause):
    fields = {"marks": picture(x, o)} | ({"last": last} if last else {})
    with pytest.raises(InputError, match=cause):
        Exercise(id="a", kind="judge-result", **fields)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"marks": "." * 81}, "Rows found: 1"),
        ({"marks": picture("", "")[1:]}, "row 1 of “marks” must have nine cells, and has 8"),
        ({"marks": picture("", "") + "?"}, r"row 9 of “marks” has “\?”"),
        ({"marks": picture("", ""), "record": "E3"}, "not both"),
    ],
)
def test_a_misdrawn_picture_is_refused_with_the_place(fields, cause):
    with pytest.raises(InputError, match=cause):
        Exercise(id="a", kind="allowed-blocks", **fields)
