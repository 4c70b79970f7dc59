"""The rules again, on bits, for the solver. Tests hold them equal to `rules`.

A set of places is nine bits, with place 1 lowest. A player's marks are nine such sets in one
number, with block A lowest. A move is a number from 0 (A1) to 80 (I9).
"""

from typing import Final, TypeAlias

from ttt.geometry import BLOCKS, FREE, LINES, OPPONENT, Mark
from ttt.ultimate.rules import Game

ALL = 0b111_111_111
LINE_SETS = [sum(1 << place - 1 for place in line) for line in LINES]

# For each set of places: its members; how many places it lacks for a line; whether it has a line;
# and the places that would give it one.
MEMBERS = [tuple(i for i in range(9) if places >> i & 1) for places in range(512)]
LACKS = [min((line & ~places).bit_count() for line in LINE_SETS) for places in range(512)]
HAS_LINE = [not lacks for lacks in LACKS]
COMPLETES = [sum(1 << i for i in range(9) if HAS_LINE[places | 1 << i]) for places in range(512)]

Bitboards: TypeAlias = tuple[int, int, int, int, int, int, int, int, int, int]
"""For the mover, then for the opponent: marks, blocks won, blocks one move from won ("near"), and
blocks won or still winnable. Then the open blocks, and those that the mover may use.

A won block counts as filled with its owner's marks, so that more positions are equal."""

# Indexes into `Bitboards`. A plain tuple is much quicker to make than a named one.
MARKS: Final = 0
THEIR_MARKS: Final = 4
THEIR_WON: Final = 5
ALLOWED: Final = 9


def position_of(game: Game) -> Bitboards:
    """An unfinished game, in bits."""
    allowed = sum(1 << BLOCKS.index(block) for block in game.allowed_blocks)
    sides = *_side(game, game.turn), *_side(game, OPPONENT[game.turn])
    return *sides, _places(game.scoreboard, FREE), allowed


def legal_moves(position: Bitboards) -> list[int]:
    """The moves allowed, from A1 to I9."""
    taken, allowed = position[MARKS] | position[THEIR_MARKS], position[ALLOWED]
    return [9 * b + cell for b in MEMBERS[allowed] for cell in MEMBERS[ALL & ~(taken >> 9 * b)]]


def play(position: Bitboards, move: int) -> Bitboards:
    """The position after a legal move, from the other player's side."""
    mine, won, near, winnable, theirs, their_won, their_near, their_winnable, is_open, _ = position
    block, cell = divmod(move, 9)
    start, bit = move - cell, 1 << block
    mine |= 1 << move
    own = mine >> start & ALL
    if HAS_LINE[own]:
        mine |= ALL << start
        theirs &= ~(ALL << start)
        won |= bit
        near &= ~bit
        their_near &= ~bit
        their_winnable &= ~bit
        is_open ^= bit
    else:
        other = theirs >> start & ALL
        free = ALL ^ own ^ other
        if COMPLETES[own] & free:
            near |= bit
        if not COMPLETES[other] & free:
            their_near &= ~bit
            if not HAS_LINE[ALL ^ own]:
                their_winnable &= ~bit
            if not free:
                is_open ^= bit
    allowed = is_open & 1 << cell or is_open
    return (
        theirs,
        their_won,
        their_near,
        their_winnable,
        mine,
        won,
        near,
        winnable,
        is_open,
        allowed,
    )


def _side(game: Game, player: Mark) -> tuple[int, int, int, int]:
    marks = near = 0
    winnable = won = _places(game.scoreboard, player)
    for index, block in enumerate(BLOCKS):
        if game.owner(block):
            if won >> index & 1:
                marks |= ALL << 9 * index
            continue
        own, free = _places(game.grid(block), player), _places(game.grid(block), FREE)
        marks |= own << 9 * index
        near |= bool(COMPLETES[own] & free) << index
        winnable |= HAS_LINE[own | free] << index
    return marks, won, near, winnable


def _places(grid: str, sign: str) -> int:
    return sum(1 << index for index, found in enumerate(grid) if found == sign)
