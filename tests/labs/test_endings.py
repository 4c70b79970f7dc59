"""The games at the end of each lab."""

import pytest

from ttt import InputError, labs
from ttt.labs.solutions import player, proof, rules
from ttt.ultimate import Game, players
from ttt.widgets import BeatStrategy

WON_BY_X = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7 E5"


def refereed(**own):
    names = ("whose_turn", "scoreboard_of", "legal_moves", "game_result")
    return labs.referee(**{name: getattr(rules, name) for name in names} | own)


def test_the_learners_rules_referee_a_whole_game():
    board = refereed()
    for move in ["C3", "A1"]:
        board.press(move)
    assert board._view["trouble"] == "Your legal_moves does not allow A1."
    for move in WON_BY_X.split()[1:]:
        board.press(move)
    assert board._view["status"] == "Your code says that X has won."
    assert board._view["scene"]["marks"] == Game.from_record(WON_BY_X).scene()["marks"]
    board.press("undo")
    assert (board._view["status"], board._view["scene"]["open"]) == ("X to move.", [*"BDEFHI"])
    for button in ("restart", "undo"):
        board.press(button)
        assert board._view["scene"]["marks"] == {}


def test_the_board_follows_wrong_rules_too_and_outlives_their_errors():
    board = refereed(whose_turn=lambda moves: "OO"[len(moves)])
    board.press("E5")
    board.press("E1")
    assert board._view["scene"]["marks"] == {"E5": "O"}
    assert "IndexError" in board._view["trouble"]


def test_a_player_answers_each_move_and_undo_takes_back_both():
    board = labs.play(lambda game: game.legal_moves()[0]).board
    board.record = "E3"
    board.record += " A5"
    assert board.record == "E3 C1 A5 E1"
    board.record = "E3 C1 A5"
    assert board.record == "E3 C1"


def test_a_players_illegal_move_is_explained_under_the_board():
    duel = labs.play(lambda game: "C1")
    duel.board.record = "E5"
    assert "Rule 2" in duel.trouble.value


def test_a_strategy_can_be_played_against_once_it_passes():
    def my_strategy(game):
        return game.legal_moves()[0]

    assert not labs.play(my_strategy).passed

    def my_strategy(game):
        return proof.my_strategy(game)[0]

    assert isinstance(labs.play(my_strategy), BeatStrategy)


def test_a_climb_stops_at_the_first_opponent_not_beaten_and_keeps_the_lost_games():
    climb = labs.climb(players.tip_3, games=30)
    assert [match.names[1] for match in climb.matches] == ["random", "greedy"]
    assert repr(climb).endswith("Opponents beaten: 1 of 5. The one to beat next is greedy.")
    assert len(climb.lost_games) == sum(match.losses for match in climb.matches) > 0


def test_the_same_seed_gives_the_same_climb():
    climbs = [labs.climb(Game.legal_moves, games=4, seed=seed) for seed in (1, 1, 2)]
    assert climbs[0] == climbs[1] != climbs[2]


def test_a_climb_reports_the_position_where_the_player_broke_a_rule():
    assert "E5 is not allowed" in repr(labs.climb(lambda game: "E5"))
    with pytest.raises(InputError, match="from 1 to 1000, not 0"):
        labs.climb(player.tips_player, games=0)
