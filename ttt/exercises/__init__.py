"""Self-check exercises: a few lines of data each, with every answer computed."""

from ttt.exercises.exercise import Exercise
from ttt.exercises.marking import Marking, mark
from ttt.exercises.reading import bank, load
from ttt.exercises.tactics.puzzle import Puzzle, puzzles

__all__ = ["Exercise", "Marking", "Puzzle", "bank", "load", "mark", "puzzles"]
