import random

import pytest

from ttt.geometry import BLOCKS, FREE
from ttt.ultimate import Game


@pytest.fixture(scope="session")
def random_games():
    """Two thousand seeded games, each as the list of its positions."""
    rng, games = random.Random(1), []
    for _ in range(2000):
        positions = [Game()]
        while moves := positions[-1].legal_moves():
            positions.append(positions[-1].play(rng.choice(moves)))
        games.append(positions)
    return games


@pytest.fixture(scope="session")
def endgames(random_games):
    """`endgames(count, empty)`: unfinished games with so many empty cells in open blocks."""

    def find(count, empty):
        found = []
        for positions in random_games:
            for game in positions[30:-1]:
                if sum(game.grid(b).count(FREE) for b in BLOCKS if not game.owner(b)) == empty:
                    found.append(game)
                    if len(found) == count:
                        return found
        raise AssertionError("too few such endgames")

    return find
