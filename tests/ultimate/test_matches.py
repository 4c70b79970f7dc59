import io
import itertools
import random
import sys
from functools import cache

import pytest

import ttt
from ttt.ultimate import Game, Match, match, players, tips


def first_move(game):
    return game.legal_moves()[0]


def test_the_same_seed_gives_the_same_match_and_another_seed_another():
    def play(seed):
        return match(players.tip_2, players.random, 20, seed=seed)

    assert play(1) == play(1) != play(2)


def test_a_player_who_uses_the_random_module_is_seeded_too_and_leaves_it_as_it_was():
    def dice(game):
        return random.choice(game.legal_moves())

    before = random.getstate()
    assert match(dice, dice, 10) == match(dice, dice, 10)
    assert random.getstate() == before


@pytest.mark.parametrize("pack", [list, set, reversed, lambda moves: [m.lower() for m in moves]])
def test_moves_may_be_offered_in_any_order_or_container(pack):
    result = match(lambda game: pack(game.legal_moves()), players.random, 10)
    assert result.first_loss == match(players.random, players.random, 10).first_loss


def test_the_players_take_turns_to_be_x():
    sides = []

    def watcher(game):
        if len(game.moves) < 2:
            sides.append(game.turn)
        return game.legal_moves()

    match(watcher, players.random, 4)
    assert sides == ["X", "O", "X", "O"]


def test_the_score_is_the_first_players():
    assert match(players.all_tips, players.random, 60).interval[0] > 0.7
    weak = match(players.random, players.all_tips, 60)
    assert (weak.games, weak.interval[1] < 0.3) == (60, True)
    assert weak.first_loss.winning_line


def test_a_draw_is_half_a_point():
    result = Match(("mine", "random"), wins=120, draws=40, losses=40, different_games=200)
    assert repr(result) == (
        "mine against random, 200 games.\n"
        "Won 120, drew 40, lost 40.\n"
        "Score 70% (95% confidence interval: 64–75%)."
    )
    ttt.use_language("ru")
    assert repr(result).startswith("mine против random: 200 партий.")


@pytest.mark.parametrize("games", [10, 200])
@pytest.mark.parametrize("chances", [(0.39, 0.22, 0.39), (0.9, 0.08, 0.02)])
def test_the_interval_holds_the_true_score_about_19_times_in_20(games, chances):
    rng, truth, held = random.Random(0), chances[0] + chances[1] / 2, 0
    for _ in range(1000):
        results = rng.choices("wdl", chances, k=games)
        low, high = Match(("a", "b"), *map(results.count, "wdl"), games).interval
        assert 0 <= low < high <= 1
        held += low <= truth <= high
    assert held >= 930
    assert games < 100 or held <= 985


def test_a_match_that_repeats_one_game_says_so():
    assert "Different games: only 1." in repr(match(first_move, first_move, 10))


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (None, "gave no move"),
        ([], "gave no move"),
        (5, "“5” is not a move"),
        ("E5", "E5 is already taken|Rule 2"),
        (["A1", "I9"], "Rule 2"),
        (itertools.count(), "“0” is not a move"),
    ],
)
def test_a_player_who_misbehaves_is_named_with_the_position(answer, words):
    def mine(game):
        return answer

    with pytest.raises(ttt.InputError, match=words) as caught:
        match(players.random, mine)
    assert str(caught.value).startswith("Player mine, game 1, move ")
    assert "\nThe position was Game.from_record('" in str(caught.value)


def test_an_error_inside_a_player_keeps_its_cause():
    with pytest.raises(ttt.InputError, match=r"move 1: .* error \(IndexError") as caught:
        match(lambda game: game.moves[-1], players.random)
    assert isinstance(caught.value.__cause__, IndexError)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"player": "random"}, "A player is a function, not 'random'"),
        ({"games": 0}, "games must be a whole number from 1 to 1000000, not 0"),
        ({"games": 10**7}, "games must be"),
        ({"seed": None}, "seed must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(change, words):
    with pytest.raises(ttt.InputError, match=words):
        match(**{"player": players.random, "opponent": players.random} | change)


@pytest.mark.parametrize(
    ("terminal", "progress", "shown"),
    [(True, True, True), (True, False, False), (False, True, False)],
)
def test_a_progress_bar_shows_in_a_terminal_unless_turned_off(
    monkeypatch, terminal, progress, shown
):
    class Screen(io.StringIO):
        def isatty(self):
            return terminal

    monkeypatch.setattr(sys, "stderr", Screen())
    match(players.random, players.random, 7, progress=progress)
    assert ("0/7" in sys.stderr.getvalue()) == shown


def test_each_tip_has_a_player_who_never_breaks_it(random_games):
    followers = {1: players.tip_1, 2: players.tip_2, 3: players.tip_3, 4: players.tip_4}
    broken = cache(tips.broken)
    for positions in random_games[:3]:
        for game, (number, player) in itertools.product(positions[:-1], followers.items()):
            assert player(game)
            assert all(number not in broken(game, move) for move in player(game))


def test_the_greedy_player_takes_a_block_and_the_best_player_takes_the_game():
    game = Game.from_record("C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7")
    assert list(players.all_tips(game)) == ["E5"]
    assert list(players.greedy(Game.from_record("A2 B1 A3 C1"))) == ["A1"]
