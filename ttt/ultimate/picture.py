"""A position as a scene to draw, as text for a terminal, and as a line saying how it stands."""

from typing import Protocol

from ttt.drawing import Scene, Stroke, scoreboard_scene
from ttt.geometry import (
    BLOCKS,
    FREE,
    OPPONENT,
    PLACES,
    ROWS,
    Mark,
    Result,
    block_at,
    line_of,
    place_of,
)
from ttt.locale import Message, listed, message
from ttt.ultimate.house import Rules


class GameState(Protocol):
    """What a picture needs to know about a game."""

    @property
    def rules(self) -> Rules: ...
    @property
    def turn(self) -> str: ...
    @property
    def result(self) -> Result | None: ...
    @property
    def moves(self) -> tuple[str, ...]: ...
    @property
    def scoreboard(self) -> str: ...
    @property
    def winning_line(self) -> tuple[str, ...] | None: ...
    @property
    def forced_block(self) -> str | None: ...
    @property
    def allowed_blocks(self) -> tuple[str, ...]: ...
    def grid(self, block: str) -> str: ...
    def is_closed(self, block: str) -> bool: ...


def scene(game: GameState) -> Scene:
    """The marks, decided blocks, allowed blocks, last move and winning lines."""
    summary = score_scene(game)
    marks: dict[str, str] = {}
    strokes: list[Stroke] = []
    for block, owner in zip(BLOCKS, game.scoreboard, strict=True):
        grid = game.grid(block)
        marks |= {f"{block}{cell}": grid[cell - 1] for cell in PLACES if grid[cell - 1] != FREE}
        if owner in "XO" and (line := line_of(grid, owner)):
            strokes.append((owner, f"{block}{line[0]}", f"{block}{line[2]}"))
    drawn: Scene = {
        "marks": marks | summary["marks"],
        "open": list(game.allowed_blocks),
        "turn": "" if game.result else game.turn,
        "last": game.moves[-1] if game.moves else "",
        "strokes": strokes + summary["strokes"],
    }
    unclosed = [block for block in summary["marks"] if not game.is_closed(block)]
    return drawn | {"unclosed": unclosed} if unclosed and not game.result else drawn


def score_scene(game: GameState) -> Scene:
    """The scoreboard alone."""
    return scoreboard_scene(game.scoreboard, game.rules.drawn_blocks_count)


def status(game: GameState) -> Message:
    """Whose turn it is and where they may play, or how the game ended."""
    if game.result is Result.DRAW:
        return message("house.both_lines" if score_scene(game)["strokes"] else "board.drawn")
    if game.winning_line:
        return message("board.won", winner=str(game.result), line=listed(game.winning_line))
    if game.result:
        winner = Mark(game.result)
        more, fewer = game.scoreboard.count(winner), game.scoreboard.count(OPPONENT[winner])
        return message("house.won_by_count", winner=winner, more=more, fewer=fewer)
    if game.forced_block:
        return message("board.forced", player=game.turn, block=game.forced_block)
    return message("board.free" if game.moves else "board.opening", player=game.turn)


def still_open(block: str) -> Message:
    """Why a player may be sent to a block that is won."""
    return message("house.still_open", block=block)


def text(game: GameState) -> str:
    """The board in plain characters, each block under its letter and its owner."""
    lines = []
    for blocks in ([block_at(place) for place in row] for row in ROWS):
        lines.append("+" + "+".join(_heading(game, block) for block in blocks) + "+")
        for start in (0, 3, 6):
            cells = (" ".join(game.grid(block)[start : start + 3]) for block in blocks)
            lines.append("| " + " | ".join(cells) + " |")
    words = [str(status(game)), str(game.rules.notice())]
    return "\n".join([*lines, "+-------" * 3 + "+", *filter(None, words)])


def _heading(game: GameState, block: str) -> str:
    sign = game.scoreboard[place_of(block) - 1]
    return (f" {block} " if sign == FREE else f" {block}:{sign} ").center(7, "-")
