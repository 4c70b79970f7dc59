"""Each opponent of the ladder against the one below, and the top one against `all_tips`.

The players count playouts, not seconds, so the scores are the same on every machine. Only the CPU
time of a move differs.
"""

import argparse
import sys
import time
from collections.abc import Iterable

from ttt.ultimate import Game, match, players
from ttt.ultimate.players import Player

STEP_GAMES = (200, 200, 100, 24)
TOP_SCORE = 0.9


def holds(player: Player, opponent: Player, games: int, least: float = 0) -> bool:
    """Whether the whole 95% confidence interval is above 50%, and the score is at least `least`."""
    seconds = []

    def timed(game: Game) -> str | Iterable[str]:
        start = time.process_time()
        answer = player(game)
        seconds.append(time.process_time() - start)
        return answer

    timed.__name__ = player.__name__
    result = match(timed, opponent, games)
    held = result.interval[0] > 0.5 and result.score >= least
    speed = f"{1000 * sum(seconds) / len(seconds):.1f} ms a move:"
    print(*repr(result).splitlines(), speed, "holds" if held else "MISSED", flush=True)
    return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    words = "of the tree search against all_tips, at about 2 s each"
    parser.add_argument("games", type=int, nargs="?", default=100, help=words)
    games = parser.parse_args().games
    steps = zip(players.LADDER[1:], players.LADDER, STEP_GAMES, strict=False)
    held = [holds(*step) for step in steps]
    held.append(holds(players.tree_search, players.all_tips, games, least=TOP_SCORE))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
