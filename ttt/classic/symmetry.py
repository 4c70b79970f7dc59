"""Positions that are the same once the board is turned or flipped."""

from functools import cache

from ttt.classic.rules import Game, as_game
from ttt.geometry import SYMMETRIES, turned


@cache
def standard_view(grid: str) -> str:
    """One of a grid's eight views, and the same one whichever of them is given."""
    return max(turned(grid, symmetry) for symmetry in SYMMETRIES)


def standard_moves(game: Game) -> tuple[int, ...]:
    """The moves of one of a game's eight views, and the same one whichever of them is given."""
    return min(game.turned(symmetry).moves for symmetry in SYMMETRIES)


def same_up_to_symmetry(one: Game | str, other: Game | str) -> bool:
    """Whether turning or flipping one board gives the other. Takes games or records."""
    return standard_view(as_game(one).grid) == standard_view(as_game(other).grid)


def move_families(game: Game) -> list[tuple[int, ...]]:
    """The legal moves, with those that lead to the same position up to symmetry put together."""
    families: dict[str, list[int]] = {}
    for cell in game.legal_moves():
        families.setdefault(standard_view(game.play(cell).grid), []).append(cell)
    return [tuple(family) for family in families.values()]
