"""The games of a proof as a tree of cases, in which mirror images are one case."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ttt.classic.rules import Game
from ttt.classic.strategies import Cells
from ttt.geometry import SYMMETRIES, Mark, Result, Symmetry, turned
from ttt.locale import Message, message

UNTURNED = SYMMETRIES[0]

Choices: TypeAlias = dict[Cells, Cells]
"""The cells that a strategy allows, by the moves played so far."""


class Tally(NamedTuple):
    """Finished games, by how they end for the player who follows the strategy."""

    wins: int
    draws: int
    losses: int

    def message(self, player: Mark) -> Message:
        return message("classic.tally", n=sum(self), player=player, **self._asdict())


@dataclass(frozen=True, eq=False)
class Case:
    """A position in a proof, and the cases that it splits into."""

    game: Game
    views: dict[int, Symmetry]
    """For each move that leads to this case, how to turn the case to get that move's games."""
    tally: Tally
    """How the games from this one position end; its mirror images are not added in."""
    branches: tuple["Case", ...]

    @property
    def cells(self) -> Cells:
        """The last move, then any others that give the same case turned or flipped."""
        return tuple(self.views)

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

    def families(game: Game) -> dict[Game, dict[int, Symmetry]]:
        found: dict[Game, dict[int, Symmetry]] = {}
        for cell in tried(game):
            after = game.play(cell)
            twins = ((g, s) for g in found for s in SYMMETRIES if mirrors(g, after, s))
            twin, symmetry = next(twins, (after, UNTURNED))
            found.setdefault(twin, {})[cell] = symmetry
        return found

    def grow(game: Game, views: dict[int, Symmetry]) -> Case:
        if game.result:
            won, drawn = game.result is Result(player), game.result is Result.DRAW
            return Case(game, views, Tally(int(won), int(drawn), int(not won and not drawn)), ())
        branches = tuple(grow(*family) for family in families(game).items())
        tallies = [branch.tally for branch in branches for _ in branch.cells]
        return Case(game, views, Tally(*map(sum, zip(*tallies, strict=True))), branches)

    return grow(start, dict.fromkeys(start.moves[-1:], UNTURNED))
