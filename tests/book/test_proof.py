"""The cases of the proof end as the text says. The chapter itself asserts its general claims."""

import pytest

from ttt import classic
from ttt.classic.argument import argument
from ttt.classic.tactics import crossings, open_lines, threats

BOTTOM_ROW, RIGHT_COLUMN = (7, 8, 9), (3, 6, 9)
PROOFS = {"X": classic.prove(classic.strategy_x, "X"), "O": classic.prove(classic.strategy_o, "O")}


def case(player, record):
    return argument(PROOFS[player].case(record), player)


@pytest.mark.parametrize(
    ("start", "end", "cells"),
    [
        ("5 2", "5 2 7 3 1", (4, 9)),
        ("5 1 9 2", "5 1 9 2 3", (6, 7)),
        ("5 1 9 6", "5 1 9 6 7", (3, 8)),
    ],
)
def test_three_cases_end_in_a_fork_for_x(start, end, cells):
    step = case("X", start)
    game = step.cases[-1].game
    assert (game.record, step.closing, threats(game, "X")) == (end, "fork", cells)


@pytest.mark.parametrize(
    ("player", "start", "end", "lines"),
    [
        ("X", "5 1 9 3", "5 1 9 3 2", [(1, 4, 7)]),
        ("O", "1 5 2", "1 5 2 3 7 4", [(7, 8, 9)]),
        ("O", "1 5 6", "1 5 6 9", [(1, 2, 3), (1, 4, 7)]),
        ("O", "1 5 9", "1 5 9 2 8 7", [(3, 6, 9)]),
        ("O", "1 5 3 2 8 7", "1 5 3 2 8 7", [(3, 6, 9)]),
        ("O", "1 5 3 2 8 4", "1 5 3 2 8 4 6 9", []),
        ("O", "2 5 1", "2 5 1 3 7 4", [(7, 8, 9)]),
        ("O", "2 5 7", "2 5 7 3", [(7, 8, 9), (1, 4, 7)]),
    ],
)
def test_a_worked_draw_leaves_the_opponent_the_lines_named(player, start, end, lines):
    game = case(player, start).cases[-1].game
    assert (game.record, list(open_lines(game, game.turn))) == (end, lines)
    assert game.turn != player


def test_after_a_side_opening_only_the_opposite_side_loses_for_x():
    endings = {step.cases[0].cells: step.closing for step in case("O", "2 5").splits}
    assert [cells for cells, closing in endings.items() if closing == "fork"] == [(8,)]


def test_after_two_neighbouring_sides_the_lines_left_to_x_cross_in_a_taken_cell():
    game = case("O", "2 5 4").cases[-1].game
    assert (game.record, open_lines(game, "X")) == ("2 5 4 1 9", [BOTTOM_ROW, RIGHT_COLUMN])
    assert (crossings(game, "X"), threats(game, "X")) == ((), ())


def test_after_three_in_the_corner_o_must_defend_and_only_then_may_take_any_cell():
    clauses = [classic.strategy_o.clause(record) for record in ("1 5 3", "1 5 3 2 8")]
    assert (classic.strategy_o("1 5 3"), clauses) == ((2,), ["block", "any_cell"])


def test_after_the_centre_and_a_corner_x_has_just_two_lines_along_the_edge():
    lines = open_lines(classic.Game("5 1"), "X")
    assert [line for line in lines if 5 not in line] == [BOTTOM_ROW, RIGHT_COLUMN]


def test_in_the_nine_cases_of_the_centre_o_spoils_both_those_lines_or_forks_first():
    ends = {s.cases[-1].game: s.closing for s in case("O", "5 1").walk() if s.closing}
    assert {game.record: closing for game, closing in ends.items()} == {
        "5 1 3 7 4 6": "safe",
        "5 1 6 4 7 3 2 8": "safe",
        "5 1 9 3 2 8": "safe",
        "5 1 2 8 4 6": "safe",
        "5 1 2 8 7 3": "safe",
        "5 1 2 8 6 4 7 3": "safe",
        "5 1 2 8 9 3": "safe",
        "5 1 2 8 9 7 4 6": "safe",
        "5 1 2 8 3 7": "fork",
    }
    for game in (game for game, closing in ends.items() if closing == "safe"):
        assert {BOTTOM_ROW, RIGHT_COLUMN}.isdisjoint(open_lines(game, "X"))
