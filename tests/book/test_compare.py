"""The claims of the chapter "One board or nine" that its own hidden cell does not assert."""

import re

import pytest

from ttt.exercises import bank
from ttt.exercises.marking import right_answers
from ttt.geometry import winning_places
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
