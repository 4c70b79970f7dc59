"""The same measurements, taken of the classic game and of Ultimate."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self

from ttt.geometry import Result

RANDOM_GAMES = 5000


class AnyGame(Protocol):
    @property
    def result(self) -> Result | None: ...
    @property
    def moves(self) -> Sequence[object]: ...
    def legal_moves(self) -> Sequence[Any]: ...
    def play(self, move: Any) -> Self: ...


class RandomPlay(NamedTuple):
    """How games go when both players move at random."""

    length: float
    shares: dict[Result, float]


def ways_to_play(game: AnyGame, moves: int) -> int:
    """How many different sequences of `moves` moves can be played from this position."""
    if moves == 1:
        return len(game.legal_moves())
    return sum(ways_to_play(game.play(move), moves - 1) for move in game.legal_moves())


def random_play(start: AnyGame, games: int = RANDOM_GAMES) -> RandomPlay:
    """The mean length and the results of random games. They are the same games every time."""
    chance = random.Random(0)
    results: Counter[Result] = Counter()
    moves = 0
    for _ in range(games):
        game = start
        while not game.result:
            game = game.play(chance.choice(game.legal_moves()))
        results[game.result] += 1
        moves += len(game.moves)
    return RandomPlay(moves / games, {result: results[result] / games for result in Result})
