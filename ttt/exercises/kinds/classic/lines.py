"""Play several moves: finish a case of the proof, or beat a flawed strategy."""

from collections.abc import Callable
from functools import partial

from ttt.classic import Game, Strategy, block, priority_rules, solve, threats, win
from ttt.classic.argument import closing
from ttt.classic.commentary import (
    clause_number,
    clause_text,
    proof_marks,
    proof_remarks,
    threat_remarks,
)
from ttt.classic.picture import status
from ttt.classic.strategies import Cells, any_cell, centre
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.classic.positions import (
    STRATEGIES,
    missed,
    move_question,
    moves_so_far,
    on_each_cell,
    proof_from,
    with_threats,
)
from ttt.exercises.kinds.games import game_of
from ttt.exercises.question import PickVerdict, Question, joined, pointing
from ttt.geometry import CORNERS, OPPONENT, Mark, Result
from ttt.locale import Message, message, say


def case(fields: Fields) -> Question:
    start = game_of(fields, Game)
    player, strategy = start.turn, STRATEGIES[start.turn]
    proof = proof_from(Game(), player)
    proof.require_covered(start, Game())

    def toughest_reply(game: Game) -> int:
        """One of the best replies. On a turned board it is the same reply, turned."""
        best = set(solve(game).best_moves)
        return min(best & set(priority_rules(game)) or best, key=fields.symmetry.index)

    def judge(game: Game, cell: int) -> PickVerdict:
        clause = clause_text(strategy.clauses[clause_number(strategy, game)])
        if cell not in strategy(game):
            return missed(
                game, cell, message("classic_question.departs", cell=str(cell), clause=clause)
            )
        played, why = (
            game.play(cell),
            message("classic_question.keeps", cell=str(cell), clause=clause),
        )
        closed = closing(proof.case(played), player)
        frames = [played.scene() | proof_marks(played, player, closed)]
        if closed:
            reasons = [remark.message() for remark in proof_remarks(played, player, closed)]
            ending = joined(*reasons or [status(played)], message("proof.closed"))
            return PickVerdict(True, joined(why, ending), frames)
        answered = played.play(toughest_reply(played))
        why, frames = joined(why, _last_move(answered)), [*frames, answered.scene()]
        if answered.result:
            return PickVerdict(True, joined(why, status(answered)), frames)
        return PickVerdict(True, why, frames, then=on_each_cell(answered, partial(judge, answered)))

    prompt = message("classic_question.case", player=player)
    return move_question(start, prompt, partial(judge, start), moves_so_far(start))


def _corner(game: Game) -> Cells:
    return tuple(cell for cell in game.legal_moves() if cell in CORNERS)


def _across(game: Game) -> Cells:
    return tuple(cell for cell in game.legal_moves() if game.moves[-1:] == (10 - cell,))


FLAWED = {
    "priority-rules": priority_rules,
    "centre-and-corners": Strategy(win, block, centre, _corner, any_cell),
    "copycat": Strategy(win, block, _across, any_cell),
}
"""Strategies that sound sensible. Each takes the lowest-numbered of the cells that it allows."""
_DESCRIPTIONS = {
    "priority-rules": "classic_question.flawed_priority-rules",
    "centre-and-corners": "classic_question.flawed_centre-and-corners",
    "copycat": "classic_question.flawed_copycat",
}


def beat(fields: Fields) -> Question:
    start, name = game_of(fields, Game), fields.keyword("against", FLAWED)
    player, strategy = start.turn, FLAWED[name]

    def answer(game: Game) -> Game:
        return game if game.result else game.play(strategy(game)[0])

    if not _can_beat(start, player, answer):
        raise InputError(say("exercise_error.unsolvable"))
    note = message(_DESCRIPTIONS[name], player=OPPONENT[player])
    prompt = message("classic_question.beat", player=player)
    return move_question(start, prompt, partial(_beating, answer, start), note, turnable=False)


def _can_beat(game: Game, player: Mark, answer: Callable[[Game], Game]) -> bool:
    if game.result:
        return game.result is Result(player)
    return any(_can_beat(answer(game.play(cell)), player, answer) for cell in game.legal_moves())


def _beating(answer: Callable[[Game], Game], game: Game, cell: int) -> PickVerdict:
    player, played = game.turn, game.play(cell)
    answered = answer(played)
    why = _last_move(played) if played.result else joined(_last_move(played), _last_move(answered))
    if not _can_beat(answered, player, answer):
        ending = status(answered) if answered.result else message("classic_question.escaped")
        frames = [pointing(played.scene(), {str(cell): "bad"}), answered.scene()]
        return PickVerdict(False, joined(why, ending), frames)
    if played.result:
        return PickVerdict(True, status(played), [with_threats(played, "good")])
    if len(threats(played, player)) > 1:
        won = answered.play(win(answered)[0])
        why = joined(_last_move(played), threat_remarks(played)[0].message(), status(won))
        return PickVerdict(True, why, [with_threats(played, "good"), answered.scene(), won.scene()])
    then = on_each_cell(answered, partial(_beating, answer, answered))
    return PickVerdict(True, why, [played.scene(), answered.scene()], then=then)


def _last_move(game: Game) -> Message:
    return message("classic.played", player=OPPONENT[game.turn], cell=str(game.moves[-1]))
