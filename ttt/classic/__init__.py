"""Classic tic-tac-toe: the game, a strategy for each player, and the proof that it is a draw."""

from ttt.classic.cases import Case
from ttt.classic.minimax import Solution, positions, solve
from ttt.classic.proof import Proof, StrategyError, prove
from ttt.classic.rules import Game
from ttt.classic.strategies import (
    Strategy,
    any_cell,
    block,
    priority_rules,
    strategy_o,
    strategy_x,
    win,
)
from ttt.classic.symmetry import same_up_to_symmetry
from ttt.classic.tactics import forks, threats

__all__ = [
    "Case",
    "Game",
    "Proof",
    "Solution",
    "Strategy",
    "StrategyError",
    "any_cell",
    "block",
    "forks",
    "positions",
    "priority_rules",
    "prove",
    "same_up_to_symmetry",
    "solve",
    "strategy_o",
    "strategy_x",
    "threats",
    "win",
]
