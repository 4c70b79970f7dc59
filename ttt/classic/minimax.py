"""The exact value of any position, by looking at every way the game can go."""

from functools import cache
from typing import NamedTuple

from ttt.classic.rules import Game, as_game, position
from ttt.classic.symmetry import standard_view
from ttt.geometry import EMPTY_GRID, Result


class Solution(NamedTuple):
    """What best play by both sides gives."""

    value: int
    """For the player to move: 1 is a win, 0 a draw, -1 a loss."""
    best_moves: tuple[int, ...]
    """Every move that keeps that value."""


def solve(game: Game | str) -> Solution:
    """The value of the position and all its best moves."""
    game = as_game(game)
    value = _value(game.grid)
    best = (cell for cell in game.legal_moves() if -_value(game.play(cell).grid) == value)
    return Solution(value, tuple(best))


@cache
def _value(grid: str) -> int:
    """A position is worth the best of its moves, and what is good for one is bad for the other."""
    now = position(grid)
    if now.result:
        return 0 if now.result is Result.DRAW else -1  # only the last mover can have won
    return max(-_value(after.grid) for after in now.after.values())


def positions(*, up_to_symmetry: bool = False) -> frozenset[str]:
    """The grid of every position that can arise, the empty board included."""
    found: set[str] = set()
    latest = {EMPTY_GRID}
    while latest:
        found |= latest
        latest = {after.grid for grid in latest for after in position(grid).after.values()}
    return frozenset(map(standard_view, found) if up_to_symmetry else found)
