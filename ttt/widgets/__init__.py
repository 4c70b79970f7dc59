"""Boards and exercises that work the same in a notebook and in the book."""

from ttt.widgets.board import Board
from ttt.widgets.classic.boards import BeatStrategy, ClassicBoard, FollowStrategy
from ttt.widgets.classic.comparison import Comparison
from ttt.widgets.classic.proof import ProofBoard
from ttt.widgets.classic.symmetry import SymmetryBoard
from ttt.widgets.crossword import Crossword
from ttt.widgets.diagram import Diagram
from ttt.widgets.first_steps import CellNames, GuidedGame, TrialRound, Walkthrough
from ttt.widgets.grid_demo import GridDemo
from ttt.widgets.play import Play
from ttt.widgets.progress import Learners, Practice, Progress
from ttt.widgets.projector import Projector
from ttt.widgets.puzzles import Puzzles
from ttt.widgets.quiz import Quiz
from ttt.widgets.reopening import keep_pictures
from ttt.widgets.story import Story
from ttt.widgets.tips import BlockLines, TipChart
from ttt.widgets.trick import Trick, TrickProof

__all__ = [
    "BeatStrategy",
    "BlockLines",
    "Board",
    "CellNames",
    "ClassicBoard",
    "Comparison",
    "Crossword",
    "Diagram",
    "FollowStrategy",
    "GridDemo",
    "GuidedGame",
    "Learners",
    "Play",
    "Practice",
    "Progress",
    "Projector",
    "ProofBoard",
    "Puzzles",
    "Quiz",
    "Story",
    "SymmetryBoard",
    "TipChart",
    "TrialRound",
    "Trick",
    "TrickProof",
    "Walkthrough",
]

keep_pictures()
