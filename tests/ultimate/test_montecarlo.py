import random

import pytest

from ttt import IllegalMoveError
from ttt.ultimate import Game, match, players, solve

ONLY_E7_WINS = Game.from_record("""
    F9 I6 F7 G6 F3 C8 H5 E4 D8 H2 B4 D4 D6 F1 A8 H1 A3 C1 A7 G2 B9 I1 A1 A2 B1 A9 I3 C9
    I2 B7 G9 I8 H7 G7 G1 A4 D2 B2 B6 F4 D3 C4 D1 A5 E3 C7 G5 E1 A6 F5 E6 F6 E5 E2 B5
""")


def test_the_tree_search_finds_the_win_that_breaks_a_tip():
    assert players.tree_search(ONLY_E7_WINS) == "E7"


def test_the_tree_search_plays_short_endings_perfectly():
    lot = random.Random(0)
    for _ in range(40):
        games = [Game()]
        while not games[-1].result:
            games.append(games[-1].play(lot.choice(games[-1].legal_moves())))
        game = games[-2]
        assert players.tree_search(game) in solve(game).best_moves


@pytest.mark.slow
def test_even_a_short_search_beats_the_greedy_player_and_repeats_with_its_seed():
    def quick(game):
        return players.tree_search(game, simulations=60)

    result = match(quick, players.greedy, 6, progress=False)
    assert result.score > 0.8
    assert result == match(quick, players.greedy, 6, progress=False)


@pytest.mark.slow
def test_playouts_beat_the_greedy_player():
    assert match(players.playouts, players.greedy, 4, progress=False).score > 0.8


def test_a_finished_game_has_no_move_to_search_for():
    record = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7 E5"
    with pytest.raises(IllegalMoveError, match="the game is over"):
        players.tree_search(Game.from_record(record))
