"""The claims of the chapter "One board or nine" that its own hidden cell does not assert."""

import re
from functools import cache

import pytest

from ttt.exercises import bank
from ttt.exercises.marking import right_answers
from ttt.geometry import EMPTY_GRID, FREE, free_places, marked, winning_line, winning_places
from ttt.ultimate import Game
from ttt.widgets import Comparison


def test_the_fork_on_the_scoreboard_wins_because_every_answer_lets_x_into_d_or_i():
    [fork] = (one for one in bank("compare") if one.id == "compare-fork-2")
    assert {answer[0] for answer in right_answers(fork.task)} == {"A9"}
    forked = Game(fork.table["record"]).play("A9")
    assert winning_places(forked.scoreboard, "X") == (4, 9)
    for answered in map(forked.play, forked.legal_moves()):
        wins = {move.block for move in answered.legal_moves() if answered.play(move).result == "X"}
        assert set() < wins <= {"D", "I"}


@pytest.mark.slow
def test_the_table_shows_a_longer_game_and_gives_away_no_problems_answer():
    rows = re.findall(r'"row">(.*?)</th><td>(.*?)</td><td>(.*?)</td>', Comparison().html())
    figures = {name: (small, large) for name, small, large in rows}
    assert figures["Ways to make the first three moves"] == ("504", "6,336")
    assert figures["Moves in a random game, on average"] == ("8", "59")
    numbers = [one.task for one in bank("problems") if one.task["control"] == "number"]
    printed = {figure.replace(",", "") for pair in figures.values() for figure in pair}
    assert printed.isdisjoint(right_answers(task)[0][0] for task in numbers)


def test_with_our_rules_o_wins_e_against_the_published_recipe_and_then_chooses_freely():
    game = Game("E5 E1 A5 E2 B5 E3 C5")
    assert (game.owner("E"), game.turn, game.forced_block) == ("O", "O", None)


@pytest.mark.slow
def test_x_always_wins_by_the_published_recipe_if_play_goes_on_in_won_blocks():
    """Blocks are numbered like cells here. A position is the nine grids and the scoreboard."""

    def played(position, block, cell, mark):
        grids, owners = list(position[0]), position[1]
        grids[block - 1] = marked(grids[block - 1], cell, mark)
        if owners[block - 1] == FREE and winning_line(grids[block - 1]):
            owners = marked(owners, block, mark)
        return tuple(grids), owners

    def recipe(grids, sent, last):
        """`last` is the block that O sent X to by filling E, or 0 until then."""
        if not last:
            return sent, 5
        block = sent if free_places(grids[sent - 1]) else 10 - last
        return block, next(c for c in (last, 10 - last) if c in free_places(grids[block - 1]))

    @cache
    def x_wins(position, sent, last):
        if not last and not free_places(position[0][4]):
            last = sent
        block, cell = recipe(position[0], sent, last)
        grids, owners = position = played(position, block, cell, "X")
        if winning_line(owners):
            return True
        blocks = [cell] if free_places(grids[cell - 1]) else range(1, 10)
        answers = [
            (played(position, b, c, "O"), c) for b in blocks for c in free_places(grids[b - 1])
        ]
        return bool(answers) and all(
            not winning_line(after[1]) and x_wins(after, c, last) for after, c in answers
        )

    assert x_wins((9 * (EMPTY_GRID,), EMPTY_GRID), 5, 0)
