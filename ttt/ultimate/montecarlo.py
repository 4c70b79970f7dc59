"""Choosing a move by playing many quick games to the end: plainly, or with a tree search.

Both draw on Python's `random` module and count games, not seconds, so a seeded match repeats.
"""

import math
import random

from ttt.errors import IllegalMoveError
from ttt.ultimate.bitboards import (
    ALL,
    COMPLETES,
    HAS_LINE,
    MEMBERS,
    Bitboards,
    legal_moves,
    play,
    position_of,
)
from ttt.ultimate.house import refuse_house_rules
from ttt.ultimate.notation import MOVES, Move
from ttt.ultimate.rules import Game

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
EXPLORATION = 0.6

_MOVES = tuple(MOVES.values())


def playouts(game: Game, *, each: int = 12) -> Move:
    """Try every move, finish the game `each` times, and take the move that scores best."""
    position = _unfinished(game)

    def points(move: int) -> float:
        after = play(position, move)
        return sum(WIN - _playout(after) for _ in range(each))

    return _MOVES[max(_shuffled_moves(position), key=points)]


def tree_search(game: Game, *, simulations: int = 1500) -> Move:
    """Monte Carlo tree search: spend most playouts on the moves, and replies, that do best."""
    root = _Node(_unfinished(game))
    for _ in range(simulations):
        root.simulate()
        if root.proven is not None:
            break
    # A proven win comes first and a proven loss last. Otherwise trust the most tried move.
    best = max(root.children, key=lambda c: (c.proven == WIN, c.proven != LOSS, c.visits))
    return _MOVES[best.move]


class _Node:
    """A position in the tree. Its points and proven result are for the player who just moved."""

    def __init__(self, position: Bitboards, move: int = -1) -> None:
        self.position, self.move = position, move
        self.visits, self.points = 0, 0.0
        self.children: list[_Node] = []
        self.untried: list[int] | None = None
        result = _result(position)
        self.proven = None if result is None else WIN - result

    def simulate(self) -> float:
        """Walk down the tree, add one position to it, and play on from there to the end."""
        if self.proven is not None:
            points = self.proven
        elif not self.visits and self.move >= 0:
            points = WIN - _playout(self.position)
        else:
            child = self._choose()
            points = WIN - child.simulate()
            if child.proven == WIN:
                self.proven = LOSS
            elif child.proven is not None and not self.untried:
                results = [one.proven for one in self.children if one.proven is not None]
                if len(results) == len(self.children):
                    self.proven = WIN - max(results)
        self.visits += 1
        self.points += points
        return points

    def _choose(self) -> "_Node":
        """Try each move once. Then take the best so far, with a bonus if seldom tried (UCB1)."""
        if self.untried is None:
            self.untried = _shuffled_moves(self.position)
        if self.untried:
            move = self.untried.pop()
            self.children.append(_Node(play(self.position, move), move))
            return self.children[-1]
        bonus = EXPLORATION * math.sqrt(math.log(self.visits))
        hopeful = [child for child in self.children if child.proven != LOSS]
        return max(hopeful, key=lambda c: c.points / c.visits + bonus / math.sqrt(c.visits))


def _playout(position: Bitboards) -> float:
    """Play one random game to its end, and give the mover's points.

    Both sides take a block whenever they can. Otherwise they keep tips 2 and 3 if they can.
    """
    if (result := _result(position)) is not None:
        return result
    points = WIN
    while True:
        mine, won, near, _, theirs, _, their_near, _, is_open, allowed = position
        if allowed & near & COMPLETES[won]:
            return points
        if not allowed:
            return DRAW
        block = _any_of(allowed & near or allowed)
        own = mine >> 9 * block & ALL
        free = ALL & ~(own | theirs >> 9 * block)
        # A cell and the block that it sends to are the same bit.
        cell = _any_of(free & COMPLETES[own] or free & is_open & ~their_near or free)
        position, points = play(position, 9 * block + cell), WIN - points


def _unfinished(game: Game) -> Bitboards:
    refuse_house_rules(game.rules)
    if game.result:
        rule, why = game.objections("A1")[0]
        raise IllegalMoveError(str(why), rule)
    return position_of(game)


def _result(position: Bitboards) -> float | None:
    """The mover's points if the game is over."""
    _, _, _, _, _, their_won, _, _, is_open, _ = position
    if HAS_LINE[their_won]:
        return LOSS
    return None if is_open else DRAW


def _any_of(places: int) -> int:
    members = MEMBERS[places]
    return members[int(random.random() * len(members))]  # quicker than random.choice


def _shuffled_moves(position: Bitboards) -> list[int]:
    moves = legal_moves(position)
    random.shuffle(moves)
    return moves
