"""Keep the score: who has a block, who has the game, and which block would decide it."""

from ttt.drawing import Layout, Scene, scoreboard_scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds.positions import game_of, unlit
from ttt.exercises.question import Option, Question, Verdict, joined, numbered, pointing
from ttt.geometry import (
    BLOCKS,
    DRAWN,
    FREE,
    LINES,
    PLACES,
    Mark,
    Result,
    block_at,
    marked,
    outcome,
    turned,
    winning_line,
    winning_places,
)
from ttt.locale import Message, listed, message, say

_OUTCOMES = (Result.X, Result.O, Result.DRAW, None)


def scoreboard_of(fields: Fields) -> str:
    """The nine signs in `scoreboard`, which may be spaced or on three lines."""
    typed = fields.string("scoreboard").upper().translate(str.maketrans("ХО0-_", "XOO.."))
    grid = "".join(typed.replace("/", " ").split())
    if len(grid) != 9 or set(grid) - set("XO=."):
        raise InputError(say("author.bad_scoreboard"))
    # The game stops at its first line, so one block must have completed every line there is.
    if winning_line(grid) and all(winning_line(marked(grid, place, FREE)) for place in PLACES):
        raise InputError(say("author.impossible_scoreboard"))
    return turned(grid, fields.symmetry)


def miscount(scoreboard: str, player: str) -> str:
    """The confusion that would make someone think that a player with no line has won."""
    lines = ({scoreboard[place - 1] for place in line} for line in LINES)
    if any(signs in ({player, DRAWN}, {DRAWN}) for signs in lines):
        return "drawn-counts"
    ahead = 2 * scoreboard.count(player) > scoreboard.count("X") + scoreboard.count("O")
    return "most-blocks" if ahead and scoreboard.count(player) > 2 else ""


def judge_block(fields: Fields) -> Question:
    """Say who has won a block, from its cells alone."""
    game, block = game_of(fields), fields.place("block", BLOCKS)
    scene, owner = unlit(game), game.owner(block)
    frames = [pointing(scene, {} if owner else {block: "focus"})]
    truth = _standing("block", game.grid(block), [f"{block}{cell}" for cell in PLACES], block)
    verdicts = [
        Verdict(claim == owner, joined(_denial("block", claim, owner), truth), frames)
        for claim in _OUTCOMES
    ]
    hidden = scene | {
        "marks": {place: sign for place, sign in scene["marks"].items() if place != block},
        "strokes": [s for s in scene["strokes"] if s[1][0] != block and s[1] not in BLOCKS],
        "tones": {block: "focus"},
    }
    prompt = message("ask.judge_block", block=block)
    return Question(
        "option", numbered(verdicts), "ultimate", hidden, _options("block"), prompt, turnable=True
    )


def judge_result(fields: Fields) -> Question:
    """Say who has won, if anyone, from a whole position or from the scoreboard alone."""
    layout: Layout
    if fields.has("scoreboard"):
        grid = scoreboard_of(fields)
        layout, scene = "scoreboard", scoreboard_scene(grid)
    else:
        game = game_of(fields)
        layout, scene, grid = "ultimate", unlit(game) | {"turn": ""}, game.scoreboard
    result, truth = outcome(grid), _standing("game", grid, list(BLOCKS))
    still_open = [] if result else [b for b, s in zip(BLOCKS, grid, strict=True) if s == FREE]
    verdicts = [
        Verdict(
            claim == result,
            joined(_denial("game", claim, result), truth),
            [pointing(scene, dict.fromkeys(still_open, "focus"))],
            miscount(grid, claim) if claim in (Result.X, Result.O) and claim != result else "",
        )
        for claim in _OUTCOMES
    ]
    hidden: Scene = scene | {"strokes": [s for s in scene["strokes"] if s[1] not in BLOCKS]}
    prompt = message("ask.judge_result")
    return Question(
        "option", numbered(verdicts), layout, hidden, _options("game"), prompt, turnable=True
    )


def winning_block(fields: Fields) -> Question:
    """On the scoreboard alone, pick a block that would give `player` the game."""
    grid, player = scoreboard_of(fields), fields.keyword("player", list(Mark))
    if outcome(grid):
        raise InputError(say("author.game_over"))
    verdicts = {}
    for place, block in zip(PLACES, BLOCKS, strict=True):
        taken = marked(grid, place, player)
        if grid[place - 1] != FREE:
            why = message("verdict.block_closed", block=block)
            verdict = Verdict(False, why, [pointing(scoreboard_scene(grid), {block: "bad"})])
        elif place in winning_places(grid, player):
            line = listed(map(block_at, winning_line(taken) or ()))
            why = message("verdict.would_win", block=block, player=player, line=line)
            verdict = Verdict(True, why, [scoreboard_scene(taken)])
        else:
            why = message("verdict.would_not_win", block=block, player=player)
            frames = [pointing(scoreboard_scene(taken), {block: "bad"})]
            verdict = Verdict(False, why, frames, miscount(taken, player))
        verdicts[block] = verdict
    prompt = message("ask.winning_block", player=player)
    scene = scoreboard_scene(grid)
    return Question("block", verdicts, "scoreboard", scene, prompt=prompt, turnable=True)


def _name(claim: Result | None) -> str:
    return "open" if claim is None else "drawn" if claim is Result.DRAW else "won"


def _options(level: str) -> list[Option]:
    return [Option(message(f"ask.{level}_{_name(c)}", player=c or "")) for c in _OUTCOMES]


def _denial(level: str, claim: Result | None, truth: Result | None) -> Message | str:
    """Why a claim to a win fails. The truth, which follows, answers the other claims."""
    if claim == truth or _name(claim) != "won":
        return ""
    return message(f"verdict.{level}_not_won", player=claim or "")


def _standing(level: str, grid: str, names: list[str], block: str = "") -> Message:
    line = listed(names[place - 1] for place in winning_line(grid) or ())
    result = outcome(grid)
    return message(
        f"verdict.{level}_is_{_name(result)}", player=result or "", line=line, block=block
    )
