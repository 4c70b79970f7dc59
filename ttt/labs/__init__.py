"""Programming tasks that check themselves, and games to play with the finished code."""

from ttt.geometry import outcome as winner
from ttt.labs.endings import play, referee
from ttt.labs.help import check, hide_solutions, hint, solution
from ttt.labs.ladder import Climb, climb
from ttt.labs.report import Report

__all__ = [
    "Climb",
    "Report",
    "check",
    "climb",
    "hide_solutions",
    "hint",
    "play",
    "referee",
    "solution",
    "winner",
]
