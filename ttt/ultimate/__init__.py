"""Ultimate tic-tac-toe: nine blocks A–I of nine cells 1–9, and five rules."""

from ttt.ultimate import habits, players, tips, trick
from ttt.ultimate.house import Rules
from ttt.ultimate.matches import Match, match
from ttt.ultimate.notation import Move
from ttt.ultimate.rules import Game
from ttt.ultimate.solver import Solution, solve

__all__ = [
    "Game",
    "Match",
    "Move",
    "Rules",
    "Solution",
    "habits",
    "match",
    "players",
    "solve",
    "tips",
    "trick",
]
