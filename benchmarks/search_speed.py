"""Simulations a CPU second of the shipped search in Chromium, beside OpenSpiel's C++ MCTSBot."""

import random
import sys
import time

from _engines import Shipped, in_open_spiel, mcts_bot, shipped
from _verdict import judged

from ttt.ultimate import Game

TARGET = 8
ROUNDS = 3
LENGTHS = (0, 6, 12, 18, 24, 30)
# About half a second a position for each.
OUR_SIMULATIONS = 150_000
PEER_SIMULATIONS = 30_000


def positions() -> list[Game]:
    """From the opening to the middle of seeded random games, where no proof cuts a search short."""
    found = []
    for length in LENGTHS:
        game = Game()
        for _ in range(length):
            game = game.play(random.choice(game.legal_moves()))
        found.append(game)
    return found


def ours(engine: Shipped, games: list[Game]) -> float:
    budget, start = {"simulations": OUR_SIMULATIONS}, engine.cpu_seconds()
    done = sum(engine.ask("search", game, budget=budget)["simulations"] for game in games)
    return float(done / (engine.cpu_seconds() - start))


def peers(games: list[Game]) -> float:
    bot, states = mcts_bot(PEER_SIMULATIONS), [in_open_spiel(game) for game in games]
    start = time.process_time()
    trees = [bot.mcts_search(state) for state in states]
    return float(sum(tree.explore_count for tree in trees) / (time.process_time() - start))


def main() -> int:
    random.seed(0)
    games = positions()
    with shipped() as engine:
        rounds = [(ours(engine, games), peers(games)) for _ in range(ROUNDS)]
    figure, peer = map(max, zip(*rounds, strict=True))
    figures = (
        f"simulations a second: {figure:,.0f}; OpenSpiel {peer:,.0f};"
        f" ratio {figure / peer:.1f}; target at least {TARGET}"
    )
    return int(not judged(figures, figure / peer >= TARGET))


if __name__ == "__main__":
    sys.exit(main())
