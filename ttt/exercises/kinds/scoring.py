"""Keep the score: who has a block, who has the game, and which block would decide it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ttt.drawing import Layout, Scene, scoreboard_scene
from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds import house_scoring
from ttt.exercises.kinds.games import game_of, house_game_of, rules_of
from ttt.exercises.kinds.positions import unframed, unlit
from ttt.exercises.question import Option, PickVerdict, Question, joined, numbered, pointing
from ttt.geometry import (
    BLOCKS,
    DRAWN,
    FREE,
    LINES,
    PLACES,
    Mark,
    Result,
    marked,
    turned,
    winning_line,
)
from ttt.locale import Argument, listed, message, say
from ttt.ultimate import Game
from ttt.ultimate.scoreboard import result_by_line


class _Claim(NamedTuple):
    """One claim about a block or a game: the keys of its option, and of its two verdicts."""

    option: str
    upheld: str
    denied: str


_BLOCK_WON = _Claim("question.block_won", "verdict.block_is_won", "verdict.block_not_won")
_BLOCK_CLAIMS = {
    Result.X: _BLOCK_WON,
    Result.O: _BLOCK_WON,
    Result.DRAW: _Claim(
        "question.block_drawn", "verdict.block_is_drawn", "verdict.block_not_drawn"
    ),
    None: _Claim("question.block_open", "verdict.block_is_open", "verdict.block_not_open"),
}
_GAME_WON = _Claim("question.game_won", "verdict.game_is_won", "verdict.game_not_won")
_GAME_CLAIMS = {
    Result.X: _GAME_WON,
    Result.O: _GAME_WON,
    Result.DRAW: _Claim("question.game_drawn", "verdict.game_is_drawn", "verdict.game_not_drawn"),
    None: _Claim("question.game_open", "verdict.game_is_open", "verdict.game_not_open"),
}


def scoreboard_of(fields: Fields, drawn_count: bool = False) -> str:
    """The nine signs in `scoreboard`, which may be spaced or on three lines."""
    typed = fields.string("scoreboard").upper().translate(str.maketrans("ХО0-_", "XOO.."))
    grid = "".join(typed.replace("/", " ").split())
    if len(grid) != 9 or set(grid) - set("XO=."):
        raise InputError(say("exercise_error.bad_scoreboard"))
    # The game stops at its first line, so one block must have completed every line there is.
    if all(result_by_line(marked(grid, place, FREE), drawn_count) for place in PLACES):
        raise InputError(say("exercise_error.impossible_scoreboard"))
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
    game, block = game_of(fields, Game, may_be_over=True), fields.place("block", BLOCKS)
    scene, owner = unlit(game), game.owner(block)
    frames = [pointing(scene, {} if owner else {block: "focus"})]
    line = _line(game.grid(block), [f"{block}{cell}" for cell in PLACES])
    verdicts = [
        PickVerdict(True, message(keys.upheld, player=claim or "", line=line, block=block), frames)
        if claim == owner
        else PickVerdict(False, message(keys.denied, player=claim or ""))
        for claim, keys in _BLOCK_CLAIMS.items()
    ]
    hidden = unframed(scene, block) | {"tones": {block: "focus"}}
    prompt = message("question.judge_block", block=block)
    return Question(
        control="option",
        verdicts=numbered(verdicts),
        layout="ultimate",
        scene=hidden,
        options=_options(_BLOCK_CLAIMS),
        prompt=prompt,
        turnable=True,
    )


def judge_result(fields: Fields) -> Question:
    """Say who has won, if anyone, from a whole position or from the scoreboard alone."""
    layout: Layout
    rules = rules_of(fields)
    if fields.has("scoreboard"):
        grid = scoreboard_of(fields, rules.drawn_blocks_count)
        layout, scene = "scoreboard", scoreboard_scene(grid, rules.drawn_blocks_count)
        result = house_scoring.result_of(grid, rules)
    else:
        game = house_game_of(fields, may_be_over=True)
        layout, scene, grid = "ultimate", unlit(game) | {"turn": ""}, game.scoreboard
        result = game.result
    still_open = [] if result else [b for b, s in zip(BLOCKS, grid, strict=True) if s == FREE]
    frames = [pointing(scene, dict.fromkeys(still_open, "focus"))]

    def judge(claim: Result | None, keys: _Claim) -> PickVerdict:
        if rules.names and claim == result:
            return PickVerdict(True, house_scoring.why_so(grid, rules, result), frames)
        if rules.names:
            return house_scoring.denied(grid, rules, claim)
        if claim == result:
            line = _line(grid, BLOCKS)
            return PickVerdict(True, message(keys.upheld, player=claim or "", line=line), frames)
        confusion = miscount(grid, claim) if claim in (Result.X, Result.O) else ""
        return PickVerdict(False, message(keys.denied, player=claim or ""), confusion=confusion)

    verdicts = [judge(claim, keys) for claim, keys in _GAME_CLAIMS.items()]
    hidden: Scene = scene | {"strokes": [s for s in scene["strokes"] if s[1] not in BLOCKS]}
    prompt = message("question.judge_result")
    return Question(
        control="option",
        verdicts=numbered(verdicts),
        layout=layout,
        scene=hidden,
        options=_options(_GAME_CLAIMS),
        prompt=prompt,
        note=house_scoring.note_on(rules),
        turnable=True,
    )


def winning_block(fields: Fields) -> Question:
    """On the scoreboard alone, pick a block that would give `player` the game."""
    rules = rules_of(fields)
    grid = scoreboard_of(fields, rules.drawn_blocks_count)
    player = fields.keyword("player", list(Mark))
    if house_scoring.result_of(grid, rules):
        raise InputError(say("exercise_error.game_over"))
    verdicts = {}
    for place, block in zip(PLACES, BLOCKS, strict=True):
        taken = marked(grid, place, player)
        if grid[place - 1] != FREE:
            why = message("verdict.block_closed", block=block)
            verdict = PickVerdict(
                False, why, [pointing(scoreboard_scene(grid), {block: "bad"})], routine=True
            )
        elif house_scoring.result_of(taken, rules) == player:
            why = message(
                "verdict.would_win", block=block, player=player, line=_line(taken, BLOCKS)
            )
            if rules.names:
                supposing = message("house_verdict.supposing", block=block, player=player)
                why = joined(supposing, house_scoring.why_so(taken, rules, Result(player)))
            verdict = PickVerdict(True, why, [scoreboard_scene(taken, rules.drawn_blocks_count)])
        else:
            key = "house_verdict.would_not_win" if rules.names else "verdict.would_not_win"
            frames = [pointing(scoreboard_scene(taken), {block: "bad"})]
            confusion = "" if rules.names else miscount(taken, player)
            verdict = PickVerdict(
                False, message(key, block=block, player=player), frames, confusion
            )
        verdicts[block] = verdict
    prompt = message("question.winning_block", player=player)
    scene = scoreboard_scene(grid)
    return Question(
        control="block",
        verdicts=verdicts,
        layout="scoreboard",
        scene=scene,
        prompt=prompt,
        note=house_scoring.note_on(rules),
        turnable=True,
    )


def _options(claims: Mapping[Result | None, _Claim]) -> list[Option]:
    return [Option(message(keys.option, player=claim or "")) for claim, keys in claims.items()]


def _line(grid: str, names: Sequence[str]) -> Argument:
    return listed(names[place - 1] for place in winning_line(grid) or ())
