"""The trick by which X always wins if a won block stays open."""

import pytest

import ttt
from ttt.ultimate import Game, trick

E_IS_FULL = "E5 E1 A5 E2 B5 E3 C5 E4 D5 E7 G5 E8 H5 E9 I5 E6"


@pytest.mark.slow
def test_x_wins_against_every_defence_in_29_to_43_moves():
    proof = trick.prove()
    assert (proof.positions, proof.shortest, proof.longest) == (46_153, 29, 43)
    assert proof.wins == proof.games == 602_430_151_680


def test_the_check_finds_the_game_in_which_a_flawed_trick_lets_o_out(monkeypatch):
    monkeypatch.setattr(trick, "opposite", lambda block: "A" if block == "B" else "B")
    with pytest.raises(AssertionError, match="O gets away in the game E5 E1 A5"):
        trick.prove.__wrapped__()


@pytest.mark.parametrize(
    ("record", "move"),
    [
        ("", "E5"),
        ("E5 E7", "G5"),
        (E_IS_FULL, "F6"),
        (f"{E_IS_FULL} F6 F1", "A6"),
        (f"{E_IS_FULL} F6 F5", "D6"),
        (f"{E_IS_FULL} F6 F4 D6 F5", "D4"),
    ],
)
def test_x_takes_centres_and_then_points_at_the_target_or_the_opposite_block(record, move):
    assert trick.move(Game(record, rules=trick.RULES)) == move


def test_with_rule_4_o_wins_e_at_move_6_and_then_chooses_freely():
    game = trick.quickest_break()
    assert game == Game("E5 E1 A5 E2 B5 E3 C5")
    assert (game.owner("E"), game.turn, game.forced_block) == ("O", "O", None)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("E5 E1 A1 A2", "Move 3, A1, is not part of the trick"),
        ("E5 E1 A5 E2 B5 E3 C5 A1", "Move 8, A1, is not part of the trick"),
        ("E5", "X has no move to make"),
    ],
)
def test_the_trick_has_no_move_for_a_game_that_is_not_its_own(record, words):
    with pytest.raises(ttt.InputError, match=words):
        trick.move(Game(record))
