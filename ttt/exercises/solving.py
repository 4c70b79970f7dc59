"""The solver as exercises use it. Each position is solved once, and a file's work is limited."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ttt.errors import InputError
from ttt.geometry import PLACES, SYMMETRIES, Symmetry
from ttt.locale import say
from ttt.ultimate import Game, Solution, solve

MAX_POSITIONS = 5_000_000
"""How many positions may be looked at for one file of exercises."""
REPORT_EVERY = 500_000


@dataclass
class Allowance:
    """The work done so far for one file. It is counted in positions, so all computers agree."""

    path: str
    exercises: int
    exercise: int = 1
    spent: int = 0
    paid_for: set[tuple[Game, int | None]] = field(default_factory=set)


_allowance: ContextVar[Allowance | None] = ContextVar("allowance", default=None)
_symmetry: ContextVar[Symmetry] = ContextVar("symmetry", default=SYMMETRIES[0])


@contextmanager
def bounded(path: str, exercises: int) -> Iterator[Allowance]:
    """Count the work done in the block, report it when it is long, and stop it at the limit."""
    allowance = Allowance(path, exercises)
    token = _allowance.set(allowance)
    try:
        yield allowance
    finally:
        _allowance.reset(token)


@contextmanager
def turned_by(symmetry: Symmetry) -> Iterator[None]:
    """Say how the positions in the block were turned, so that their solutions can be reused."""
    token = _symmetry.set(symmetry)
    try:
        yield
    finally:
        _symmetry.reset(token)


def spend(positions: int) -> None:
    """Count this work against the limit of the file that is being read, if one is."""
    if not (allowance := _allowance.get()):
        return
    before, allowance.spent = allowance.spent, allowance.spent + positions
    if allowance.spent > MAX_POSITIONS:
        raise InputError(say("exercise_error.too_much_work", limit=MAX_POSITIONS))
    if allowance.spent // REPORT_EVERY > before // REPORT_EVERY:
        progress = say(
            "exercise_error.working",
            path=allowance.path,
            number=allowance.exercise,
            total=allowance.exercises,
            percent=100 * allowance.spent // MAX_POSITIONS,
        )
        logging.getLogger(__name__).warning(progress)


def solved(game: Game, within: int | None = None) -> Solution:
    """The solver's result. A position that it cannot settle is an error."""
    symmetry = _symmetry.get()
    if symmetry == SYMMETRIES[0]:
        return _proved(game, within)
    solution = _proved(game.turned(tuple(symmetry.index(place) + 1 for place in PLACES)), within)
    return replace(
        solution,
        best_moves=tuple(sorted(move.turned(symmetry) for move in solution.best_moves)),
        best_line=tuple(move.turned(symmetry) for move in solution.best_line),
    )


def _proved(game: Game, within: int | None) -> Solution:
    solution = _remembered(game, within)
    if solution.value is None:
        raise InputError(say("exercise_error.too_hard"))
    if (allowance := _allowance.get()) and (game, within) not in allowance.paid_for:
        allowance.paid_for.add((game, within))
        spend(solution.positions)
    return solution


@lru_cache(maxsize=10_000)
def _remembered(game: Game, within: int | None) -> Solution:
    return solve(game, within=within)
