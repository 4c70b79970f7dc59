"""The shipped search against OpenSpiel's C++ MCTSBot at 100 ms a move, colours alternating.

Both think by the clock, so run it on a quiet machine. A game takes about four seconds.
"""

import argparse
import sys

from _engines import in_open_spiel, mcts_bot, shipped
from _verdict import judged

from ttt.geometry import BLOCKS
from ttt.ultimate import Game, match

TARGET = 0.85
MILLISECONDS = 100


def open_spiel(game: Game) -> str:
    """A free choice is two actions there, and the bot gets the whole time for each."""
    bot, state = mcts_bot(seconds=MILLISECONDS / 1000), in_open_spiel(game)
    block = game.forced_block
    if not block:
        action = bot.step(state)
        state.apply_action(action)
        block = BLOCKS[action]
    return f"{block}{bot.step(state) + 1}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100)
    games = parser.parse_args().games
    with shipped() as engine:

        def ttt(game: Game) -> str:
            return str(engine.ask("search", game, budget={"milliseconds": MILLISECONDS})["move"])

        result = match(ttt, open_spiel, games)
    print(result)
    figures = f"score {result.score:.1%}; target at least {TARGET:.0%}"
    return int(not judged(figures, result.score >= TARGET))


if __name__ == "__main__":
    sys.exit(main())
