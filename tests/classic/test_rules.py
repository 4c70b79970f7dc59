import copy
import pickle
import random
import subprocess
import sys

import pytest

import ttt
from ttt.classic import Game
from ttt.geometry import SYMMETRIES, turned
from ttt.locale import using_language


def test_x_opens_in_any_cell():
    game = Game()
    assert (game.turn, game.result, game.record) == ("X", None, "")
    assert game.legal_moves() == (1, 2, 3, 4, 5, 6, 7, 8, 9)


def test_a_move_is_a_number_or_its_text_and_leaves_the_old_game_alone():
    game = Game.from_record("5")
    assert game.play(1) == game.play("1") == Game.from_record("5 1")
    assert len({game.play(1), game.play("1"), game.play(2)}) == 2
    assert (game.record, game.turn, game.grid) == ("5", "O", "....X....")
    assert (game.mark_at(5), game.mark_at("1")) == ("X", None)


@pytest.mark.parametrize(
    ("record", "result", "line"),
    [
        ("1 4 2 5 3", "X", (1, 2, 3)),
        ("1 2 3 5 4 8", "O", (2, 5, 8)),
        ("5 1 3 2 7", "X", (3, 5, 7)),
        ("1 2 3 4 5 6 8 7 9", "X", (1, 5, 9)),
        ("5 1 9 3 2 8 4 6 7", "draw", None),
    ],
)
def test_three_in_a_line_win_and_a_full_board_without_them_is_drawn(record, result, line):
    game = Game.from_record(record)
    assert (game.result, game.winning_line, game.legal_moves()) == (result, line, ())


def test_the_winning_three_are_struck_through():
    game = Game.from_record("5 1 3 2 7")
    assert game.scene()["strokes"] == [("X", "3", "7")]
    assert 'data-stroke="X"' in game._repr_svg_()
    assert str(game) == "O O X\n. X .\nX . .\nX wins, with cells 3, 5 and 7."


@pytest.mark.parametrize(
    ("record", "move", "rule", "why"),
    [("5", 5, None, "Cell 5 is already taken"), ("1 4 2 5 3", 6, 5, "The game is over")],
)
def test_a_refused_move_says_why(record, move, rule, why):
    with pytest.raises(ttt.IllegalMoveError, match=why) as refusal:
        Game.from_record(record).play(move)
    assert refusal.value.rule == rule


@pytest.mark.parametrize("move", [0, 10, "E5", "", None, True, 5.0, (5,)])
def test_only_cells_one_to_nine_are_moves(move):
    with pytest.raises(ttt.RecordError, match="a cell from 1 to 9"):
        Game().play(move)


@pytest.mark.parametrize(
    "record",
    [
        "1,5,9",
        "159",
        "\ufeff1 - 5 — 9\r\n",
        "1. 5. 9.",
        "1. 1 5 2. 9",
        "1) 1\n2) 5\n3) 9",
        "X1 O5 X9",
        "x1o5x9",
        "1. Х: 1 О: 5 2. Х: 9",
    ],
)
def test_records_are_read_as_people_type_them(record):
    assert Game.from_record(record).moves == (1, 5, 9)


@pytest.mark.parametrize(
    ("record", "why"),
    [
        ("5 1\n 5", r"Move 3 \(“5”, line 2, column 2\): Cell 5 is already taken"),
        ("5 10", "Move 2.*“10” is not a move"),
        ("E3 C5", "Move 1.*“E3” is not a move"),
        (" " * 10_001, "longer than the limit"),
        (5, "A record is text"),
    ],
    ids=["taken", "ten", "ultimate", "long", "number"],
)
def test_a_bad_record_names_the_move_and_its_place(record, why):
    with pytest.raises(ttt.InputError, match=why):
        Game.from_record(record)


def test_any_text_gives_a_game_or_a_clear_error():
    chance, read, refused = random.Random(4), 0, 0
    for _ in range(3000):
        text = "".join(chance.choices("1234567890  .,):XOх#\n-E٥", k=chance.randrange(12)))
        try:
            game = Game.from_record(text)
        except ttt.InputError:
            refused += 1
        else:
            read += 1
            assert Game.from_record(game.record) == game
    assert min(read, refused) > 500


def test_a_turned_game_is_the_same_game():
    game = Game.from_record("1 2 3 5 4 8")
    assert game.turned(SYMMETRIES[1]).record == "3 6 9 5 2 4"
    for symmetry in SYMMETRIES:
        assert game.turned(symmetry).grid == turned(game.grid, symmetry)
        assert game.turned(symmetry).result == "O"


def test_a_game_is_copied_and_stored_as_its_record():
    game = Game.from_record("5")
    assert copy.deepcopy(game) == pickle.loads(pickle.dumps(game)) == game
    assert len(pickle.dumps(game)) < 200


def test_refusals_speak_russian():
    with using_language("ru"), pytest.raises(ttt.IllegalMoveError, match="Клетка 5 уже занята"):
        Game.from_record("5").play(5)


def test_the_game_needs_only_the_standard_library():
    code = "import sys, ttt.classic; print({'babel', 'ipywidgets', 'sphinx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
