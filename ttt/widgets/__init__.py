"""Boards and exercises that work the same in a notebook and in the book."""

from ttt.widgets.board import Board
from ttt.widgets.diagram import Diagram
from ttt.widgets.progress import Practice, Progress
from ttt.widgets.quiz import Quiz

__all__ = [
    "Board",
    "Diagram",
    "Practice",
    "Progress",
    "Quiz",
]
