"""Threats and forks: the two ideas that the whole proof is made of."""

from itertools import combinations

from ttt.classic.notation import player_of
from ttt.classic.rules import Game, as_game
from ttt.geometry import LINES, OPPONENT, Line, Mark, winning_places


def threats(game: Game | str, player: str) -> tuple[int, ...]:
    """The free cells where one more of the player's marks would win."""
    game, player = as_game(game), player_of(player)
    return () if game.result else winning_places(game.grid, player)


def threatened_lines(game: Game, player: Mark) -> list[Line]:
    """The lines that one more of the player's marks would complete."""
    lines = () if game.result else open_lines(game, player)
    return [line for line in lines if [game.grid[c - 1] for c in line].count(player) == 2]


def forks(game: Game | str) -> tuple[int, ...]:
    """The moves after which the player to move has two threats at once."""
    game = as_game(game)
    return tuple(c for c in game.legal_moves() if len(threats(game.play(c), game.turn)) > 1)


def open_lines(game: Game, player: Mark) -> list[Line]:
    """The lines that the player might still complete: those without an enemy mark."""
    return [line for line in LINES if all(game.grid[c - 1] != OPPONENT[player] for c in line)]


def crossings(game: Game, player: Mark) -> tuple[int, ...]:
    """The free cells where two of the player's open lines cross. Only there can a fork be made."""
    shared = [set(one) & set(other) for one, other in combinations(open_lines(game, player), 2)]
    return tuple(cell for cell in game.legal_moves() if {cell} in shared)
