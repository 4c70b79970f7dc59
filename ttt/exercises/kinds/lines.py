"""Play a short line against the best defence."""

from functools import partial

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.games import game_of
from ttt.exercises.kinds.moves import how_it_ends, not_a_win, where_it_sends
from ttt.exercises.kinds.positions import (
    after,
    missed,
    move_question,
    on_each_cell,
)
from ttt.exercises.question import PickVerdict, Question, joined
from ttt.exercises.solving import solved
from ttt.geometry import Result
from ttt.locale import message, say
from ttt.ultimate import Game, Move

MAX_MOVES = 3


def line(fields: Fields) -> Question:
    game = game_of(fields, Game)
    goal, moves = fields.keyword("goal", ("win", "draw")), fields.number("moves", 2, MAX_MOVES, 2)
    if goal == "win":
        if solved(game, within=moves).value != 1:
            raise InputError(say("exercise_error.unsolvable"))
        if solved(game, within=moves - 1).value == 1:
            raise InputError(say("exercise_error.quicker_win"))
    elif solved(game).value != 0:
        raise InputError(say("exercise_error.not_a_draw"))
    judge = partial(_winning if goal == "win" else _drawing, game, moves)
    key = "question.line_win" if goal == "win" else "question.line_draw"
    return move_question(game, message(key, player=game.turn, n=moves), judge)


def _winning(game: Game, moves: int, move: Move) -> PickVerdict:
    played = game.play(move)
    if played.result == Result(game.turn):
        return PickVerdict(True, how_it_ends(game, move), [after(game, move, "good")])
    if moves == 1 or played.result:
        return not_a_win(game, move)

    defence, sends = solved(played, within=moves - 1), where_it_sends(game, move)
    if defence.value != -1 and (quick := solved(played, within=2)).value == 1:
        return missed(game, move, sends, solution=quick)
    reply = defence.best_line[0]
    answered = played.play(reply)
    why = joined(sends, message("verdict.replies", player=played.turn, reply=reply))
    frames = [after(game, move, "good" if defence.value == -1 else "bad"), answered.scene()]
    if defence.value != -1:
        return PickVerdict(False, joined(why, message("verdict.too_slow", n=moves - 1)), frames)
    then = on_each_cell(answered, frames[-1], partial(_winning, answered, moves - 1))
    return PickVerdict(True, why, frames, then=then)


def _drawing(game: Game, moves: int, move: Move) -> PickVerdict:
    played, why = game.play(move), where_it_sends(game, move)
    attack = solved(played)
    if attack.value == 1:
        return missed(game, move, why, solution=attack)
    frames = [after(game, move, "good")]
    if played.result:
        return PickVerdict(True, why, frames)
    if moves > 1:
        reply = max(attack.best_moves, key=lambda reply: _danger(played.play(reply)))
        answered = played.play(reply)
        why = joined(why, message("verdict.replies", player=played.turn, reply=reply))
        frames.append(answered.scene())
        if not answered.result:
            then = on_each_cell(answered, frames[-1], partial(_drawing, answered, moves - 1))
            return PickVerdict(True, why, frames, then=then)
    return PickVerdict(True, joined(why, message("verdict.keeps_draw", player=game.turn)), frames)


def _danger(game: Game) -> float:
    """The share of the player's moves that lose."""
    return 0 if game.result else 1 - len(solved(game).best_moves) / len(game.legal_moves())
