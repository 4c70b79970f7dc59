"""A case tree shortened to the argument that a person would give.

A person does not play every game to the end. They pass over replies that lose at once, run through
moves that leave no choice, and stop as soon as there is a reason to.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from ttt.classic.cases import Case
from ttt.classic.tactics import crossings, threats
from ttt.geometry import OPPONENT, Mark

Closing: TypeAlias = Literal["won", "drawn", "fork", "safe"]


class Step(NamedTuple):
    """Moves that leave no real choice, up to where the case is closed or splits."""

    cases: tuple[Case, ...]
    closing: Closing | None
    splits: tuple["Step", ...]

    def walk(self) -> Iterator["Step"]:
        """This step and all those under it."""
        yield self
        for step in self.splits:
            yield from step.walk()


def closing(case: Case, player: Mark) -> Closing | None:
    """The reason, if one can be seen on the board, why the player cannot lose from here."""
    game, opponent = case.game, OPPONENT[player]
    if case.tally.losses:
        return None
    if game.result:
        return "won" if case.tally.wins else "drawn"
    if game.turn == player or threats(game, opponent):
        return None
    if len(threats(game, player)) > 1 and not case.tally.draws:
        return "fork"
    # "Safe" would close the case too soon if the player always wins from here, or if the opponent
    # has made only one move.
    if case.tally.draws and game.grid.count(opponent) > 1 and not crossings(game, opponent):
        return "safe"
    return None


def real_choices(case: Case, player: Mark) -> tuple[Case, ...]:
    """The branches, without the opponent's replies that let the player win at once."""
    if case.game.turn == player:
        return case.branches

    def loses_at_once(reply: Case) -> bool:
        return bool(threats(reply.game, player)) and reply.tally.wins == sum(reply.tally)

    return tuple(reply for reply in case.branches if not loses_at_once(reply)) or case.branches


def argument(case: Case, player: Mark) -> Step:
    """The argument from this case on."""
    cases = [case]
    while not (closed := closing(cases[-1], player)):
        choices = real_choices(cases[-1], player)
        if len(choices) != 1:
            return Step(tuple(cases), None, tuple(argument(c, player) for c in choices))
        cases.append(choices[0])
    return Step(tuple(cases), closed, ())
