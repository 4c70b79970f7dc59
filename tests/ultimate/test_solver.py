import random

import pytest

import ttt
from ttt.ultimate import Game, bitboards, search, solve
from ttt.ultimate.notation import MOVES

ONLY_E7 = """F9 I6 F7 G6 F3 C8 H5 E4 D8 H2 B4 D4 D6 F1 A8 H1 A3 C1 A7 G2 B9 I1 A1 A2 B1 A9 I3 C9
    I2 B7 G9 I8 H7 G7 G1 A4 D2 B2 B6 F4 D3 C4 D1 A5 E3 C7 G5 E1 A6 F5 E6 F6 E5 E2 B5"""
WIN_IN_ONE = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
LOST = "I6 F9 I4 D9 I5 E9 D4 D1 A6 F7 G6 F8 H6 C9 D6 B9 D5 E8 H5 E7 G5 C7 G4 B7 A5 B8 H2 C8 H3"


def minimax(game, turns=81):
    """The value by the readable rules, with no pruning but for a win already found."""
    if game.result or not turns:
        return -1 if game.result in ("X", "O") else 0
    best = -1
    for move in game.legal_moves():
        best = max(best, -minimax(game.play(move), turns - 1))
        if best == 1:
            break
    return best


def by_minimax(game, turns=81):
    values = {move: -minimax(game.play(move), turns - 1) for move in game.legal_moves()}
    best = max(values.values())
    return best, tuple(move for move in values if values[move] == best)


def without_marks(position):
    return [
        bits for n, bits in enumerate(position) if n not in (bitboards.MARKS, bitboards.THEIR_MARKS)
    ]


def test_the_one_winning_move_may_hand_over_a_free_choice():
    game = Game.from_record(ONLY_E7)
    solution = solve(game)
    assert (solution.value, solution.best_moves) == (1, ("E7",))
    assert game.play("E7").forced_block is None


def test_values_and_best_moves_equal_those_of_plain_minimax(endgames):
    values = set()
    for game in endgames(100, 5) + endgames(100, 7) + endgames(40, 9):
        solution = solve(game)
        assert (solution.value, solution.best_moves) == by_minimax(game), game.record
        values.add(solution.value)
    assert values == {1, 0, -1}


@pytest.mark.parametrize(("within", "count", "empty"), [(1, 400, 16), (2, 150, 13), (3, 40, 11)])
def test_results_within_a_few_moves_equal_those_of_plain_minimax(endgames, within, count, empty):
    values = set()
    for game in endgames(count, empty):
        solution = solve(game, within=within)
        assert (solution.value, solution.best_moves) == by_minimax(game, 2 * within), game.record
        assert len(solution.best_line) <= 2 * within
        values.add(solution.value)
    assert values == {1, 0, -1}


def test_a_best_line_is_made_of_best_moves_and_ends_as_the_value_says(endgames):
    for start in endgames(60, 14):
        solution, game = solve(start), start
        for move in solution.best_line:
            assert move in solve(game).best_moves
            game = game.play(move)
        assert game.result
        assert {start.turn: 1, "draw": 0}.get(game.result, -1) == solution.value


def test_in_a_best_line_the_winner_hurries_and_the_loser_holds_out(endgames):
    lengths = set()
    for game in endgames(300, 12):
        moves = next((n for n in (1, 2, 3) if solve(game, within=n).value), None)
        if moves:
            solution = solve(game)
            assert len(solution.best_line) == 2 * moves - (solution.value == 1)
            lengths.add(len(solution.best_line))
    assert lengths == {1, 2, 3, 4, 5, 6}


def test_a_quick_win_is_found_on_a_nearly_empty_board():
    solution = solve(Game.from_record(WIN_IN_ONE), within=1)
    assert (solution.value, solution.best_moves, solution.best_line) == (1, ("E5",), ("E5",))


def test_in_a_lost_game_every_move_is_a_best_move():
    game = Game.from_record(LOST)
    assert (solve(game).value, solve(game).best_moves) == (-1, game.legal_moves())


def test_a_finished_game_has_a_value_and_no_moves(random_games):
    found = {(g[-1].result, solve(g[-1]).value, solve(g[-1]).best_moves) for g in random_games[:50]}
    assert found == {("X", -1, ()), ("O", -1, ()), ("draw", 0, ())}


def test_past_its_budget_the_solver_says_that_it_does_not_know():
    assert solve(Game(), budget=5000) == ttt.ultimate.Solution(None, (), (), 5000)


def test_one_position_short_of_enough_gives_no_guess():
    game = Game.from_record(ONLY_E7)
    enough = solve(game).positions
    assert solve(game, enough) == solve(game)
    assert solve(game, enough - 1).value is None


def test_a_full_table_changes_no_answer(endgames, monkeypatch):
    games = endgames(20, 14)
    expected = [solve(game).best_moves for game in games]
    monkeypatch.setattr(search, "TABLE_LIMIT", 5)
    assert [solve(game).best_moves for game in games] == expected


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "E3 C5"}, "not str"),
        ({"game": Game(), "budget": 0}, "budget must be a whole number, 1 or more, not 0"),
        ({"game": Game(), "budget": None}, "budget must be a whole number"),
        ({"game": Game(), "within": "2"}, "within must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(arguments, words):
    with pytest.raises(ttt.InputError, match=words):
        solve(**arguments)


@pytest.mark.slow
def test_the_bitboards_follow_the_readable_rules_through_thousands_of_games(random_games):
    names, rng = list(MOVES), random.Random(2)
    for positions in random_games:
        position = bitboards.position_of(Game())
        for game, move in zip(positions, positions[-1].moves, strict=False):
            assert tuple(names[m] for m in bitboards.legal_moves(position)) == game.legal_moves()
            assert not bitboards.HAS_LINE[position[bitboards.THEIR_WON]]
            if rng.random() < 0.05:
                assert without_marks(position) == without_marks(bitboards.position_of(game))
            position = bitboards.play(position, names.index(move))
        won = bitboards.HAS_LINE[position[bitboards.THEIR_WON]]
        assert won == (positions[-1].result != "draw")
        assert won or not position[bitboards.ALLOWED]
