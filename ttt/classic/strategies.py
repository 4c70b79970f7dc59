"""The strategies of the chapter, clause by clause.

A clause is a function from a game to the cells it recommends: none, if it has nothing to say.
A strategy is a list of clauses, and the first that has something to say decides.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from ttt.classic.notation import cell_of
from ttt.classic.rules import Game, as_game
from ttt.classic.tactics import threats
from ttt.errors import InputError, kind_of
from ttt.geometry import CENTRE, CORNERS, OPPONENT, SIDES
from ttt.locale import say

Cells: TypeAlias = tuple[int, ...]
Chooser: TypeAlias = Callable[[Game], "int | str | Iterable[int | str] | None"]
"""Any function from a game to one move or several. It serves as a clause or a whole strategy."""


class Strategy:
    """Clauses in order of priority. Call it with a game to get every move it allows.

    >>> Strategy(win, block)("5 1 3")
    (7,)
    """

    def __init__(self, *clauses: Chooser | Sequence[Chooser]) -> None:
        self.clauses: tuple[Chooser, ...] = tuple(
            _checked(clause)
            for given in clauses
            for clause in (given if isinstance(given, list | tuple) else [given])
        )

    def __call__(self, game: Game | str) -> Cells:
        return self._decide(as_game(game))[1]

    def clause(self, game: Game | str) -> str | None:
        """The name of the clause that decides here, such as "block"; `None` if none does."""
        return self._decide(as_game(game))[0]

    def _decide(self, game: Game) -> tuple[str | None, Cells]:
        for clause in self.clauses:
            if not game.result and (cells := cells_of(clause(game))):
                return name_of(clause), cells
        return None, ()

    def __repr__(self) -> str:
        return f"Strategy({', '.join(map(name_of, self.clauses))})"


def _checked(clause: object) -> Chooser:
    if not callable(clause):
        raise InputError(say("classic.not_a_strategy", kind=kind_of(clause)))
    return clause


def cells_of(answer: object) -> Cells:
    """One move, several or none, as distinct cells in order."""
    if answer is None:
        return ()
    if isinstance(answer, str | bytes) or not isinstance(answer, Iterable):
        return (cell_of(answer),)
    return tuple(sorted({cell_of(move) for move in answer}))


def name_of(chooser: Chooser) -> str:
    """What a clause or a strategy is called."""
    return getattr(chooser, "__name__", None) or repr(chooser)


# The two priority rules, and the last resort.


def win(game: Game | str) -> Cells:
    """If you can win with this move, win."""
    game = as_game(game)
    return threats(game, game.turn)


def block(game: Game | str) -> Cells:
    """If the opponent could win with their next move, take that cell."""
    game = as_game(game)
    return threats(game, OPPONENT[game.turn])


def any_cell(game: Game | str) -> Cells:
    """Take any free cell."""
    return as_game(game).legal_moves()


priority_rules = Strategy(win, block, any_cell)


# The strategy for X.


def centre(game: Game) -> Cells:
    """Make your first move in the centre."""
    return _free(game, [CENTRE]) if len(game.moves) < 2 else ()


def far_corner(game: Game) -> Cells:
    """Take the free corner farthest from the opponent's last move."""
    if not game.moves:
        return ()
    away = {corner: _distance(corner, game.moves[-1]) for corner in _free(game, CORNERS)}
    return tuple(corner for corner in away if away[corner] == max(away.values()))


strategy_x = Strategy(win, block, centre, far_corner, any_cell)


# The strategy for O, which depends on how X opened.


def corners(game: Game) -> Cells:
    """X opened in the centre: take any free corner, every turn."""
    return _free(game, CORNERS) if game.moves[:1] == (CENTRE,) else ()


def opposite_first(game: Game) -> Cells:
    """X opened in a corner: with your second move take the opposite corner."""
    match game.moves:
        case (first, _, _) if first in CORNERS:
            return _free(game, [_opposite(first)])
    return ()


def any_side(game: Game) -> Cells:
    """X opened in a corner and then took the opposite one: take a side."""
    match game.moves:
        case (first, _, second) if first in CORNERS and second == _opposite(first):
            return _free(game, SIDES)
    return ()


def opposite_second(game: Game) -> Cells:
    """X opened on a side and then took a corner: take the corner opposite it."""
    match game.moves:
        case (first, _, second) if first in SIDES and second in CORNERS:
            return _free(game, [_opposite(second)])
    return ()


def any_corner(game: Game) -> Cells:
    """X opened on a side and then took the opposite side: take any corner."""
    match game.moves:
        case (first, _, second) if first in SIDES and second == _opposite(first):
            return _free(game, CORNERS)
    return ()


def corner_between(game: Game) -> Cells:
    """X opened on a side and then took a neighbouring side: take the corner that touches both."""
    match game.moves:
        case (first, _, second) if first in SIDES and second in SIDES:
            touching = [c for c in CORNERS if _distance(c, first) == _distance(c, second) == 1]
            return _free(game, touching)
    return ()


strategy_o = Strategy(
    win,
    block,
    corners,  # X opened in the centre
    centre,  # X opened anywhere else
    opposite_first,  # in a corner
    any_side,
    opposite_second,  # on a side
    any_corner,
    corner_between,
    any_cell,
)


def _free(game: Game, cells: Iterable[int]) -> Cells:
    return tuple(cell for cell in cells if cell in game.legal_moves())


def _opposite(cell: int) -> int:
    """The cell across the centre: 1 and 9, 2 and 8, and so on."""
    return 10 - cell


def _distance(one: int, other: int) -> float:
    """In a straight line, from the middle of one cell to the middle of the other."""
    return math.dist(divmod(one - 1, 3), divmod(other - 1, 3))
