"""Solve one of the proved puzzles. Its verdicts are read from its stored answers."""

from collections.abc import Callable

from ttt.exercises.fields import Fields
from ttt.exercises.kinds.moves import where_it_sends
from ttt.exercises.kinds.positions import after, move_question, on_each_cell
from ttt.exercises.question import PickVerdict, Question, joined
from ttt.exercises.tactics.answers import Answer, Answers, Outcome, turned_answers
from ttt.exercises.tactics.puzzle import puzzle_named
from ttt.geometry import OPPONENT
from ttt.locale import Message, message
from ttt.ultimate import Game, Move


def puzzle(fields: Fields) -> Question:
    found = puzzle_named(fields.string("puzzle"))
    game = found.game.turned(fields.symmetry)
    judge = _judge(game, turned_answers(found.answers, fields.symmetry), found.within)
    prompt = message("question.line_win", player=game.turn, n=found.within)
    return move_question(game, prompt, judge)


def explain(game: Game, move: Move, answer: Answer, *, left: int) -> Message:
    """What a move does, and all that is proved of it. `left` more moves were allowed after it."""
    sends = where_it_sends(game, move)
    if not answer.reply:
        return sends
    names = {"player": game.turn, "next": OPPONENT[game.turn], "reply": answer.reply}
    match answer.outcome:
        case Outcome.WINS:
            then = message("verdict.replies", player=names["next"], reply=answer.reply)
        case Outcome.SLOWER:
            then = message("puzzles.slower", n=answer.moves - 1, **names)
        case Outcome.LOSES:
            key = "puzzles.loses" if answer.moves > 1 else "puzzles.loses_at_once"
            then = message(key, n=answer.moves - 1, **names)
        case _:
            then = message("puzzles.fails" if left else "puzzles.fails_at_once", n=left, **names)
    return joined(sends, then)


def _judge(game: Game, answers: Answers, within: int) -> Callable[[Move], PickVerdict]:
    def judge(move: Move) -> PickVerdict:
        answer = answers[move]
        why = explain(game, move, answer, left=within - 1)
        frames, then = [after(game, move, "good" if answer.right else "bad")], None
        if answer.reply:
            answered = game.play(move).play(answer.reply)
            frames.append(answered.scene())
            if answer.then:
                then = on_each_cell(answered, frames[-1], _judge(answered, answer.then, within - 1))
        is_routine = answer.outcome is Outcome.FAILS
        return PickVerdict(answer.right, why, frames, routine=is_routine, then=then)

    return judge
