"""`solve`, with all best moves and a line, beside OpenSpiel's alpha-beta search for the value."""

import random
import statistics
import sys
import time

from _engines import RULES, in_open_spiel
from _verdict import judged
from open_spiel.python.algorithms.minimax import alpha_beta_search

from ttt.geometry import BLOCKS, FREE
from ttt.ultimate import Game, solve

TARGET = 100


def endgames(count: int, fewest: int, most: int) -> list[Game]:
    """Positions from seeded random games, with so many empty cells in open blocks."""
    rng, found = random.Random(0), list[Game]()
    while len(found) < count:
        game, wanted = Game(), rng.randint(fewest, most)
        while not game.result and empty_cells(game) > wanted:
            game = game.play(rng.choice(game.legal_moves()))
        if not game.result and empty_cells(game) >= fewest:
            found.append(game)
    return found


def empty_cells(game: Game) -> int:
    return sum(game.grid(block).count(FREE) for block in BLOCKS if not game.owner(block))


def beside_the_peer() -> bool:
    games = endgames(50, 12, 14)
    states = [in_open_spiel(game) for game in games]
    start = time.process_time()
    values = [solve(game).value for game in games]
    middle = time.process_time()
    expected = [alpha_beta_search(RULES, state, maximum_depth=99)[0] for state in states]
    ours, peer = middle - start, time.process_time() - middle
    if values != expected:
        sys.exit("the values differ from OpenSpiel's")
    figures = (
        f"50 endgames with 12-14 empty cells: {ours:.3f} s; OpenSpiel {peer:.1f} s;"
        f" ratio {peer / ours:.0f}; target at least {TARGET}"
    )
    return judged(figures, peer / ours >= TARGET)


def report_reach(name: str, games: list[Game]) -> None:
    seconds, solved = [], 0
    for game in games:
        start = time.process_time()
        solved += solve(game).value is not None
        seconds.append(time.process_time() - start)
    print(
        f"{name}: {solved} of {len(games)} solved within the default budget;"
        f" median {statistics.median(seconds):.2f} s, longest {max(seconds):.1f} s"
    )


def main() -> int:
    holds = beside_the_peer()
    report_reach("28-30 empty cells", endgames(50, 28, 30))
    report_reach("the empty board", [Game()])
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
