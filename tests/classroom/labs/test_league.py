"""The league's schedule and table, with players that need no kernel."""

import asyncio
import random
from itertools import combinations

import pytest

from ttt.classroom.labs.league import Entrant, play_league, rounds
from ttt.classroom.labs.pages import league_html
from ttt.labs import Report
from ttt.ultimate import Game, players


def entrant(name, player):
    async def move(record, seed):
        return random.Random(seed).choice(player(Game.from_record(record)))

    return Entrant(name, "my_player", move)


def league(*entrants, seconds=60):
    return asyncio.run(play_league(entrants, seconds=seconds, at_once=2))


@pytest.mark.parametrize("count", [0, 1, 2, 5, 30])
def test_everyone_meets_everyone_once_and_nobody_twice_in_a_round(count):
    schedule = list(rounds(count))
    pairs = sorted(tuple(sorted(pair)) for pairs in schedule for pair in pairs)
    assert pairs == list(combinations(range(count), 2))
    assert all(len({one for pair in pairs for one in pair}) == 2 * len(pairs) for pairs in schedule)


def test_the_table_ranks_by_points_and_a_failed_move_forfeits():
    async def broken(record, seed):
        return Report(task="my_player", passed=False, lines=("", "It hung."))

    entrants = [
        Entrant("<b>Cy", "my_player", broken),
        entrant("Bob", players.random),
        entrant("Ann", players.all_tips),
    ]
    played = league(*entrants)
    assert played.table == [(2, 4, 0, 0), (1, 2, 0, 2), (0, 0, 0, 4)]
    assert played.games == league(*entrants).games
    page = league_html(played)
    assert "X forfeits. It hung." in page
    assert "<b>Cy" not in page


def test_only_whole_rounds_count_when_the_time_runs_out():
    games = []

    async def tiring(record, seed):
        games.extend([seed] * (len(record) < 3))
        await asyncio.sleep(60 * (len(games) > 2))
        return Report(task="my_player", passed=False, lines=("",))

    async def resigning(record, seed):
        return Game().legal_moves()[0] if not record else Report(task="", passed=False, lines=("",))

    others = [Entrant(name, "my_player", resigning) for name in "BCD"]
    played = league(Entrant("A", "my_player", tiring), *others, seconds=0.3)
    assert (len(played.games), played.full_length) == (4, 12)
    assert [row.games for row in played.table] == [2, 2, 2, 2]
    assert "the time ran out" in league_html(played)
