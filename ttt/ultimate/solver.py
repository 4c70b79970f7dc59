"""Exact answers about endgames: who wins with best play, and how."""

from dataclasses import dataclass

from ttt.errors import InputError, kind_of
from ttt.geometry import Result
from ttt.locale import say
from ttt.ultimate import bitboards
from ttt.ultimate.bitboards import ALLOWED, HAS_LINE, THEIR_WON, Bitboards
from ttt.ultimate.house import refuse_house_rules
from ttt.ultimate.notation import MOVES, Move
from ttt.ultimate.rules import Game
from ttt.ultimate.search import TO_THE_END, OutOfBudgetError, Search

DEFAULT_BUDGET = 1_000_000

_NAMES = tuple(MOVES.values())
# For each value of a position, the depths at which `_best_move` looks for a move, in order. So it
# tells apart wins in one, two and three moves, and treats all longer wins alike.
_HORIZONS = {1: (1, 3, 5, TO_THE_END), 0: (TO_THE_END,), -1: (6, 4, 2)}


@dataclass(frozen=True)
class Solution:
    """What `solve` has proved."""

    value: int | None
    """For the player to move: 1 is a win, 0 a draw, -1 a loss. `None` if the budget ran out."""
    best_moves: tuple[Move, ...] = ()
    """Every move that keeps the value, from A1 to I9. In a lost game that is every legal move."""
    best_line: tuple[Move, ...] = ()
    """Best moves for both players, to the end of the game."""
    positions: int = 0
    """How many positions were looked at."""


def solve(game: Game, budget: int = DEFAULT_BUDGET, *, within: int | None = None) -> Solution:
    """The result of a game with best play, if `budget` positions are enough to prove it.

    With `within`, the game counts as drawn unless it is won by the time each player has made that
    many more moves. So `within=2` finds every "win in two", even on a nearly empty board.
    """
    if not isinstance(game, Game):
        raise InputError(say("endgame.not_a_game", kind=kind_of(game)))
    for name, number in (("budget", budget), ("within", 1 if within is None else within)):
        if not isinstance(number, int) or number < 1:
            raise InputError(say("endgame.not_a_count", name=name, text=repr(number)[:40]))
    refuse_house_rules(game.rules)
    if game.result:
        return Solution(0 if game.result is Result.DRAW else -1)

    search, position = Search(budget), bitboards.position_of(game)
    turns = TO_THE_END if within is None else min(2 * within, TO_THE_END)
    try:
        value, best = _best_moves(search, position, turns)
        line = _best_line(search, position, value, turns)
    except OutOfBudgetError:
        return Solution(None, positions=search.positions)
    return Solution(value, _named(best), _named(line), search.positions)


def _best_moves(search: Search, position: Bitboards, turns: int) -> tuple[int, list[int]]:
    moves = bitboards.legal_moves(position)
    for value in (1, 0):
        if best := [move for move in moves if search.succeeds(position, move, value == 1, turns)]:
            return value, best
    return -1, moves


def _best_line(search: Search, position: Bitboards, value: int, turns: int) -> list[int]:
    line: list[int] = []
    while turns and position[ALLOWED] and not HAS_LINE[position[THEIR_WON]]:
        line.append(_best_move(search, position, value, turns))
        position, value = bitboards.play(position, line[-1]), -value
        turns -= turns < TO_THE_END
    return line


def _best_move(search: Search, position: Bitboards, value: int, turns: int) -> int:
    """The winner hurries, the loser holds out, and in a draw any move that keeps it will do."""
    moves = search.promising(position, value == 1)
    moves += [move for move in bitboards.legal_moves(position) if move not in moves]
    for horizon in _HORIZONS[value]:
        for move in moves:
            if search.succeeds(position, move, value == 1, min(horizon, turns)):
                return move
    return moves[0]


def _named(moves: list[int]) -> tuple[Move, ...]:
    return tuple(_NAMES[move] for move in moves)
