"""Make one move that meets a goal."""

from collections.abc import Callable

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.games import game_of, house_game_of
from ttt.exercises.kinds.positions import (
    after,
    if_still_open,
    missed,
    move_question,
    on_each_cell,
    unlit,
    whose_turn,
    why_legal,
)
from ttt.exercises.kinds.scoring import miscount
from ttt.exercises.question import PickVerdict, Question, joined
from ttt.exercises.solving import solved
from ttt.geometry import BLOCKS, OPPONENT, Result
from ttt.locale import Message, listed, message, say
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES
from ttt.ultimate.picture import status

_BY_THE_BOOK = ("win-game", "best")
"""The goals that take no house rules."""


def move(fields: Fields) -> Question:
    goal = fields.keyword("goal", GOALS)
    game = game_of(fields, Game) if goal in _BY_THE_BOOK else house_game_of(fields)
    return GOALS[goal](fields, game)


def where_it_sends(game: Game, move: Move) -> Message:
    played = game.play(move)
    if played.result:
        return how_it_ends(game, move)
    key = "verdict.sends" if played.forced_block else "verdict.frees"
    sends = message(key, move=move, cell=move.cell, next=played.turn, target=move.points_at)
    takes = _what_it_takes(game, move) if played.scoreboard != game.scoreboard else ""
    return joined(takes, sends, if_still_open(played, move.points_at))


def how_it_ends(game: Game, move: Move) -> Message:
    played = game.play(move)
    if game.rules.names:
        return joined(message("tips.ends_game", move=move), status(played))
    if played.result is Result.DRAW:
        return message("verdict.draws", move=move)
    line = listed(played.winning_line or ())
    return message("verdict.wins_game", move=move, block=move.block, player=game.turn, line=line)


def not_a_win(game: Game, move: Move) -> PickVerdict:
    """The verdict on a move that was meant to win the game at once."""
    played = game.play(move)
    if played.owner(move.block) != Result(game.turn):
        return missed(game, move, _what_it_takes(game, move), routine=not played.owner(move.block))
    why = message("verdict.block_but_no_line", move=move, block=move.block, player=game.turn)
    return missed(game, move, why, miscount(played.scoreboard, game.turn))


def _what_it_takes(game: Game, move: Move) -> Message:
    if owner := game.owner(move.block):
        return message("house_verdict.won_already", block=move.block, owner=owner)
    owner = game.play(move).owner(move.block)
    fills = "house_verdict.fills" if game.rules.drawn_blocks_count else "verdict.fills"
    closing = fills if owner is Result.DRAW else "verdict.wins_block"
    return message(
        closing if owner else "verdict.no_line", move=move, block=move.block, player=game.turn
    )


def _hit(game: Game, move: Move, why: Message) -> PickVerdict:
    return PickVerdict(True, why, [after(game, move, "good")])


def _legal(fields: Fields, game: Game) -> Question:
    scene = unlit(game)

    def judge(move: Move) -> PickVerdict:
        return _hit(game, move, why_legal(game, move))

    verdicts, prompt = on_each_cell(game, scene, judge), message("question.legal", player=game.turn)
    return Question(
        control="cell",
        verdicts=verdicts,
        layout="ultimate",
        scene=scene,
        prompt=prompt,
        note=whose_turn(game),
        turnable=True,
    )


def _cell(fields: Fields, game: Game) -> Question:
    target = fields.place("target", MOVES)

    def judge(move: Move) -> PickVerdict:
        why = message("verdict.is_cell", move=move, block=move.block, cell=move.cell)
        tone = "good" if move == target else "bad"
        frame = game.scene() | {"tones": {move: tone}}
        frame["marks"] = frame["marks"] | {move: game.turn}
        return PickVerdict(move == target, why, [frame], routine=move != target)

    return move_question(game, message("question.cell", player=game.turn, target=target), judge)


def _send(fields: Fields, game: Game) -> Question:
    target = fields.place("target", BLOCKS)

    def judge(move: Move) -> PickVerdict:
        played, why = game.play(move), where_it_sends(game, move)
        if played.forced_block == target:
            return _hit(game, move, why)
        confusion = "same-block" if move.block == target != game.forced_block else ""
        if not played.forced_block and not played.result and not game.rules.names:
            confusion = "own-choice"
        return missed(game, move, why, confusion)

    prompt = message("question.send", player=game.turn, next=OPPONENT[game.turn], target=target)
    return move_question(game, prompt, judge)


def _free_choice(wanted: bool) -> Callable[[Fields, Game], Question]:
    def goal(fields: Fields, game: Game) -> Question:
        def judge(move: Move) -> PickVerdict:
            played, why = game.play(move), where_it_sends(game, move)
            frees = not played.forced_block and not played.result
            return _hit(game, move, why) if frees == wanted else missed(game, move, why)

        key = "question.free_choice" if wanted else "question.no_free_choice"
        return move_question(game, message(key, player=game.turn, next=OPPONENT[game.turn]), judge)

    return goal


def _win_block(fields: Fields, game: Game) -> Question:
    target = fields.place("target", BLOCKS) if fields.has("target") else ""

    def judge(move: Move) -> PickVerdict:
        why = _what_it_takes(game, move)
        block = target or move.block
        if game.play(move).owner(block) == Result(game.turn) and not game.owner(block):
            return _hit(game, move, why)
        if target and move.block != target:
            why = message("verdict.other_block", move=move, block=move.block, target=target)
            return missed(game, move, why)
        return missed(game, move, why, routine=not game.play(move).owner(move.block))

    key = "question.win_this_block" if target else "question.win_block"
    return move_question(game, message(key, player=game.turn, target=target), judge)


def _win_game(fields: Fields, game: Game) -> Question:
    def judge(move: Move) -> PickVerdict:
        if game.play(move).result == Result(game.turn):
            return _hit(game, move, how_it_ends(game, move))
        return not_a_win(game, move)

    return move_question(game, message("question.win_game", player=game.turn), judge)


def _best(fields: Fields, game: Game) -> Question:
    """Keep a forced win, or a draw where there is no win."""
    solution = solved(game)
    if solution.value == -1:
        raise InputError(say("exercise_error.unsolvable"))
    prompt = "question.best_win" if solution.value else "question.best_draw"
    keeps = "verdict.keeps_win" if solution.value else "verdict.keeps_draw"

    def judge(move: Move) -> PickVerdict:
        sends = where_it_sends(game, move)
        over = game.play(move).result
        if move in solution.best_moves:
            kept = "" if over else message(keeps, player=game.turn)
            return _hit(game, move, joined(sends, kept))
        reply = solved(game.play(move))
        if reply.value == 0 and not over:
            held = message("verdict.only_draws", next=OPPONENT[game.turn], reply=reply.best_line[0])
            sends = joined(sends, held)
        return missed(game, move, sends, solution=reply)

    return move_question(game, message(prompt, player=game.turn), judge)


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
