import pytest

import ttt
from ttt.geometry import SYMMETRIES
from ttt.locale import languages
from ttt.ultimate import Game, tips

# X is in A, and O has two in a row in B and one mark in C.
O_IS_CLOSE_IN_B = "E2 B4 D2 B6 F3 C1"
X_HAS_WON_A = "A2 B1 A3 C1 A1 D5"
X_NEEDS_E5 = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9"


def kept(number, record):
    return " ".join(tips.keeping(tips.TIPS[number], Game.from_record(record)))


def test_tip_1_ranks_nothing_below_a_threat_and_a_threat_below_a_block():
    game = Game.from_record(O_IS_CLOSE_IN_B)
    assert [tips.leave_least(game, move) for move in ("A7", "A3", "A2")] == [0, 1, 2]
    assert kept(1, O_IS_CLOSE_IN_B) == "A1 A4 A5 A6 A7 A8 A9"


def test_tip_2_forbids_only_the_block_that_the_opponent_can_win():
    assert kept(2, O_IS_CLOSE_IN_B) == "A1 A3 A4 A5 A6 A7 A8 A9"


def test_giving_away_the_game_is_worse_than_giving_away_a_block():
    game = Game.from_record(X_NEEDS_E5)
    assert [tips.give_no_block(game, move) for move in ("I5", "I7", "I2")] == [3, 3, 0]
    assert tips.give_no_block(Game.from_record(O_IS_CLOSE_IN_B), "A2") == 2


def test_tip_3_forbids_pointing_at_a_closed_block():
    assert kept(3, X_HAS_WON_A) == "E2 E3 E4 E5 E6 E7 E8 E9"


def test_tip_3_sees_a_block_that_the_move_itself_closes():
    assert tips.broken(Game.from_record("E1 A5 E9 I5"), "E5") == (1, 3)


def test_tip_4_wins_e_first():
    assert kept(4, "E1 A5 E2 B5") == "E3"


def test_tip_4_otherwise_defends_e():
    assert kept(4, "E1 A5 E2 B9 I5") == "E3"


def test_tip_4_does_not_send_the_opponent_to_win_e():
    assert kept(4, "E1 A5 E2") == "B1 B2 B3 B4 B6 B7 B8 B9"


def test_a_move_that_wins_the_game_breaks_no_tip(random_games):
    won = [positions for positions in random_games[:200] if positions[-1].winning_line]
    assert {tips.broken(positions[-2], positions[-1].moves[-1]) for positions in won} == {()}


def test_an_illegal_move_is_refused_and_not_judged():
    with pytest.raises(ttt.IllegalMoveError):
        tips.broken(Game.from_record("E3"), "A1")


def test_the_best_gain_is_what_playing_every_reply_shows(random_games):
    for positions in random_games[:60]:
        for game in positions[:-1]:
            gain, how = tips.best_gain(game)
            replies = {move: game.play(move) for move in game.legal_moves()}
            games = [move for move, after in replies.items() if after.result == game.turn]
            blocks = [
                move for move, after in replies.items() if after.owner(move.block) == game.turn
            ]
            assert (gain == 3, gain >= 2) == (bool(games), bool(blocks))
            assert not blocks or how == (games or blocks)[0]


def test_some_move_keeps_each_tip_however_the_board_is_turned(random_games):
    for positions, symmetry in zip(random_games, SYMMETRIES * 3, strict=False):
        for game in positions[-2::-5]:
            for tip in tips.TIPS.values():
                moves = {move.turned(symmetry) for move in tips.keeping(tip, game)}
                assert moves
                assert moves == set(tips.keeping(tip, game.turned(symmetry)))


@pytest.mark.parametrize(
    ("number", "record", "move", "words"),
    [
        (
            1,
            O_IS_CLOSE_IN_B,
            "A7",
            "A7 sends O to block G. O cannot win a block or even make a threat.",
        ),
        (
            1,
            O_IS_CLOSE_IN_B,
            "A3",
            "A3 sends O to block C. O can make a threat (two in a line) with C2.",
        ),
        (2, O_IS_CLOSE_IN_B, "A2", "A2 sends O to block B. O can win block B with B5."),
        (
            2,
            X_NEEDS_E5,
            "I7",
            "I7 gives X a free choice. X can win block E, and the whole game, with E5.",
        ),
        (3, X_HAS_WON_A, "E1", "After E1, block A is closed, so O gets a free choice."),
        (4, "E1 A5 E2 B5", "E9", "E9 misses the chance to win block E."),
        (4, "E1 A5 E2", "B5", "After B5, X can win block E with one move."),
    ],
)
def test_an_explanation_is_about_that_very_move(number, record, move, words):
    assert str(tips.explain(number, Game.from_record(record), move)) == words


@pytest.mark.parametrize("language", languages())
def test_every_move_can_be_explained_by_every_tip(random_games, language):
    ttt.use_language(language)
    for positions in random_games[:25]:
        for game, move in zip(positions, positions[-1].moves, strict=False):
            assert all(move in str(tips.explain(number, game, move)) for number in tips.TIPS)
