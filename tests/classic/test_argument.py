import pytest

from ttt import classic
from ttt.classic import Game, StrategyError, prove, strategy_o, strategy_x
from ttt.classic.argument import argument
from ttt.classic.tactics import crossings
from ttt.geometry import OPPONENT, Mark

PROOFS = {"X": prove(strategy_x, "X"), "O": prove(strategy_o, "O")}


def closed_cases(player):
    steps = argument(PROOFS[player].cases, Mark(player)).walk()
    return {step.cases[-1].game.record: step.closing for step in steps if step.closing}


def test_the_argument_for_x_is_the_chapters():
    assert closed_cases("X") == {
        "5 2 7 3 1": "fork",
        "5 1 9 2 3": "fork",
        "5 1 9 3 2": "safe",
        "5 1 9 6 7": "fork",
    }


def test_the_argument_for_o_is_the_chapters():
    assert closed_cases("O") == {
        "1 5 2 3 7 4": "safe",
        "1 5 3 2 8 4 6 9": "safe",
        "1 5 3 2 8 7": "safe",
        "1 5 6 9": "safe",
        "1 5 9 2 8 7": "safe",
        "2 5 1 3 7 4": "safe",
        "2 5 4 1 9 3": "safe",
        "2 5 4 1 9 6": "safe",
        "2 5 7 3": "safe",
        "2 5 8 1 9 7": "fork",
        "5 1 2 8 3 7": "fork",
        "5 1 2 8 4 6": "safe",
        "5 1 2 8 6 4 7 3": "safe",
        "5 1 2 8 7 3": "safe",
        "5 1 2 8 9 3": "safe",
        "5 1 2 8 9 7 4 6": "safe",
        "5 1 3 7 4 6": "safe",
        "5 1 6 4 7 3 2 8": "safe",
        "5 1 9 3 2 8": "safe",
    }


def test_with_no_threat_and_no_crossing_the_priority_rules_alone_never_lose():
    """The reason that the chapter gives for closing a case holds in every position."""
    games, seen, checked = [Game()], set(), 0
    while games:
        game = games.pop()
        if game.grid in seen or game.result:
            continue
        seen.add(game.grid)
        games += map(game.play, game.legal_moves())
        if not classic.win(game) and not crossings(game, game.turn):
            checked += 1
            assert prove(classic.priority_rules, OPPONENT[game.turn], game).losses == 0, game
    assert checked > 500


def test_open_lines_that_cross_in_a_taken_cell_give_no_fork():
    assert crossings(Game.from_record("1 5"), Mark.X) == (3, 7, 9)
    assert crossings(Game.from_record("1 5 6 9"), Mark.X) == ()


def test_a_part_of_a_proof_may_be_taken_in_any_view_but_only_along_the_strategy():
    assert PROOFS["X"].case("5 9 1 2").tally == (6, 0, 0)
    with pytest.raises(StrategyError, match="Move 3, in cell 2, does not follow the strategy"):
        PROOFS["X"].case("5 1 2")
