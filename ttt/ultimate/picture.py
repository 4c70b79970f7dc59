"""A position as a scene to draw, as text for a terminal, and as a line saying how it stands."""

from typing import Protocol

from ttt.drawing import Scene, Stroke, scoreboard_scene
from ttt.geometry import BLOCKS, FREE, PLACES, ROWS, Result, block_at, place_of, winning_line
from ttt.locale import Message, listed, message


class GameState(Protocol):
    """What a picture needs to know about a game."""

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


def scene(game: GameState) -> Scene:
    """The marks, closed blocks, allowed blocks, last move and winning lines."""
    summary = scoreboard_scene(game.scoreboard)
    marks: dict[str, str] = {}
    strokes: list[Stroke] = []
    for block in BLOCKS:
        grid = game.grid(block)
        marks |= {f"{block}{cell}": grid[cell - 1] for cell in PLACES if grid[cell - 1] != FREE}
        if line := winning_line(grid):
            strokes.append((grid[line[0] - 1], f"{block}{line[0]}", f"{block}{line[2]}"))
    return {
        "marks": marks | summary["marks"],
        "open": list(game.allowed_blocks),
        "turn": "" if game.result else game.turn,
        "last": game.moves[-1] if game.moves else "",
        "strokes": strokes + summary["strokes"],
    }


def status(game: GameState) -> Message:
    """Whose turn it is and where they may play, or how the game ended."""
    if game.result is Result.DRAW:
        return message("board.drawn")
    if game.result:
        return message("board.won", winner=game.result, line=listed(game.winning_line or ()))
    if game.forced_block:
        return message("board.forced", player=game.turn, block=game.forced_block)
    return message("board.free" if game.moves else "board.opening", player=game.turn)


def text(game: GameState) -> str:
    """The board in plain characters, each block under its letter and its owner."""
    lines = []
    for blocks in ([block_at(place) for place in row] for row in ROWS):
        lines.append("+" + "+".join(_heading(game, block) for block in blocks) + "+")
        for start in (0, 3, 6):
            cells = (" ".join(game.grid(block)[start : start + 3]) for block in blocks)
            lines.append("| " + " | ".join(cells) + " |")
    return "\n".join([*lines, "+-------" * 3 + "+", str(status(game))])


def _heading(game: GameState, block: str) -> str:
    sign = game.scoreboard[place_of(block) - 1]
    return (f" {block} " if sign == FREE else f" {block}:{sign} ").center(7, "-")
