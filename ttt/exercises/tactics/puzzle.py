"""The puzzles: positions in which exactly one move wins soonest."""

import math
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from ttt.errors import InputError
from ttt.exercises.tactics.answers import Answers, main_line, read_answers
from ttt.locale import say
from ttt.ultimate import Game, Move, tips

DATA = Path(__file__).with_name("puzzles.txt")


@dataclass(frozen=True)
class Puzzle:
    """A position in which the player to move wins in `within` moves, and no fewer."""

    id: str
    within: int
    record: str
    answers_text: str = field(repr=False)
    themes: tuple[str, ...]
    """The names of the patterns that it shows."""

    @cached_property
    def game(self) -> Game:
        """The position."""
        return Game.from_record(self.record)

    @cached_property
    def answers(self) -> Answers:
        """How each legal move turns out."""
        return read_answers(self.game, self.answers_text)

    @cached_property
    def solution(self) -> tuple[Move, ...]:
        """Both players' moves to the end. No other first move wins so soon."""
        return tuple(main_line(self.answers))

    @cached_property
    def difficulty(self) -> float:
        """A computed guess: larger with more moves, choices and marks, and with each tip broken."""
        choices = 0.0
        answers: Answers | None = self.answers
        for move in self.solution[::2]:
            assert answers
            choices += math.log2(len(answers) / sum(one.right for one in answers.values()))
            answers = answers[move].then
        surprises = len(tips.broken(self.game, self.solution[0]))
        return round(3 * self.within + choices + surprises + len(self.game.moves) / 4, 1)

    def row(self) -> str:
        """The puzzle as one line of the data file. The browser reads the same lines."""
        moves, themes = self.record.replace(" ", ""), ",".join(self.themes)
        return f"{self.id} {self.within} {moves} {self.answers_text} {themes}"

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, the easiest first."""
    return tuple(_from_row(row) for row in DATA.read_text("ascii").splitlines() if row[0] != "#")


def puzzle_named(name: str) -> Puzzle:
    """The puzzle with this id."""
    for puzzle in puzzles():
        if puzzle.id == name.strip().lower():
            return puzzle
    raise InputError(say("puzzles.no_puzzle", name=name[:40]))


def _from_row(row: str) -> Puzzle:
    name, within, moves, answers, themes = row.split()
    record = " ".join(map(str.__add__, moves[::2], moves[1::2]))
    return Puzzle(name, int(within), record, answers, tuple(themes.split(",")))
