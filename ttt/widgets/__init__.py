"""Boards and exercises that work the same in a notebook and in the book."""

from ttt.widgets.board import Board
from ttt.widgets.crossword import Crossword
from ttt.widgets.diagram import Diagram
from ttt.widgets.grid_demo import GridDemo
from ttt.widgets.learn import CellNames, TrialRound, Walkthrough
from ttt.widgets.play import Play
from ttt.widgets.progress import Practice, Progress
from ttt.widgets.projector import Projector
from ttt.widgets.quiz import Quiz

__all__ = [
    "Board",
    "CellNames",
    "Crossword",
    "Diagram",
    "GridDemo",
    "Play",
    "Practice",
    "Progress",
    "Projector",
    "Quiz",
    "TrialRound",
    "Walkthrough",
]
