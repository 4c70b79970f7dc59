"""Play a short line against the best defence."""

from functools import partial

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.moves import how_it_ends, not_a_win, where_it_sends
from ttt.exercises.kinds.positions import (
    after,
    missed,
    move_question,
    on_each_cell,
    solved,
    unfinished_game_of,
)
from ttt.exercises.question import Question, Verdict, joined
from ttt.geometry import Result
from ttt.locale import message, say
from ttt.ultimate import Game, Move

MAX_MOVES = 3


def line(fields: Fields) -> Question:
    game = unfinished_game_of(fields)
    goal, moves = fields.keyword("goal", ("win", "draw")), fields.number("moves", 2, MAX_MOVES, 2)
    if goal == "win":
        if solved(game, within=moves).value != 1:
            raise InputError(say("author.unsolvable"))
        if solved(game, within=moves - 1).value == 1:
            raise InputError(say("author.quicker_win"))
    elif solved(game).value != 0:
        raise InputError(say("author.not_a_draw"))
    judge = partial(_winning if goal == "win" else _drawing, game, moves)
    return move_question(game, message(f"ask.line_{goal}", player=game.turn, n=moves), judge)


def _winning(game: Game, moves: int, move: Move) -> Verdict:
    played = game.play(move)
    if played.result == Result(game.turn):
        return Verdict(True, how_it_ends(game, move), [after(game, move, "good")])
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
        return Verdict(False, joined(why, message("verdict.too_slow", n=moves - 1)), frames)
    then = on_each_cell(answered, frames[-1], partial(_winning, answered, moves - 1))
    return Verdict(True, why, frames, then=then)


def _drawing(game: Game, moves: int, move: Move) -> Verdict:
    played, why = game.play(move), where_it_sends(game, move)
    attack = solved(played)
    if attack.value == 1:
        return missed(game, move, why, solution=attack)
    frames = [after(game, move, "good")]
    if played.result:
        return Verdict(True, why, frames)
    if moves > 1:
        reply = max(attack.best_moves, key=lambda reply: _danger(played.play(reply)))
        answered = played.play(reply)
        why = joined(why, message("verdict.replies", player=played.turn, reply=reply))
        frames.append(answered.scene())
        if not answered.result:
            then = on_each_cell(answered, frames[-1], partial(_drawing, answered, moves - 1))
            return Verdict(True, why, frames, then=then)
    return Verdict(True, joined(why, message("verdict.keeps_draw", player=game.turn)), frames)


def _danger(game: Game) -> float:
    """The share of the player's moves that lose."""
    return 0 if game.result else 1 - len(solved(game).best_moves) / len(game.legal_moves())
