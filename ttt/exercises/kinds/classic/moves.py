"""Make one move that meets a goal: win, block, fork, or stay safe."""

from functools import partial

from ttt.classic import Game, block, solve, threats, win
from ttt.classic.picture import status
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.classic.positions import (
    missed,
    move_question,
    unfinished_game_of,
    with_threats,
)
from ttt.exercises.question import Question, Verdict
from ttt.geometry import OPPONENT
from ttt.locale import Argument, Message, listed, message, say


def move(fields: Fields) -> Question:
    game, goal = unfinished_game_of(fields), fields.keyword("goal", GOALS)
    if goal != "win" and win(game):
        raise InputError(say("classic_ask.can_win", player=game.turn))
    return move_question(game, _words(f"goal_{goal}", game), partial(GOALS[goal], game))


def _win(game: Game, cell: int) -> Verdict:
    if cell in win(game):
        return _met(game, cell, status(game.play(cell)))
    if cell in block(game):
        return missed(game, cell, _words("only_blocks", game, cell=str(cell)))
    return missed(game, cell, _words("no_line", game, cell=str(cell)))


def _block(game: Game, cell: int) -> Verdict:
    if block(game) == (cell,):
        return _met(game, cell, _words("blocked", game, cell=str(cell)))
    return missed(game, cell, _words("not_blocked", game, cell=str(cell)))


def _fork(game: Game, cell: int) -> Verdict:
    played = game.play(cell)
    made = threats(played, game.turn)
    if win(played):
        key = "fork_too_slow" if len(made) > 1 else "not_blocked"
        return missed(game, cell, _words(key, game, cell=str(cell)))
    if len(made) > 1:
        why = message("proof.fork", player=game.turn, opponent=played.turn, cells=listed(made))
        return _met(game, cell, why)
    key = "one_threat" if made else "no_threat"
    return missed(game, cell, _words(key, game, cell=str(cell), cells=listed(made)))


def _safe(game: Game, cell: int) -> Verdict:
    if solve(game.play(cell)).value < 1:
        return _met(game, cell, _words("safe", game, cell=str(cell)))
    key = "not_blocked" if win(game.play(cell)) else "not_safe"
    return missed(game, cell, _words(key, game, cell=str(cell)))


GOALS = {"win": _win, "block": _block, "fork": _fork, "safe": _safe}


def _met(game: Game, cell: int, why: Argument) -> Verdict:
    return Verdict(True, why, [with_threats(game.play(cell), "good")])


def _words(key: str, game: Game, **arguments: Argument) -> Message:
    return message(
        f"classic_ask.{key}", player=game.turn, opponent=OPPONENT[game.turn], **arguments
    )
