"""What is proved about each move of a puzzle, and the short text in which it is stored.

The text has one entry for each legal move, from A1 to I9:

    #        wins the game
    +C5(…)   wins in time; C5 is the longest defence, and the entries for the next move follow
    ~C54     wins too, but in as many as 4 moves; C5 is the longest defence
    -C52     loses: the opponent wins in 2 moves, starting with C5
    .C5      does not win in time, because of C5; nothing more is proved
    =        ends the game in a draw
"""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple, TypeAlias

from ttt.geometry import Symmetry
from ttt.ultimate import Game, Move


class Outcome(StrEnum):
    WON = "#"
    WINS = "+"
    SLOWER = "~"
    LOSES = "-"
    FAILS = "."
    DRAWN = "="


class Answer(NamedTuple):
    """How one move turns out."""

    outcome: Outcome
    reply: Move | None = None
    moves: int = 0
    """For a slower win or a loss, how many moves the winner needs."""
    then: "Answers | None" = None
    """After a right move and the reply to it, the answers to the next move."""

    @property
    def right(self) -> bool:
        """Whether the move wins in time."""
        return self.outcome in (Outcome.WON, Outcome.WINS)


Answers: TypeAlias = dict[Move, Answer]


def write_answers(answers: Answers) -> str:
    """The answers as text."""
    return "".join(
        f"{one.outcome}{one.reply or ''}{one.moves or ''}"
        + (f"({write_answers(one.then)})" if one.then else "")
        for one in answers.values()
    )


def read_answers(game: Game, text: str) -> Answers:
    """The answers that `write_answers` wrote for this position."""
    return _read(game, iter(text.replace("(", "").replace(")", "")))


def main_line(answers: Answers | None) -> Iterator[Move]:
    """Both players' moves to the end, with the first right move at each turn."""
    while answers:
        move, answer = next(entry for entry in answers.items() if entry[1].right)
        yield from filter(None, (move, answer.reply))
        answers = answer.then


def turned_answers(answers: Answers, symmetry: Symmetry) -> Answers:
    """The answers for the same position on a turned or mirrored board."""
    return {
        move.turned(symmetry): one._replace(
            reply=one.reply.turned(symmetry) if one.reply else None,
            then=turned_answers(one.then, symmetry) if one.then else None,
        )
        for move, one in answers.items()
    }


def _read(game: Game, signs: Iterator[str]) -> Answers:
    answers = {}
    for move in game.legal_moves():
        outcome = Outcome(next(signs))
        if outcome in (Outcome.WON, Outcome.DRAWN):
            answers[move] = Answer(outcome)
            continue
        reply = Move("".join(islice(signs, 2)))
        moves = int(next(signs)) if outcome in (Outcome.SLOWER, Outcome.LOSES) else 0
        then = _read(game.play(move).play(reply), signs) if outcome is Outcome.WINS else None
        answers[move] = Answer(outcome, reply, moves, then)
    return answers
