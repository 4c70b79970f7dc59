"""The games of a proof as a tree of cases, in which mirror images are one case."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ttt.classic.rules import Game
from ttt.classic.strategies import Cells
from ttt.geometry import SYMMETRIES, Mark, Result, Symmetry, turned
from ttt.locale import Message, message

Choices: TypeAlias = dict[Cells, Cells]
"""The cells that a strategy allows, by the moves played so far."""


class Tally(NamedTuple):
    """Finished games, by how they end for the player who follows the strategy."""

    wins: int
    draws: int
    losses: int

    def message(self, player: Mark) -> Message:
        return message("classic.tally", n=sum(self), player=player, **self._asdict())


@dataclass(frozen=True)
class Case:
    """A position in a proof, and the cases that it splits into."""

    game: Game
    cells: Cells
    """The last move, then any others that give the same case turned or flipped."""
    tally: Tally
    """How the games from this one position end; its mirror images are not added in."""
    branches: tuple["Case", ...]

    def walk(self) -> Iterator["Case"]:
        """This case and all those under it."""
        yield self
        for branch in self.branches:
            yield from branch.walk()

    def __repr__(self) -> str:
        return f"<Case {self.game.record!r}: {self.tally}, {len(self.branches)} branches>"


def case_tree(start: Game, player: Mark, choices: Choices) -> Case:
    """Fold two moves into one case only if every game after one mirrors a game after the other.

    Equal pictures would not be enough: a strategy may treat two mirror images differently.
    """

    def tried(game: Game) -> Cells:
        return choices.get(game.moves) or game.legal_moves()

    def mirrors(one: Game, other: Game, symmetry: Symmetry) -> bool:
        return (
            turned(one.grid, symmetry) == other.grid
            and {symmetry[cell - 1] for cell in tried(one)} == set(tried(other))
            and all(mirrors(one.play(c), other.play(symmetry[c - 1]), symmetry) for c in tried(one))
        )

    def grow(game: Game, cells: Cells) -> Case:
        if game.result:
            won, drawn = game.result is Result(player), game.result is Result.DRAW
            return Case(game, cells, Tally(int(won), int(drawn), int(not won and not drawn)), ())
        families: dict[Game, list[int]] = {}
        for cell in tried(game):
            after = game.play(cell)
            twins = (g for g in families if any(mirrors(g, after, s) for s in SYMMETRIES))
            families.setdefault(next(twins, after), []).append(cell)
        branches = tuple(grow(after, tuple(family)) for after, family in families.items())
        tallies = [branch.tally for branch in branches for _ in branch.cells]
        return Case(game, cells, Tally(*map(sum, zip(*tallies, strict=True))), branches)

    return grow(start, start.moves[-1:])
