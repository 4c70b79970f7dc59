import pytest

from ttt import classic
from ttt.classic import Game, Strategy, strategy_o, strategy_x


@pytest.mark.parametrize(
    ("strategy", "record", "clause", "cells"),
    [
        (strategy_x, "", "centre", (5,)),
        (strategy_x, "5 1", "far_corner", (9,)),
        (strategy_x, "5 2", "far_corner", (7, 9)),
        (strategy_x, "5 1 9 6", "far_corner", (7,)),
        (strategy_x, "5 1 9 2", "block", (3,)),
        (strategy_x, "5 2 7 1", "win", (3,)),
        (strategy_x, "5 1 9 3 2 8 7 4", "any_cell", (6,)),
        (strategy_o, "5", "corners", (1, 3, 7, 9)),
        (strategy_o, "5 1 9", "corners", (3, 7)),
        (strategy_o, "5 1 2 8 9", "corners", (3, 7)),
        (strategy_o, "5 1 2", "block", (8,)),
        (strategy_o, "1", "centre", (5,)),
        (strategy_o, "1 5 6", "opposite_first", (9,)),
        (strategy_o, "1 5 9", "any_side", (2, 4, 6, 8)),
        (strategy_o, "1 5 3 2 8", "any_cell", (4, 6, 7, 9)),
        (strategy_o, "2", "centre", (5,)),
        (strategy_o, "2 5 7", "opposite_second", (3,)),
        (strategy_o, "2 5 8", "any_corner", (1, 3, 7, 9)),
        (strategy_o, "2 5 4", "corner_between", (1,)),
        (strategy_o, "2 5 1 3 4", "win", (7,)),
        (strategy_o, "1 4 2 5 3", None, ()),
    ],
)
def test_a_strategy_gives_every_move_it_allows_and_names_its_clause(
    strategy, record, clause, cells
):
    game = Game.from_record(record)
    assert (strategy.clause(game), strategy(game)) == (clause, cells)


def test_winning_comes_before_blocking():
    game = Game.from_record("1 4 2 5")
    assert (classic.win(game), classic.block(game)) == ((3,), (6,))
    assert classic.priority_rules(game) == (3,)


def test_a_readers_clause_may_give_one_move_several_or_none():
    def silent(game):
        return None

    def middle(game):
        return "5" if 5 in game.legal_moves() else []

    mine = Strategy(silent, middle, lambda game: iter([9, 1, 9]))
    assert (mine(Game()), mine.clause(Game())) == ((5,), "middle")
    assert mine(Game().play(5)) == (1, 9)
    assert repr(mine) == "Strategy(silent, middle, <lambda>)"


def test_a_fork_is_two_threats_at_once():
    game = Game.from_record("5 1 9 2")
    assert classic.forks(game) == (3, 6, 7)
    assert classic.threats(game.play(3), "X") == (6, 7)
    assert classic.threats(game, "O") == (3,)
