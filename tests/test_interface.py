"""The arguments that a programmer tries first either work or get a clear error."""

import pytest

from ttt import InputError, classic, exercises, ultimate
from ttt.widgets import Board, ClassicBoard, Diagram

GAME = ultimate.Game.from_record("A2 B1 A3 C1 A1")
CLASSIC = classic.Game.from_record("5 2 7 3")


def test_a_list_of_moves_is_a_record():
    assert ultimate.Game.from_record(GAME.moves[:-1]).record == "A2 B1 A3 C1"
    assert classic.Game.from_record([5, 2, 7, 3]) == CLASSIC


def test_blocks_and_players_are_named_in_any_case():
    assert (GAME.owner("a"), GAME.grid("в")) == ("X", "O........")
    assert classic.threats(CLASSIC, "o") == (1,)


def test_a_classic_record_stands_for_its_game():
    assert classic.solve("5 2 7 3") == (1, (1,))
    assert 1 in classic.forks("5 2 7 3")


def test_an_exercise_is_marked_as_its_task_is():
    exercise = exercises.Exercise(id="mine", kind="where-sent", record="E3")
    assert [exercises.mark(exercise, block).right for block in "CE"] == [True, False]


@pytest.mark.parametrize(("board", "game"), [(Board, GAME), (ClassicBoard, CLASSIC)])
def test_a_boards_record_can_be_set_to_a_game(board, game):
    shown = board()
    shown.record = game
    assert shown.game == game


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        (lambda: GAME.owner("Z"), "no cell or block “Z”"),
        (lambda: Diagram("E3", arrows=[("E3", "C")]), "one text"),
        (lambda: ultimate.solve(CLASSIC), "not ttt.classic.Game"),
        (lambda: classic.solve(GAME), "not ttt.ultimate.Game"),
        (lambda: classic.threats(CLASSIC, "me"), "“me”"),
    ],
)
def test_a_wrong_argument_is_named(slip, complaint):
    with pytest.raises(InputError, match=complaint):
        slip()
