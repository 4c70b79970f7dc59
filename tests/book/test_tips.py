"""The positions and the charts of the tips chapter bear out the words beside them."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from ttt import InputError
from ttt.course.chapters import chapter
from ttt.course.running import run
from ttt.exercises import bank
from ttt.exercises.marking import right_answers
from ttt.geometry import winning_places
from ttt.ultimate import Game, Match, players, solve, tips
from ttt.widgets import BlockLines, Board, Play, TipChart


@cache
def shown(kind, name="tips"):
    values = (output.value for step in run(chapter(name)) for output in step.outputs)
    return [value for value in values if isinstance(value, kind)]


@pytest.mark.parametrize(("number", "move"), [(1, "H8"), (2, "C9"), (3, "C3"), (4, "E1")])
@pytest.mark.slow
def test_the_one_move_that_keeps_a_tip_is_the_one_that_wins_its_position(number, move):
    board = shown(Play)[number - 1]
    solution = solve(board.game)
    assert (solution.value, solution.best_moves) == (1, (move,))
    assert list(tips.keeping(tips.TIPS[number], board.game)) == [move]
    assert board.computer != board.game.turn


def first_board(number):
    return [board.game for board in shown(Board) if not isinstance(board, Play)][number - 1]


def real_game(number):
    return shown(Play)[number - 1].game


def winning_moves(game):
    """The moves that win the game at once."""
    return [move for move in game.legal_moves() if game.play(move).result == game.turn]


def replies(game):
    return {move: game.play(move) for move in game.legal_moves()}


@pytest.mark.slow
def test_the_first_boards_are_nearly_empty():
    assert [len(first_board(number).moves) for number in tips.TIPS] == [2, 4, 6, 4]


@pytest.mark.slow
def test_e7_sends_o_to_an_empty_block_and_e3_lets_o_make_a_threat():
    better, worse = first_board(1).play("E7"), first_board(1).play("E3")
    assert (better.forced_block, better.grid("G")) == ("G", ".........")
    assert (worse.forced_block, tips.best_gain(worse)[0]) == ("C", tips.Gain.THREAT)


@pytest.mark.slow
def test_d3_is_the_only_move_that_gives_a_block_away_and_c6_takes_it():
    game = first_board(2)
    assert [move for move in game.legal_moves() if tips.give_no_block(game, move)] == ["D3"]
    assert game.play("D3").play("C6").owner("C") == "O"


@pytest.mark.slow
def test_f3_lets_o_pick_from_eight_blocks_and_any_other_cell_from_one():
    counts = {move: len(after.allowed_blocks) for move, after in replies(first_board(3)).items()}
    assert (counts.pop("F3"), set(counts.values())) == (8, {1})


@pytest.mark.slow
def test_e3_wins_the_middle_block():
    assert first_board(4).play("E3").scoreboard == "....X...."


@pytest.mark.slow
def test_h4_takes_a_block_and_loses_and_h8_leaves_o_nothing():
    game = real_game(1)
    greedy, quiet = game.play("H4"), game.play("H8")
    assert (greedy.owner("H"), greedy.forced_block, winning_moves(greedy)) == ("X", None, ["E6"])
    assert (quiet.owner("H"), quiet.forced_block, tips.leave_least(game, "H8")) == (None, "H", 0)
    answers = replies(quiet)
    sent_to_c = answers.pop("H3")
    assert (sent_to_c.forced_block, sent_to_c.play("C8").forced_block) == ("C", "H")
    for after in [*answers.values(), *replies(sent_to_c.play("C8")).values()]:
        assert (after.forced_block, "E3" in winning_moves(after)) == (None, True)


@pytest.mark.slow
def test_c2_gives_away_b_and_the_rest_the_game_but_c9_leads_to_b3():
    moves = replies(real_game(2))
    safe = moves.pop("C9")
    assert (safe.forced_block, moves.pop("C2").play("B3").owner("B")) == ("I", "O")
    assert [winning_moves(after) for after in moves.values()] == [["G5"]] * 3
    answers = replies(safe)
    sent_to_g = answers.pop("I7")
    assert (sent_to_g.forced_block, sent_to_g.play("G9").forced_block) == ("G", "I")
    for after in [*answers.values(), *replies(sent_to_g.play("G9")).values()]:
        assert "B3" in winning_moves(after)


@pytest.mark.slow
def test_c3_makes_x_give_the_free_choice_and_every_other_cell_loses_to_h3():
    moves = replies(real_game(3))
    kept_in = moves.pop("C3")
    assert kept_in.forced_block == "C"
    for games, win in [(moves, "H3"), (replies(kept_in), "D4")]:
        for after in games.values():
            assert (after.forced_block, win in winning_moves(after)) == (None, True)


@pytest.mark.slow
def test_taking_a_first_loses_to_e5_and_taking_e_first_wins_in_a():
    game = real_game(4)
    assert (game.forced_block, list(players.greedy(game))) == (None, ["A7", "E1"])
    assert winning_moves(game.play("A7")) == ["E5"]
    answers = replies(game.play("E1"))
    fork = answers.pop("A7").play("A5")
    assert winning_places(fork.grid("A"), "X") == (1, 2)
    assert all(map(winning_moves, replies(fork).values()))
    assert all("A7" in winning_moves(after) for after in answers.values())


@pytest.mark.slow
def test_e7_gives_a_free_choice_and_wins_where_the_other_two_moves_draw():
    moves = replies(real_game(5))
    assert {move: solve(after).value for move, after in moves.items()} == {
        "E7": -1,
        "E8": 0,
        "E9": 0,
    }
    after = moves["E7"]
    assert (after.turn, after.forced_block, after.scoreboard) == ("X", None, "=XOXOOX..")
    assert after.play("H3").owner("H") == "X"


def test_the_move_that_wins_block_e_can_lose_a_game_that_another_move_would_not():
    game = Game(
        "I9 I8 H9 I2 B2 B7 G1 A7 G5 E8 H5 E7 G4 D2 B6 F4 D9 I1 "
        "A1 A9 I3 C9 I5 E2 B1 A6 F9 I7 G6 F2 B4 D8 H1 A2 B8"
    )
    assert tips.fight_for_e(game, "E5") == tips.Centre.WINS
    assert winning_moves(game.play("E5"))
    assert not all(map(winning_moves, replies(game).values()))


@pytest.mark.slow
def test_the_python_chapters_first_player_loses_to_chance_and_its_second_wins():
    shy, careful = shown(Match, "python")
    assert shy.interval[1] < 0.5 < careful.interval[0]


@pytest.mark.slow
def test_a_chart_calls_a_tip_helpful_only_if_its_interval_says_so():
    page = shown(TipChart)[2].html()
    assert [page.count(words) for words in ("It helps", "No clear gain", "800 games")] == [2, 1, 1]


@pytest.mark.parametrize("arguments", [(0,), ("1",), (1, 0), (1, [])])
def test_a_chart_refuses_a_bad_argument(arguments):
    with pytest.raises(InputError):
        TipChart(*arguments)


def test_four_lines_pass_through_e_three_through_a_corner_and_two_through_a_side():
    pictures = BlockLines().html().split("<svg")[1:]
    assert [picture.count('data-stroke="guide"') for picture in pictures] == [4, 3, 2]
    assert "E: 4 lines" in pictures[0]


def test_each_tip_has_four_exercises_and_tips_2_and_3_have_exceptions():
    topics = Counter(exercise.topic for exercise in bank("tips"))
    assert min(topics[f"tip-{number}"] for number in tips.TIPS) >= 4
    exceptions = [e for e in bank("tips") if e.topic == "tip-exceptions"]
    assert [(e._fields["tip"], len(right_answers(e.task))) for e in exceptions] == [
        *[(2, 1)] * 2,
        *[(3, 1)] * 2,
    ]


def test_no_move_that_an_exercise_praises_loses_by_force_in_two():
    for exercise in bank("tips"):
        if exercise._fields["kind"] == "keep-tip":
            game = Game.from_record(exercise._fields["record"])
            for [move] in right_answers(exercise.task):
                assert solve(game.play(move), within=2).value == 0, exercise.id


def gains(game):
    """What the player to move can do with one move, found by playing each of them."""
    found = set()
    for move, after in replies(game).items():
        if after.result == game.turn:
            found.add("game")
        if after.owner(move.block) == game.turn:
            found |= {"block", move.block}
        elif winning_places(after.grid(move.block), game.turn):
            found.add("threat")
    return found


def test_what_a_tip_says_the_opponent_can_do_is_true_in_random_games():
    claims = {
        "tips.gains_nothing": lambda can: not can,
        "tips.gains_no_block": lambda can: "block" not in can,
        "tips.gains_threat": lambda can: can == {"threat"},
        "tips.gains_block": lambda can: "block" in can and "game" not in can,
        "tips.gains_game": lambda can: "game" in can,
        "tips.e_gives": lambda can: "E" in can,
        "tips.e_instead_nothing": lambda can: "E" not in can,
    }
    random, met = Random(0), set()
    for _ in range(30):
        game = Game()
        while not game.result:
            move = random.choice(game.legal_moves())
            can = gains(game.play(move))
            for said in (tips.explain(number, game, move) for number in (1, 2, 4)):
                key = said.arguments.get("chance", said).key
                if key in claims:
                    met.add(key)
                    assert claims[key](can), (game.record, move, key)
            game = game.play(move)
    assert met == set(claims)


def test_where_an_exercise_asks_to_give_no_block_away_that_can_be_done():
    for exercise in bank("tips"):
        if exercise.topic == "tip-2":
            game = Game(exercise.table["record"])
            assert any("block" not in gains(after) for after in replies(game).values()), exercise.id
