"""How often, and how soon, a beginner wins the front page's game. The peer moves at random."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from _verdict import judged

from ttt.ultimate import Game

GAMES = 400
LEAST_WON = 0.9


def play(learner: str, opponent: str) -> tuple[float, float]:
    """The share of games that the learner wins, and their median number of moves."""
    script = Path(__file__).with_name("_first_game.mjs")
    printed = subprocess.check_output(["node", str(script), learner, opponent, str(GAMES)])
    games = [Game.from_record(record) for record in json.loads(printed)]
    won = sum(game.result == "X" for game in games) / GAMES
    return won, median(len(game.moves[::2]) for game in games)


def holds(learner: str) -> bool:
    (won, moves), (peer_won, peer_moves) = play(learner, "snail"), play(learner, "random")
    return judged(
        f"{learner}: wins {won:.1%} in {moves:g} moves;"
        f" against random moves {peer_won:.1%} in {peer_moves:g}; target {LEAST_WON:.0%}",
        won >= LEAST_WON,
    )


if __name__ == "__main__":
    held = [holds(learner) for learner in ("random", "arrows")]
    sys.exit(not all(held))
