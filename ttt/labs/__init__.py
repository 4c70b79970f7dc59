"""Programming tasks that check themselves, and games to play with the finished code."""

from ttt.geometry import outcome as winner
from ttt.labs.help import check, hint, solution
from ttt.labs.ladder import Climb, climb
from ttt.labs.playing import play
from ttt.labs.refereeing import referee
from ttt.labs.report import Report

__all__ = ["Climb", "Report", "check", "climb", "hint", "play", "referee", "solution", "winner"]
