"""The league's schedule and table, with players that need no kernel."""

import asyncio
import random
import time
from itertools import combinations

import pytest

from ttt.grade.labs.pages import league_html
from ttt.labs import Report
from ttt.labs.handed_in.league import Entrant, play_league, rounds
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
    begun = []

    async def resign(record, seed):
        begun.append(seed)
        if len(begun) > 6:  # in the second round, after its first pair of games
            asyncio.get_running_loop().time = lambda: time.monotonic() + 100
            await asyncio.Event().wait()
        return Report(task="my_player", passed=False, lines=("",))

    played = league(*(Entrant(name, "my_player", resign) for name in "ABCD"))
    assert (len(played.games), played.full_length) == (4, 12)
    assert [row.games for row in played.table] == [2, 2, 2, 2]
    assert "the time ran out" in league_html(played)
