"""The positions of the tactics chapter bear out its hints, its reasons and its warnings."""

from random import Random
from statistics import mean

import pytest

from ttt.course.chapters import chapter, editions
from ttt.course.running import run
from ttt.exercises import bank
from ttt.exercises.tactics.puzzle import puzzle_named
from ttt.geometry import BLOCKS, OPPONENT, block_at, winning_places
from ttt.ultimate import Game, solve, tips
from ttt.widgets import Board

FAILED_FORK = Game(
    "H5 E9 I1 A3 C4 D7 G8 H2 B3 C2 B6 F6 F5 E3 C9 I9 I4 D9 I7 G6 F9 D8 H9 E6 F1 A1 A5 A2 B9 C1 H1"
)
HASTY = Game(
    "F8 H5 E7 G4 D6 F2 B6 F5 E8 H2 B3 C5 E9 I3 C3 C6 F7 G5 F9 I7 G1 A7 G3 C4 D4 D1 A9 I5 B9 H8 G7"
)


def position(name, moves=""):
    """An exercise's position, after some more moves."""
    table = next(one.table for one in bank("tactics") if one.id == f"tactic-{name}")
    return Game(f"{puzzle_named(table['puzzle']).record} {moves}")


def needed(game, player):
    """The blocks that would finish a line for a player."""
    return "".join(map(block_at, winning_places(game.scoreboard, player)))


def sends(game):
    """Where each legal move sends the opponent. `None` is a free choice."""
    return {move: game.play(move).forced_block for move in game.legal_moves()}


@pytest.mark.parametrize("language", editions())
def test_the_chapter_shows_both_ways_in_which_a_pattern_fails(language):
    values = [output.value for step in run(chapter("tactics", language)) for output in step.outputs]
    assert [value.game for value in values if isinstance(value, Board)] == [FAILED_FORK, HASTY]


def test_one_defence_can_stop_both_halves_of_a_fork():
    assert needed(FAILED_FORK, "X") == "CG"
    assert [winning_places(FAILED_FORK.grid(block), "X") for block in "CG"] == [(), ()]
    solution = solve(FAILED_FORK)
    assert (solution.value, solution.best_moves) == (0, ("G5",))


def random_forks(count):
    """Positions from random games in which the last move made a fork."""
    random, forks = Random(3), []
    while len(forks) < count:
        game = Game()
        while not game.result:
            before, game = game, game.play(random.choice(game.legal_moves()))
            ways = [len(needed(one, before.turn)) for one in (before, game)]
            if not game.result and ways[1] > max(1, ways[0]):
                forks.append(game)
    return forks


def test_a_fork_wins_most_often_with_a_threat_in_both_blocks():
    won = {0: [], 1: [], 2: []}
    for game in random_forks(200):
        forker = OPPONENT[game.turn]
        threats = [
            block for block in needed(game, forker) if winning_places(game.grid(block), forker)
        ]
        won[min(len(threats), 2)].append(solve(game, budget=60_000).value == -1)
    assert mean(won[0]) < mean(won[1]) < 0.5 < mean(won[2]) < 1


def test_forcing_a_free_choice_can_lose_at_once():
    assert HASTY.forced_block == "G"
    assert all(HASTY.owner(move.points_at) for move in HASTY.legal_moves())
    assert HASTY.play("G6").result == "O"


@pytest.mark.parametrize(
    ("name", "moves", "player", "blocks"),
    [
        ("trap-a", "", "O", "F"),
        ("trap-b", "", "X", "ACF"),
        ("fork-a", "B3", "X", "CH"),
        ("fork-b", "", "X", "B"),
        ("fork-b", "D2", "X", "BF"),
        ("sacrifice-a", "", "X", "F"),
        ("sacrifice-b", "", "O", "H"),
        ("free-choice-a", "", "X", "G"),
        ("quiet-a", "", "X", "I"),
        ("bait-b", "", "X", "H"),
        ("open-door-a", "I9", "O", "EG"),
        ("open-door-b", "", "X", "CG"),
        ("open-door-b", "G4", "O", "CI"),
    ],
)
def test_a_player_needs_the_blocks_that_the_words_name(name, moves, player, blocks):
    assert needed(position(name, moves), player) == blocks


@pytest.mark.parametrize(
    ("name", "moves", "exceptions"),
    [
        ("trap-a", "F8", {"H6": "F"}),
        ("trap-b", "A6", {"F6": "F"}),
        ("free-choice-a", "B7", {}),
        ("free-choice-b", "C3 C1 A3", {}),
        ("quiet-a", "F1", {"A9": "I"}),
        ("quiet-b", "", {"D9": "I"}),
    ],
)
def test_every_move_gives_a_free_choice_but_those_that_the_words_name(name, moves, exceptions):
    sent = sends(position(name, moves))
    assert {move: block for move, block in sent.items() if block} == exceptions


def test_block_h_has_the_fewest_empty_cells_in_the_first_trap():
    game = position("trap-a")
    empty = {block: game.grid(block).count(".") for block in BLOCKS if not game.owner(block)}
    assert [block for block in empty if empty[block] == min(empty.values())] == ["H"]


def test_the_bait_in_block_a_frees_o_and_wins_more_slowly():
    taken = position("bait-a", "A3")
    assert (taken.owner("A"), taken.forced_block) == ("X", None)
    assert [solve(taken, within=moves).value for moves in (1, 3)] == [0, -1]


@pytest.mark.parametrize(("topic", "tip"), [("tactic-sacrifice", 2), ("tactic-open-door", 3)])
def test_a_sacrifice_breaks_tip_2_and_an_open_door_tip_3(topic, tip):
    found = [puzzle_named(one.table["puzzle"]) for one in bank("tactics") if one.topic == topic]
    assert [tip in tips.broken(one.game, one.solution[0]) for one in found] == [True, True]
