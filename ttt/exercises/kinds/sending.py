"""Where the next move may go."""

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.games import house_game_of
from ttt.exercises.kinds.positions import (
    if_still_open,
    is_won_and_closed,
    refused,
    sent_arrow,
    unlit,
    whose_turn,
)
from ttt.exercises.question import Option, PickVerdict, Question, joined, numbered, pointing
from ttt.geometry import BLOCKS, OPPONENT
from ttt.locale import Argument, Message, message, say
from ttt.ultimate import Game
from ttt.ultimate.notation import MOVES

ONE_CELL_ONLY = PickVerdict(False, message("verdict.one_cell_only"), confusion="cell-forced")


def where_sent(fields: Fields) -> Question:
    """Pick the block where the player must answer."""
    game = house_game_of(fields)
    if not game.forced_block:
        raise InputError(say("exercise_error.not_sent"))
    verdicts = {block: _not_allowed(game, block) for block in BLOCKS}
    verdicts[game.forced_block] = _all_found(game, game.allowed_blocks)
    prompt = message("question.where_sent", player=game.turn)
    return Question(
        control="block",
        verdicts=verdicts,
        layout="ultimate",
        scene=unlit(game),
        prompt=prompt,
        note=whose_turn(game),
        turnable=True,
    )


def allowed_blocks(fields: Fields) -> Question:
    """Pick every block that the player may use."""
    game = house_game_of(fields)
    verdicts = {block: _not_allowed(game, block) for block in BLOCKS}
    for block in game.allowed_blocks:
        reminder = "" if game.forced_block else if_still_open(game, block)
        why = joined(_reason(game), message("verdict.block_left_out", block=block), reminder)
        verdicts[block] = PickVerdict(True, why, [pointing(unlit(game), {block: "focus"})])
    return Question(
        control="block",
        verdicts=verdicts,
        layout="ultimate",
        scene=unlit(game),
        prompt=message("question.allowed_blocks", player=game.turn),
        note=whose_turn(game),
        all_picked=_all_found(game, game.allowed_blocks),
        turnable=True,
    )


def allowed_cells(fields: Fields) -> Question:
    """Pick every cell that the player may take."""
    game = house_game_of(fields)
    scene, verdicts = unlit(game), dict[str, PickVerdict]()
    for move in MOVES.values():
        if move in game.legal_moves():
            why = joined(_reason(game), message("verdict.cell_left_out", move=move))
            verdicts[move] = PickVerdict(True, why, [pointing(scene, {move: "focus"})])
        else:
            verdicts[move] = refused(game, move, scene)
    # A learner who picks a single cell may think that the cell is forced. With only two cells to
    # find, though, they may just have missed the other.
    has_choice = game.forced_block and len(game.legal_moves()) > 2
    return Question(
        control="cell",
        verdicts=verdicts,
        layout="ultimate",
        scene=scene,
        prompt=message("question.allowed_cells", player=game.turn),
        note=whose_turn(game),
        all_picked=_all_found(game, game.legal_moves()),
        one_picked=ONE_CELL_ONLY if has_choice else None,
        turnable=True,
    )


def who_chooses(fields: Fields) -> Question:
    """Say what happens after the last move: is the player sent, or is there a free choice?"""
    game = house_game_of(fields)
    if not game.moves:
        raise InputError(say("exercise_error.missing", name="record"))
    target, forced = game.moves[-1].points_at, bool(game.forced_block)
    names = {"player": game.turn, "opponent": OPPONENT[game.turn], "target": target}
    won = is_won_and_closed(game, target)

    def judge(right: bool, denial: str, confusion: str = "") -> PickVerdict:
        if right:
            return PickVerdict(True, _reason(game), [pointing(game.scene(), {}, *sent_arrow(game))])
        frame = pointing(unlit(game), {}, *sent_arrow(game))
        return PickVerdict(False, message(denial, **names), [frame], confusion)

    outcomes = {
        "question.must_answer": judge(
            forced, "verdict.not_must_answer", "won-block" if won else ""
        ),
        "question.opponent_chooses": judge(
            False, "verdict.not_opponent_chooses", "" if forced else "own-choice"
        ),
        "question.player_chooses": judge(not forced, "verdict.not_player_chooses"),
        "question.misses_turn": judge(False, "verdict.not_misses_turn"),
    }
    verdicts = list(outcomes.values())
    options = [Option(message(key, **names)) for key in outcomes]
    last_move = message("exercise.last_move", last=OPPONENT[game.turn], move=game.moves[-1])
    prompt = message("question.what_next")
    return Question(
        control="option",
        verdicts=numbered(verdicts),
        layout="ultimate",
        scene=unlit(game),
        options=options,
        prompt=prompt,
        note=joined(game.rules.notice(), last_move),
        turnable=True,
    )


def _reason(game: Game) -> Message:
    """Why the allowed blocks are what they are."""
    if not game.moves:
        return message("verdict.opening")
    last = game.moves[-1]
    key = "verdict.sent" if game.forced_block else "verdict.freed"
    names = {"opponent": OPPONENT[game.turn], "player": game.turn, "target": last.points_at}
    return joined(message(key, cell=last.cell, **names), if_still_open(game, last.points_at))


def _all_found(game: Game, places: tuple[str, ...]) -> PickVerdict:
    frame = pointing(unlit(game), dict.fromkeys(places, "good"), *sent_arrow(game))
    return PickVerdict(True, _reason(game), [frame])


def _not_allowed(game: Game, block: str) -> PickVerdict:
    why: Argument
    if game.forced_block:
        why = joined(_reason(game), message("verdict.you_chose", block=block))
        confusion = "same-block" if block == game.moves[-1].block else ""
    elif not is_won_and_closed(game, block):
        why, confusion = message("verdict.block_full", block=block), ""
    else:
        why = message("verdict.block_won", block=block, owner=game.owner(block) or "")
        confusion = "won-block"
    arrow = sent_arrow(game) if game.forced_block else []
    return PickVerdict(
        False,
        why,
        [pointing(unlit(game), {block: "bad"}, *arrow)],
        confusion,
        routine=bool(game.forced_block),
    )
