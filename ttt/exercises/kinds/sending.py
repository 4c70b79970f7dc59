"""Where the next move may go."""

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.positions import (
    refused,
    sent_arrow,
    unfinished_game_of,
    unlit,
    whose_turn,
)
from ttt.exercises.question import Option, Question, Verdict, joined, numbered, pointing
from ttt.geometry import BLOCKS, OPPONENT, Result
from ttt.locale import Argument, Message, message, say
from ttt.ultimate import Game
from ttt.ultimate.notation import MOVES


def where_sent(fields: Fields) -> Question:
    """Pick the block where the player must answer."""
    game = unfinished_game_of(fields)
    if not game.forced_block:
        raise InputError(say("author.not_sent"))
    verdicts = {block: _not_allowed(game, block) for block in BLOCKS}
    verdicts[game.forced_block] = _all_found(game, game.allowed_blocks)
    prompt = message("ask.where_sent", player=game.turn)
    return Question(
        "block", verdicts, "ultimate", unlit(game), (), prompt, whose_turn(game), turnable=True
    )


def allowed_blocks(fields: Fields) -> Question:
    """Pick every block that the player may use."""
    game = unfinished_game_of(fields)
    verdicts = {block: _not_allowed(game, block) for block in BLOCKS}
    for block in game.allowed_blocks:
        why = joined(_reason(game), message("verdict.block_left_out", block=block))
        verdicts[block] = Verdict(True, why, [pointing(unlit(game), {block: "focus"})])
    return Question(
        "block",
        verdicts,
        "ultimate",
        unlit(game),
        prompt=message("ask.allowed_blocks", player=game.turn),
        note=whose_turn(game),
        all_picked=_all_found(game, game.allowed_blocks),
        turnable=True,
    )


def allowed_cells(fields: Fields) -> Question:
    """Pick every cell that the player may take."""
    game = unfinished_game_of(fields)
    scene, verdicts = unlit(game), dict[str, Verdict]()
    for move in MOVES.values():
        if move in game.legal_moves():
            why = joined(_reason(game), message("verdict.cell_left_out", move=move))
            confusion = "cell-forced" if game.forced_block else ""
            verdicts[move] = Verdict(True, why, [pointing(scene, {move: "focus"})], confusion)
        else:
            verdicts[move] = refused(game, move, scene)
    return Question(
        "cell",
        verdicts,
        "ultimate",
        scene,
        prompt=message("ask.allowed_cells", player=game.turn),
        note=whose_turn(game),
        all_picked=_all_found(game, game.legal_moves()),
        turnable=True,
    )


def who_chooses(fields: Fields) -> Question:
    """Say what happens after the last move: is the player sent, or is there a free choice?"""
    game = unfinished_game_of(fields)
    if not game.moves:
        raise InputError(say("author.missing", name="record"))
    target, forced = game.moves[-1].points_at, bool(game.forced_block)
    names = {"player": game.turn, "opponent": OPPONENT[game.turn], "target": target}
    frames = [pointing(game.scene(), {}, *sent_arrow(game))]
    won = game.owner(target) in (Result.X, Result.O)
    outcomes = {
        "must_answer": (forced, "won-block" if won else ""),
        "opponent_chooses": (False, "" if forced else "own-choice"),
        "player_chooses": (not forced, ""),
        "misses_turn": (False, ""),
    }
    verdicts = [
        Verdict(
            right,
            joined("" if right else message(f"verdict.not_{name}", **names), _reason(game)),
            frames,
            confusion,
        )
        for name, (right, confusion) in outcomes.items()
    ]
    options = [Option(message(f"ask.{name}", **names)) for name in outcomes]
    note = message("exercise.last_move", last=OPPONENT[game.turn], move=game.moves[-1])
    prompt = message("ask.what_next")
    return Question(
        "option", numbered(verdicts), "ultimate", unlit(game), options, prompt, note, turnable=True
    )


def _reason(game: Game) -> Message:
    """Why the allowed blocks are what they are."""
    if not game.moves:
        return message("verdict.opening")
    last = game.moves[-1]
    key = "verdict.sent" if game.forced_block else "verdict.freed"
    names = {"opponent": OPPONENT[game.turn], "player": game.turn, "target": last.points_at}
    return message(key, cell=last.cell, **names)


def _all_found(game: Game, places: tuple[str, ...]) -> Verdict:
    frame = pointing(unlit(game), dict.fromkeys(places, "good"), *sent_arrow(game))
    return Verdict(True, _reason(game), [frame])


def _not_allowed(game: Game, block: str) -> Verdict:
    why: Argument
    if game.forced_block:
        why = joined(_reason(game), message("verdict.you_chose", block=block))
        confusion = "same-block" if block == game.moves[-1].block else ""
    elif game.owner(block) is Result.DRAW:
        why, confusion = message("verdict.block_full", block=block), ""
    else:
        why = message("verdict.block_won", block=block, owner=game.owner(block) or "")
        confusion = "won-block"
    arrow = sent_arrow(game) if game.forced_block else []
    return Verdict(False, why, [pointing(unlit(game), {block: "bad"}, *arrow)], confusion)
