"""Make one move that meets a goal."""

from collections.abc import Callable

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.positions import (
    after,
    missed,
    move_question,
    on_each_cell,
    solved,
    unfinished_game_of,
    unlit,
    whose_turn,
    why_legal,
)
from ttt.exercises.kinds.scoring import miscount
from ttt.exercises.question import Question, Verdict, joined
from ttt.geometry import BLOCKS, OPPONENT, Result
from ttt.locale import Message, listed, message, say
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES


def move(fields: Fields) -> Question:
    return GOALS[fields.keyword("goal", GOALS)](fields, unfinished_game_of(fields))


def where_it_sends(game: Game, move: Move) -> Message:
    played = game.play(move)
    if played.result:
        return how_it_ends(game, move)
    key = "verdict.sends" if played.forced_block else "verdict.frees"
    sends = message(key, move=move, cell=move.cell, next=played.turn, target=move.points_at)
    return joined(_what_it_takes(game, move), sends) if played.owner(move.block) else sends


def how_it_ends(game: Game, move: Move) -> Message:
    played = game.play(move)
    if played.result is Result.DRAW:
        return message("verdict.draws", move=move)
    line = listed(played.winning_line or ())
    return message("verdict.wins_game", move=move, block=move.block, player=game.turn, line=line)


def not_a_win(game: Game, move: Move) -> Verdict:
    """The verdict on a move that was meant to win the game at once."""
    played = game.play(move)
    if played.owner(move.block) != Result(game.turn):
        return missed(game, move, _what_it_takes(game, move))
    why = message("verdict.block_but_no_line", move=move, block=move.block, player=game.turn)
    return missed(game, move, why, miscount(played.scoreboard, game.turn))


def _what_it_takes(game: Game, move: Move) -> Message:
    owner = game.play(move).owner(move.block)
    key = "no_line" if not owner else "fills" if owner is Result.DRAW else "wins_block"
    return message(f"verdict.{key}", move=move, block=move.block, player=game.turn)


def _hit(game: Game, move: Move, why: Message) -> Verdict:
    return Verdict(True, why, [after(game, move, "good")])


def _legal(fields: Fields, game: Game) -> Question:
    scene = unlit(game)

    def judge(move: Move) -> Verdict:
        return _hit(game, move, why_legal(game, move))

    verdicts, prompt = on_each_cell(game, scene, judge), message("ask.legal", player=game.turn)
    return Question("cell", verdicts, "ultimate", scene, (), prompt, whose_turn(game), None, True)


def _cell(fields: Fields, game: Game) -> Question:
    target = fields.place("target", MOVES)

    def judge(move: Move) -> Verdict:
        why = message("verdict.is_cell", move=move, block=move.block, cell=move.cell)
        tone = "good" if move == target else "bad"
        frame = game.scene() | {"tones": {move: tone}}
        frame["marks"] = frame["marks"] | {move: game.turn}
        return Verdict(move == target, why, [frame])

    return move_question(game, message("ask.cell", player=game.turn, target=target), judge)


def _send(fields: Fields, game: Game) -> Question:
    target = fields.place("target", BLOCKS)

    def judge(move: Move) -> Verdict:
        played, why = game.play(move), where_it_sends(game, move)
        if played.forced_block == target:
            return _hit(game, move, why)
        confusion = "same-block" if move.block == target else ""
        if not played.forced_block and not played.result:
            confusion = "own-choice"
        return missed(game, move, why, confusion)

    prompt = message("ask.send", player=game.turn, next=OPPONENT[game.turn], target=target)
    return move_question(game, prompt, judge)


def _free_choice(wanted: bool) -> Callable[[Fields, Game], Question]:
    def goal(fields: Fields, game: Game) -> Question:
        def judge(move: Move) -> Verdict:
            played, why = game.play(move), where_it_sends(game, move)
            frees = not played.forced_block and not played.result
            return _hit(game, move, why) if frees == wanted else missed(game, move, why)

        key = "ask.free_choice" if wanted else "ask.no_free_choice"
        return move_question(game, message(key, player=game.turn, next=OPPONENT[game.turn]), judge)

    return goal


def _win_block(fields: Fields, game: Game) -> Question:
    target = fields.place("target", BLOCKS) if fields.has("target") else ""

    def judge(move: Move) -> Verdict:
        why = _what_it_takes(game, move)
        if game.play(move).owner(target or move.block) == Result(game.turn):
            return _hit(game, move, why)
        if target and move.block != target:
            why = message("verdict.other_block", move=move, block=move.block, target=target)
        return missed(game, move, why)

    key = "ask.win_this_block" if target else "ask.win_block"
    return move_question(game, message(key, player=game.turn, target=target), judge)


def _win_game(fields: Fields, game: Game) -> Question:
    def judge(move: Move) -> Verdict:
        if game.play(move).result == Result(game.turn):
            return _hit(game, move, how_it_ends(game, move))
        return not_a_win(game, move)

    return move_question(game, message("ask.win_game", player=game.turn), judge)


def _best(fields: Fields, game: Game) -> Question:
    """Keep a forced win, or a draw where there is no win."""
    solution = solved(game)
    if solution.value == -1:
        raise InputError(say("author.unsolvable"))
    stake = "win" if solution.value else "draw"

    def judge(move: Move) -> Verdict:
        sends = where_it_sends(game, move)
        over = game.play(move).result
        if move in solution.best_moves:
            kept = "" if over else message(f"verdict.keeps_{stake}", player=game.turn)
            return _hit(game, move, joined(sends, kept))
        reply = solved(game.play(move))
        if reply.value == 0 and not over:
            held = message("verdict.only_draws", next=OPPONENT[game.turn], reply=reply.best_line[0])
            sends = joined(sends, held)
        return missed(game, move, sends, solution=reply)

    return move_question(game, message(f"ask.best_{stake}", player=game.turn), judge)


GOALS: dict[str, Callable[[Fields, Game], Question]] = {
    "legal": _legal,
    "cell": _cell,
    "send": _send,
    "free-choice": _free_choice(wanted=True),
    "no-free-choice": _free_choice(wanted=False),
    "win-block": _win_block,
    "win-game": _win_game,
    "best": _best,
}
