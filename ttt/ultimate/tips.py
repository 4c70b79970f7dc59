"""The four tips. Each says how much it dislikes a move: the smaller the number, the better.

A move keeps a tip if the tip likes no other legal move more. So some move always keeps it.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from typing import TypeAlias

from ttt.geometry import OPPONENT, free_places, marked, place_of, winning_places
from ttt.locale import Message, message
from ttt.ultimate.house import refuse_house_rules
from ttt.ultimate.notation import Move
from ttt.ultimate.rules import Game

__all__ = [
    "TIPS",
    "Tip",
    "broken",
    "fight_for_e",
    "give_no_block",
    "give_no_free_choice",
    "keeping",
    "leave_least",
]

Tip: TypeAlias = Callable[[Game, Move], int]


class Gain(IntEnum):
    """The most that one move can bring."""

    NOTHING = 0
    THREAT = 1  # two in a line of a block, with the third cell empty
    BLOCK = 2
    GAME = 3


class Centre(IntEnum):
    """What a move does about block E."""

    WINS = 0
    DEFENDS = 1
    NOTHING = 2
    GIVES = 3


_GAINS = {
    Gain.THREAT: "tips.gains_threat",
    Gain.BLOCK: "tips.gains_block",
    Gain.GAME: "tips.gains_game",
}
_DOES = {Centre.WINS: "tips.e_wins", Centre.DEFENDS: "tips.e_defends", Centre.GIVES: "tips.e_gives"}
_PASSES_UP = {
    Centre.WINS: "tips.e_instead_wins",
    Centre.DEFENDS: "tips.e_instead_defends",
    Centre.NOTHING: "tips.e_instead_nothing",
}


def leave_least(game: Game, move: Move | str) -> int:
    """Tip 1: send the opponent to the block where they have least to gain."""
    return best_gain(game.play(move))[0]


def give_no_block(game: Game, move: Move | str) -> int:
    """Tip 2: do not let the opponent win a block with one move, least of all the last they need."""
    gain = leave_least(game, move)
    return gain if gain >= Gain.BLOCK else Gain.NOTHING


def give_no_free_choice(game: Game, move: Move | str) -> int:
    """Tip 3: do not point at a closed block, since the free choice goes to the opponent."""
    refuse_house_rules(game.rules)
    after = game.play(move)
    return int(not after.result and not after.forced_block)


def fight_for_e(game: Game, move: Move | str) -> int:
    """Tip 4: win E, or else stop the opponent's line in E. Do not let them win it in one."""
    refuse_house_rules(game.rules)
    move, grid, opponent = Move(move), game.grid("E"), OPPONENT[game.turn]
    if move.block == "E" and move.cell in winning_places(grid, game.turn):
        return Centre.WINS
    if game.owner("E") or not winning_places(grid, opponent):
        return Centre.NOTHING
    after = game.play(move)
    if "E" in after.allowed_blocks and winning_places(after.grid("E"), opponent):
        return Centre.GIVES
    if move.block == "E" and move.cell in winning_places(grid, opponent):
        return Centre.DEFENDS
    return Centre.NOTHING


TIPS: dict[int, Tip] = {1: leave_least, 2: give_no_block, 3: give_no_free_choice, 4: fight_for_e}


def keeping(tip: Tip, game: Game, among: Sequence[Move] | None = None) -> Sequence[Move]:
    """The moves that a tip likes best, of all the legal ones or `among` some of them."""
    moves = game.legal_moves() if among is None else among
    if len(moves) < 2:
        return moves
    dislikes = [tip(game, move) for move in moves]
    least = min(dislikes)
    return [move for move, dislike in zip(moves, dislikes, strict=True) if dislike == least]


def broken(game: Game, move: Move | str) -> tuple[int, ...]:
    """The numbers of the tips that a legal move breaks. A move that wins the game breaks none."""
    refuse_house_rules(game.rules)
    if game.play(move).winning_line:
        return ()
    return tuple(number for number, tip in TIPS.items() if Move(move) not in keeping(tip, game))


def best_gain(game: Game) -> tuple[Gain, Move | None]:
    """The most that the player to move can gain, and the first move that gains it."""
    refuse_house_rules(game.rules)
    best, how = Gain.NOTHING, None
    player = game.turn
    for block in game.allowed_blocks:
        gain, move = _gain_in(block, game.grid(block), player)
        if gain is Gain.BLOCK and place_of(block) in winning_places(game.scoreboard, player):
            return Gain.GAME, move
        if gain > best:
            best, how = gain, move
    return best, how


def explain(number: int, game: Game, move: Move | str) -> Message:
    """What a legal move does, as far as one tip is concerned. It may keep the tip or break it."""
    refuse_house_rules(game.rules)
    move, after = Move(move), game.play(move)
    if after.result:
        return message("tips.ends_game", move=move)
    if number == 4:
        return _explain_centre(game, move)
    names = {"move": move, "opponent": after.turn, "block": move.points_at}
    if number == 3:
        return message("tips.open" if after.forced_block else "tips.closed", **names)
    gain, reply = best_gain(after)
    if number == 2 and gain < Gain.BLOCK:
        chance = message("tips.gains_no_block", opponent=after.turn)
    elif reply is None:
        chance = message("tips.gains_nothing", opponent=after.turn)
    else:
        chance = message(_GAINS[gain], opponent=after.turn, reply=reply, block=reply.block)
    return message("tips.sends" if after.forced_block else "tips.frees", **names, chance=chance)


def _explain_centre(game: Game, move: Move) -> Message:
    names = {"move": move, "opponent": OPPONENT[game.turn]}
    does = Centre(fight_for_e(game, move))
    if does is Centre.NOTHING:
        best = Centre(min(fight_for_e(game, other) for other in game.legal_moves()))
        return message(_PASSES_UP[best], **names)
    return message(_DOES[does], **names)


@cache
def _gain_in(block: str, grid: str, player: str) -> tuple[Gain, Move | None]:
    if cells := winning_places(grid, player):
        return Gain.BLOCK, Move(f"{block}{cells[0]}")
    for cell in free_places(grid):
        if winning_places(marked(grid, cell, player), player):
            return Gain.THREAT, Move(f"{block}{cell}")
    return Gain.NOTHING, None
