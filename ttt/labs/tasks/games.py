"""Games of Ultimate tic-tac-toe to ask about."""

from functools import cache
from random import Random

from ttt.ultimate import Game

_SEEDED_GAMES = 200
# Short games that reach situations which a random game reaches only late.
_EDGE_CASES = (
    "E3 C5 E2 B5 E1 A5",  # a won block, and a player sent to it
    "E4 D5 E6 F5 E5",  # a move that wins its own block and points at it
    "E2 B5 E6 F5 E7 G5 E5 E4 D5 E3 C5 E8 H5 E1 A5 E9 I5",  # a full block with no line
    "A1 A2 B1 A3 C1 A5 E1 A7",  # a threat of each player's in one block
)


@cache
def random_games() -> list[list[Game]]:
    """Seeded games, each as all its positions."""
    chance, games = Random(0), []
    for _ in range(_SEEDED_GAMES):
        game = [Game()]
        while not game[-1].result:
            game.append(game[-1].play(chance.choice(game[-1].legal_moves())))
        games.append(game)
    return games


@cache
def positions(games: int) -> list[Game]:
    """The edge cases and every position of some seeded games, the shortest first."""
    records = [record.split() for record in _EDGE_CASES]
    edges = [Game.from_record(moves[:n]) for moves in records for n in range(len(moves) + 1)]
    found = dict.fromkeys(edges + [game for one in random_games()[:games] for game in one])
    return sorted(found, key=lambda game: len(game.moves))
