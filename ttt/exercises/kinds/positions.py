"""What the kinds share about an Ultimate position: reading it, and answering a move on it."""

from collections.abc import Callable, Sequence

from ttt.drawing import Scene
from ttt.errors import InputError
from ttt.exercises.question import PickVerdict, Question, joined, pointing
from ttt.exercises.solving import solved, spend
from ttt.geometry import BLOCKS, OPPONENT, Result
from ttt.locale import Argument, Message, message, say
from ttt.ultimate import Game, Move
from ttt.ultimate.notation import MOVES
from ttt.ultimate.picture import still_open
from ttt.ultimate.solver import Solution

LONGEST_REFUTATION = 9
_COST_OF_JUDGING = 1_000
"""Judging all 81 cells takes as long as the solver needs for about this many positions."""


def unlit(game: Game) -> Scene:
    """The position without the allowed blocks lit up, where they would give the answer away."""
    return game.scene() | {"open": []}


def unframed(scene: Scene, block: str) -> Scene:
    """The scene without a block's frame and lines, so only its cells show whether it is closed."""
    return scene | {
        "marks": {place: sign for place, sign in scene["marks"].items() if place != block},
        "strokes": [s for s in scene["strokes"] if s[1][0] != block and s[1] not in BLOCKS],
    }


def whose_turn(game: Game) -> Argument:
    """What the picture does not show: any house rules, the last move, and who moves next."""
    if not game.moves:
        return game.rules.notice()
    turn = message("exercise.turn", last=OPPONENT[game.turn], move=game.moves[-1], next=game.turn)
    return joined(game.rules.notice(), turn)


def sent_arrow(game: Game) -> list[tuple[str, str, str]]:
    """An arrow from the last move to the block that it points at. There is none before any move."""
    return [("arrow", move, move.points_at) for move in game.moves[-1:]]


def after(game: Game, move: Move, tone: str) -> Scene:
    """The move made, with an arrow to where it points."""
    played = game.play(move)
    return pointing(played.scene(), {move: tone}, *(() if played.result else sent_arrow(played)))


def why_legal(game: Game, move: Move) -> Message:
    if not game.moves:
        return message("verdict.legal_opening", move=move)
    key = "verdict.legal_sent" if game.forced_block else "verdict.legal_free"
    last = game.moves[-1]
    why = message(key, move=move, last=last, target=last.points_at, player=game.turn)
    return joined(why, if_still_open(game, move.block))


def if_still_open(game: Game, block: str) -> Argument:
    """The reminder that a house rule keeps a won block open, if that is so of this block."""
    return still_open(block) if game.owner(block) and not game.is_closed(block) else ""


def refused(game: Game, move: Move, scene: Scene) -> PickVerdict:
    """The verdict on an illegal move."""
    rule, why = game.objections(move)[0]
    confusion = ""
    if rule == 2 and move.block == game.moves[-1].block:
        confusion = "same-block"
    elif rule == 4 and is_won_and_closed(game, move.block):
        confusion = "won-block"
    arrow = sent_arrow(game) if rule == 2 else []
    return PickVerdict(
        False, why, [pointing(scene, {move: "bad"}, *arrow)], confusion, routine=True
    )


def is_won_and_closed(game: Game, block: str) -> bool:
    """Whether a block is closed because it is won, and not only because it is full."""
    return game.owner(block) in (Result.X, Result.O) and not game.rules.play_in_won_blocks


def closed_block(scene: Scene, block: str) -> PickVerdict:
    """The verdict on picking a closed block, where an open one is asked for."""
    why = message("verdict.block_closed", block=block)
    return PickVerdict(False, why, [pointing(scene, {block: "bad"})], routine=True)


def on_each_cell(
    game: Game, scene: Scene, judge: Callable[[Move], PickVerdict]
) -> dict[str, PickVerdict]:
    """`judge`'s verdict on each legal move, and the broken rule for each other cell."""
    spend(_COST_OF_JUDGING)
    legal = game.legal_moves()
    return {m: judge(m) if m in legal else refused(game, m, scene) for m in MOVES.values()}


def move_question(game: Game, prompt: Argument, judge: Callable[[Move], PickVerdict]) -> Question:
    """A question answered by a move, on a board with the allowed blocks lit up."""
    verdicts = on_each_cell(game, game.scene(), judge)
    if all(verdicts[move].right and not verdicts[move].then for move in game.legal_moves()):
        raise InputError(say("exercise_error.unfailable"))
    note = whose_turn(game)
    return Question(
        control="cell",
        verdicts=verdicts,
        layout="ultimate",
        scene=game.scene(),
        prompt=prompt,
        note=note,
        turnable=True,
    )


def missed(
    game: Game,
    move: Move,
    why: Argument,
    confusion: str = "",
    *,
    solution: Solution | None = None,
    routine: bool = False,
) -> PickVerdict:
    """The verdict on a legal move that misses the goal. If it loses, the refutation is played.

    `solution` is the solver's for the position after the move. Without it, only a loss within two
    moves is looked for. With house rules none is, since the solver does not know them.
    """
    played = game.play(move)
    frames = [after(game, move, "bad")]
    if not solution and not game.rules.names:
        solution = solved(played, within=2)
    if solution and solution.value == 1:
        line = solution.best_line[:LONGEST_REFUTATION]
        key = "exercise.refuted" if line == solution.best_line else "exercise.refuted_later"
        why = joined(why, message(key, player=played.turn, line=", ".join(line)))
        frames += played_out(played, line)
    return PickVerdict(False, why, frames, confusion, routine=routine)


def played_out(game: Game, line: Sequence[Move]) -> list[Scene]:
    scenes = []
    for move in line:
        game = game.play(move)
        scenes.append(game.scene())
    return scenes
