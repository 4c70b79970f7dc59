"""Each level of the opponent against the one below, in Node.

Level 4 thinks for a second. Here it counts the simulations that a second gives on a slow computer,
so that the scores are the same on every machine.
"""

import argparse
import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from _verdict import judged

from ttt.ultimate import Game, Match
from ttt.widgets.play import LEVELS

LEAST_SCORE, MOST_SCORE = 0.65, 0.85
TOP_SIMULATIONS = 200_000
GAMES = 400
FEWER_GAMES = {3.6: 200, 3.8: 100}


def strength(level: float) -> dict[str, object]:
    return {"budget": {"simulations": TOP_SIMULATIONS}} if level == LEVELS[-1] else {"level": level}


def play(level: float, below: float, games: int) -> Match:
    """How the match went for the higher level. Python's rules judge the games."""
    asked = json.dumps({"players": [strength(level), strength(below)], "games": games})
    script = Path(__file__).with_name("_match.mjs")
    records = json.loads(subprocess.check_output(["node", str(script), asked]))
    results = [Game.from_record(record).result for record in records]
    wins = sum(result == "XO"[number % 2] for number, result in enumerate(results))
    draws = sum(result == "draw" for result in results)
    return Match(
        names=(f"level {level}", f"level {below}"),
        wins=wins,
        draws=draws,
        losses=games - wins - draws,
        different_games=len(set(records)),
    )


def holds(match: Match) -> bool:
    figures = f"{' '.join(repr(match).splitlines())} Target: {LEAST_SCORE:.0%} to {MOST_SCORE:.0%}"
    return judged(figures, LEAST_SCORE <= match.score <= MOST_SCORE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    words = "for level 4, at about 15 s each; 0 leaves it out"
    parser.add_argument("games", type=int, nargs="?", default=16, help=words)
    games = {**FEWER_GAMES, LEVELS[-1]: parser.parse_args().games}
    held = [
        holds(play(level, below, count))
        for below, level in pairwise(LEVELS)
        if (count := games.get(level, GAMES))
    ]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
