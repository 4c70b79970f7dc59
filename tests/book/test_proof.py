"""The cases of the proof, and the forks of the chapters around it, end as the text says."""

import pytest

from ttt import classic, ultimate
from ttt.classic.argument import argument
from ttt.classic.tactics import open_lines, threats

PROOFS = {"X": classic.prove(classic.strategy_x, "X"), "O": classic.prove(classic.strategy_o, "O")}


def case(player, record):
    return argument(PROOFS[player].case(record), player)


@pytest.mark.parametrize(
    ("start", "end"),
    [("5 2", "5 2 7 3 1"), ("5 1 9 2", "5 1 9 2 3"), ("5 1 9 6", "5 1 9 6 7")],
)
def test_three_cases_end_in_a_fork_for_x(start, end):
    step = case("X", start)
    assert (step.cases[-1].game.record, step.closing) == (end, "fork")


@pytest.mark.parametrize(
    ("player", "start", "end", "lines"),
    [
        ("X", "5 1 9 3", "5 1 9 3 2", [(1, 4, 7)]),
        ("O", "1 5 2", "1 5 2 3 7 4", [(7, 8, 9)]),
        ("O", "1 5 6", "1 5 6 9", [(1, 2, 3), (1, 4, 7)]),
        ("O", "1 5 9", "1 5 9 2 8 7", [(3, 6, 9)]),
    ],
)
def test_a_worked_draw_leaves_the_opponent_the_lines_named(player, start, end, lines):
    game = case(player, start).cases[-1].game
    assert (game.record, list(open_lines(game, game.turn))) == (end, lines)
    assert game.turn != player


def test_after_a_side_opening_only_the_opposite_side_loses_for_x():
    endings = {step.cases[0].cells: step.closing for step in case("O", "2 5").splits}
    assert [cells for cells, closing in endings.items() if closing == "fork"] == [(8,)]


def test_the_same_fork_wins_on_one_board_and_waits_on_nine():
    assert threats(classic.Game.from_record("5 2 7 3 1"), "X") == (4, 9)
    game = ultimate.Game.from_record("E5 E2 B5 E3 C6 F5 E7 G5 E1")
    assert game.grid("E") == "XOO.X.X.."
    assert [move for move in game.legal_moves() if "E" in game.play(move).allowed_blocks] == ["A5"]
