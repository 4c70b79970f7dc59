"""Each level of the shipped opponent against the one below, and a beginner against level 1.

The beginner takes a block when there is one to take, and otherwise moves at random. A side has
beaten the other when its whole 95% confidence interval is above 50%.
"""

import argparse
import sys

from _engines import Shipped, judged, shipped

from ttt.ultimate import Game, match, players
from ttt.ultimate.players import Player

QUICK_LEVELS_TIMES = 10


def level(engine: Shipped, number: int) -> Player:
    def player(game: Game) -> str:
        return str(engine.ask("reply", game, level=number))

    player.__name__ = f"level {number}"
    return player


def beats(stronger: Player, weaker: Player, games: int) -> bool:
    result = match(stronger, weaker, games)
    figures = " ".join(repr(result).splitlines())
    return judged(f"{figures} Target: an interval above 50%", result.interval[0] > 0.5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    words = f"for level 4, at about 18 s each; the others play {QUICK_LEVELS_TIMES} times as many"
    parser.add_argument("games", type=int, nargs="?", default=20, help=words)
    games = parser.parse_args().games
    with shipped() as engine:
        one, two, three, four = (level(engine, number) for number in (1, 2, 3, 4))
        quick = [(players.greedy, one), (two, one), (three, two)]
        held = [beats(*pair, QUICK_LEVELS_TIMES * games) for pair in quick]
        held.append(beats(four, three, games))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
