"""Each level of the opponent against the one below, and levels 1 to 3 against the released ones.

Level 4 thinks for a second. Here it counts the simulations that a second gives on a slow computer,
so that the scores are the same on every machine.
"""

import argparse
import sys
from itertools import pairwise
from typing import Any

from _matches import play, player, released_search
from _release import RELEASE
from _verdict import judged

from ttt.widgets.play import LEVELS

STEP = (0.65, 0.85)
UNCHANGED = (0.4, 0.6)
TOP_SIMULATIONS = 200_000
GAMES = 400
FEWER_GAMES = {3.6: 200, 3.8: 100}


def at(level: float) -> dict[str, Any]:
    if level == LEVELS[-1]:
        return player(f"level {level}", budget={"simulations": TOP_SIMULATIONS})
    return player(f"level {level}", level=level)


def holds(
    first: dict[str, Any], second: dict[str, Any], games: int, target: tuple[float, float]
) -> bool:
    match, figures = play(first, second, games)
    least, most = target
    return judged(f"{figures} Target: {least:.0%} to {most:.0%}", least <= match.score <= most)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    words = "for level 4, at about 15 s each; 0 leaves it out"
    parser.add_argument("games", type=int, nargs="?", default=16, help=words)
    games = {**FEWER_GAMES, LEVELS[-1]: parser.parse_args().games}
    with released_search() as released:
        held = [
            holds(at(n), player(f"level {n} of {RELEASE}", released, level=n), GAMES, UNCHANGED)
            for n in (1, 2, 3)
        ]
    for below, level in pairwise(LEVELS):
        if count := games.get(level, GAMES):
            held.append(holds(at(level), at(below), count, STEP))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
