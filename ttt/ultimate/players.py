"""Players. A player is a function: it is given a game, and returns its move.

It may return several moves that it likes equally. A match then picks one of them at random.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from ttt.geometry import winning_places
from ttt.ultimate import tips
from ttt.ultimate.habits import planner
from ttt.ultimate.house import refuse_house_rules
from ttt.ultimate.montecarlo import playouts, tree_search
from ttt.ultimate.notation import Move
from ttt.ultimate.rules import Game

__all__ = [
    "LADDER",
    "Player",
    "all_tips",
    "following",
    "greedy",
    "planner",
    "playouts",
    "random",
    "take_a_block",
    "take_the_game",
    "tip_1",
    "tip_2",
    "tip_3",
    "tip_4",
    "tree_search",
]

Player: TypeAlias = Callable[[Game], str | Iterable[str]]


def following(*wishes: tips.Tip, name: str = "follower") -> Player:
    """A player who keeps the first tip and then, among the moves that are left, each next one."""

    def player(game: Game) -> Sequence[Move]:
        moves: Sequence[Move] = game.legal_moves()
        for tip in wishes:
            moves = tips.keeping(tip, game, moves)
        return moves

    player.__name__ = player.__qualname__ = name
    return player


def take_a_block(game: Game, move: Move) -> int:
    """Win a block if you can. Like a tip, it gives 0 for a move that does so, and else 1."""
    refuse_house_rules(game.rules)
    return int(move.cell not in winning_places(game.grid(move.block), game.turn))


def take_the_game(game: Game, move: Move) -> int:
    """Win the game if you can. Like a tip, it gives 0 for a move that does so, and else 1."""
    return int(take_a_block(game, move) or not game.play(move).winning_line)


random = following(name="random")
greedy = following(take_a_block, name="greedy")
tip_1 = following(tips.leave_least, name="tip_1")
tip_2 = following(tips.give_no_block, name="tip_2")
tip_3 = following(tips.give_no_free_choice, name="tip_3")
tip_4 = following(tips.fight_for_e, name="tip_4")
all_tips = following(
    take_the_game,
    tips.give_no_block,
    tips.fight_for_e,
    tips.give_no_free_choice,
    tips.leave_least,
    take_a_block,
    name="all_tips",
)

LADDER: tuple[Player, ...] = (random, greedy, all_tips, playouts, tree_search)
"""Opponents from the weakest to the strongest. `benchmarks/ladder.py` measures each step."""
