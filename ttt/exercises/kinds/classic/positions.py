"""What these kinds share about a classic position: reading it, and answering a move on it."""

from collections.abc import Callable
from functools import cache

from ttt.classic import Game, Proof, forks, priority_rules, prove, solve, strategy_o, strategy_x
from ttt.classic.commentary import threat_marks
from ttt.classic.picture import status
from ttt.drawing import Scene
from ttt.errors import InputError
from ttt.exercises.question import PickVerdict, Question, joined, pointing
from ttt.geometry import PLACES, Mark
from ttt.locale import Argument, message, say

STRATEGIES = {Mark.X: strategy_x, Mark.O: strategy_o}

Judge = Callable[[int], PickVerdict]


@cache
def proof_from(start: Game, player: Mark) -> Proof:
    """The proof of the book's strategy for a player."""
    return prove(STRATEGIES[player], player, start)


def moves_so_far(game: Game) -> Argument:
    """List the moves, since a strategy may depend on their order and a picture does not show it."""
    moves = ", ".join(f"{'XO'[n % 2]}\u00a0{cell}" for n, cell in enumerate(game.moves))
    return joined(moves and message("classic_question.so_far", moves=moves), status(game))


def with_threats(game: Game, tone: str = "") -> Scene:
    """The position with its threats drawn. With a `tone`, the last move is pointed out too."""
    scene = game.scene() | threat_marks(game)
    return pointing(scene, scene["tones"] | {scene["last"]: tone}) if tone else scene


def on_each_cell(game: Game, judge: Judge) -> dict[str, PickVerdict]:
    """`judge`'s verdict on each free cell, and a refusal for each other."""

    def taken(cell: int) -> PickVerdict:
        why = message("classic.taken", cell=str(cell))
        return PickVerdict(False, why, [pointing(game.scene(), {str(cell): "bad"})])

    return {str(c): judge(c) if c in game.legal_moves() else taken(c) for c in PLACES}


def move_question(
    game: Game, prompt: Argument, judge: Judge, note: Argument = "", *, turnable: bool = True
) -> Question:
    """A question answered by a move, or by a line of them."""
    verdicts = on_each_cell(game, judge)
    moves = [verdicts[str(cell)] for cell in game.legal_moves()]
    if all(verdict.right and not verdict.then for verdict in moves):
        raise InputError(say("exercise_error.unfailable"))
    return Question(
        control="cell",
        verdicts=verdicts,
        layout="classic",
        scene=game.scene(),
        prompt=prompt,
        note=note,
        turnable=turnable,
    )


def missed(game: Game, cell: int, why: Argument) -> PickVerdict:
    """The verdict on a move that misses the goal. If it loses, the refutation is played."""
    played = game.play(cell)
    frames = [with_threats(played, "bad")]
    if solve(played).value == 1:
        line = best_play(played)
        moves = ", ".join(str(later.moves[-1]) for later in line)
        why = joined(why, message("exercise.refuted", player=played.turn, line=moves))
        frames += map(with_threats, line)
    return PickVerdict(False, why, frames)


def best_play(game: Game) -> list[Game]:
    """The positions of best play to the end. Of best moves, it prefers a win, block or fork."""
    if game.result:
        return []
    urgent, forking = priority_rules(game), forks(game)
    cell = max(solve(game).best_moves, key=lambda cell: (cell in urgent, cell in forking))
    return [game.play(cell), *best_play(game.play(cell))]
