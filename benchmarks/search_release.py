"""The search against that of the last release, at equal CPU time a move, colours alternating."""

import argparse
import sys

from _matches import play, player, released_search
from _release import RELEASE
from _verdict import judged

TARGET = 0.6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=400)
    words = "for a move; a game takes about 45 times as long"
    parser.add_argument("--milliseconds", type=int, default=10, help=words)
    asked = parser.parse_args()
    budget = {"milliseconds": asked.milliseconds}
    with released_search() as released:
        ours, theirs = player("the search", budget=budget), player(RELEASE, released, budget=budget)
        match, figures = play(ours, theirs, asked.games)
    return int(not judged(f"{figures} Target: at least {TARGET:.0%}", match.score >= TARGET))


if __name__ == "__main__":
    sys.exit(main())
