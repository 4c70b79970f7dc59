"""Random games through `Game` itself, beside OpenSpiel's C++ game stepped from Python."""

import random
import sys
import time
from collections.abc import Callable

from _engines import RULES
from _verdict import judged

from ttt.ultimate import Game

GAMES = 2000
ROUNDS = 7
TARGET = 0.5


def ours(rng: random.Random) -> None:
    for _ in range(GAMES):
        game = Game()
        while moves := game.legal_moves():
            game = game.play(rng.choice(moves))


def with_open_spiel(rng: random.Random) -> None:
    for _ in range(GAMES):
        state = RULES.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(rng.choice(actions))


def games_a_second(play: Callable[[random.Random], None], seed: int) -> float:
    start = time.process_time()
    play(random.Random(seed))
    return GAMES / (time.process_time() - start)


def main() -> int:
    rounds = [[games_a_second(play, n) for play in (ours, with_open_spiel)] for n in range(ROUNDS)]
    figure, peer = map(max, zip(*rounds, strict=True))
    figures = (
        f"random games a second: {figure:,.0f}; OpenSpiel {peer:,.0f};"
        f" ratio {figure / peer:.2f}; target at least {TARGET}"
    )
    return int(not judged(figures, figure / peer >= TARGET))


if __name__ == "__main__":
    sys.exit(main())
