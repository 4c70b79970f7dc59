"""The arguments that a programmer tries first either work or get a clear error."""

import pytest

from ttt import InputError, classic, crossword, exercises, ultimate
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
    assert classic.Game("5 2 7 3") == classic.Game([5, 2, 7, 3]) == CLASSIC
    assert (classic.strategy_x("5 2"), classic.strategy_x.clause("5 2")) == ((7, 9), "far_corner")
    assert (classic.win("1 5 2 9"), classic.block("1 5 2")) == ((3,), (3,))
    assert classic.any_cell("1 5 2 9 8") == (3, 4, 6, 7)


def test_a_strategy_takes_its_clauses_in_a_list_too():
    assert classic.Strategy([classic.win, classic.block]).clause("1 5 2") == "block"


def test_a_crossword_is_checked_from_its_text_or_its_file(tmp_path):
    (tmp_path / "mine.txt").write_text("CAT\nA.O\nRAP", "utf-8")
    sources = ["CAT\nA.O\nRAP", tmp_path / "mine.txt", str(tmp_path / "mine.txt")]
    assert [len(crossword.check(source)) for source in sources] == [4, 4, 4]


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
        (lambda: classic.Game("5 5"), "Move 2.*already taken"),
        (lambda: classic.Strategy("win", "block"), "a function that takes a game, not str"),
        (lambda: classic.Strategy([classic.win(CLASSIC)]), "without brackets"),
        (lambda: classic.strategy_x(GAME), "not ttt.ultimate.Game"),
        (lambda: exercises.load(["mine.toml"]), "name of a file of exercises, not list"),
        (lambda: crossword.check(None), "not NoneType"),
        (lambda: crossword.check("nowhere.ipuz"), "nowhere.ipuz"),
        (lambda: crossword.parse("mine.txt"), "Use crossword.read"),
        (lambda: crossword.parse(["CAT"]), "not list"),
        (lambda: crossword.read("CAT\nA.O"), "Use crossword.parse"),
        (lambda: crossword.fold(3), "not int"),
    ],
)
def test_a_wrong_argument_is_named(slip, complaint):
    with pytest.raises(InputError, match=complaint):
        slip()
