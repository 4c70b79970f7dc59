"""Make one move that meets a goal: win, block, fork, or stay safe."""

from functools import partial

from ttt.classic import Game, block, solve, threats, win
from ttt.classic.picture import status
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.classic.positions import (
    missed,
    move_question,
    with_threats,
)
from ttt.exercises.kinds.games import game_of
from ttt.exercises.question import PickVerdict, Question
from ttt.geometry import OPPONENT
from ttt.locale import Argument, Message, listed, message, say


def move(fields: Fields) -> Question:
    game, goal = game_of(fields, Game), fields.keyword("goal", GOALS)
    if goal != "win" and win(game):
        raise InputError(say("classic_question.can_win", player=game.turn))
    return move_question(game, _words(_PROMPTS[goal], game), partial(GOALS[goal], game))


def _win(game: Game, cell: int) -> PickVerdict:
    if cell in win(game):
        return _met(game, cell, status(game.play(cell)))
    if cell in block(game):
        return missed(game, cell, _words("classic_question.only_blocks", game, cell=str(cell)))
    return missed(game, cell, _words("classic_question.no_line", game, cell=str(cell)))


def _block(game: Game, cell: int) -> PickVerdict:
    if block(game) == (cell,):
        return _met(game, cell, _words("classic_question.blocked", game, cell=str(cell)))
    return missed(game, cell, _words("classic_question.not_blocked", game, cell=str(cell)))


def _fork(game: Game, cell: int) -> PickVerdict:
    played = game.play(cell)
    made = threats(played, game.turn)
    if win(played):
        key = "classic_question.fork_too_slow" if len(made) > 1 else "classic_question.not_blocked"
        return missed(game, cell, _words(key, game, cell=str(cell)))
    if len(made) > 1:
        why = message("proof.fork", player=game.turn, opponent=played.turn, cells=listed(made))
        return _met(game, cell, why)
    key = "classic_question.one_threat" if made else "classic_question.no_threat"
    return missed(game, cell, _words(key, game, cell=str(cell), cells=listed(made)))


def _safe(game: Game, cell: int) -> PickVerdict:
    if solve(game.play(cell)).value < 1:
        return _met(game, cell, _words("classic_question.safe", game, cell=str(cell)))
    key = "classic_question.not_blocked" if win(game.play(cell)) else "classic_question.not_safe"
    return missed(game, cell, _words(key, game, cell=str(cell)))


GOALS = {"win": _win, "block": _block, "fork": _fork, "safe": _safe}
_PROMPTS = {
    "win": "classic_question.goal_win",
    "block": "classic_question.goal_block",
    "fork": "classic_question.goal_fork",
    "safe": "classic_question.goal_safe",
}


def _met(game: Game, cell: int, why: Argument) -> PickVerdict:
    return PickVerdict(True, why, [with_threats(game.play(cell), "good")])


def _words(key: str, game: Game, **arguments: Argument) -> Message:
    return message(key, player=game.turn, opponent=OPPONENT[game.turn], **arguments)
