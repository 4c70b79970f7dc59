"""The puzzles: positions in which exactly one move wins soonest."""

import math
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from ttt.exercises.tactics.answers import Answers, main_line, read_answers
from ttt.exercises.tactics.themes import THEMES
from ttt.ultimate import Game, Move, tips

DATA = Path(__file__).with_name("puzzles.txt")


@dataclass(frozen=True)
class Puzzle:
    """A position in which the player to move wins in `within` moves, and no fewer."""

    id: str
    within: int
    record: str
    answers_text: str = field(repr=False)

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
    def themes(self) -> tuple[str, ...]:
        """The names of the patterns that it shows."""
        return tuple(name for name, shows in THEMES.items() if shows(self.game, self.solution))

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

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, the easiest first."""
    rows = (line.split() for line in DATA.read_text("ascii").splitlines() if line[0] != "#")
    return tuple(
        Puzzle(name, int(within), " ".join(map(str.__add__, moves[::2], moves[1::2])), answers)
        for name, within, moves, answers in rows
    )
