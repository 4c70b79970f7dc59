"""A position as a scene to draw, as text for a terminal, and as a line saying how it stands."""

from typing import Protocol

from ttt.drawing import Scene
from ttt.geometry import FREE, PLACES, ROWS, Line, Mark, Result
from ttt.locale import Message, listed, message


class Pictured(Protocol):
    """What a picture needs to know of a game."""

    @property
    def grid(self) -> str: ...
    @property
    def turn(self) -> Mark: ...
    @property
    def result(self) -> Result | None: ...
    @property
    def moves(self) -> tuple[int, ...]: ...
    @property
    def winning_line(self) -> Line | None: ...


def scene(game: Pictured) -> Scene:
    """The marks, the last move, and the winning three struck through."""
    line = game.winning_line
    return {
        "marks": {str(c): sign for c, sign in zip(PLACES, game.grid, strict=True) if sign != FREE},
        "turn": "" if game.result else game.turn,
        "last": str(game.moves[-1]) if game.moves else "",
        "strokes": [(str(game.result), str(line[0]), str(line[2]))] if line else [],
    }


def status(game: Pictured) -> Message:
    """Whose turn it is, or how the game ended."""
    if line := game.winning_line:
        return message("classic.won", winner=str(game.result), line=listed(line))
    return message("classic.drawn") if game.result else message("classic.turn", player=game.turn)


def text(game: Pictured) -> str:
    """The board in plain characters."""
    rows = (" ".join(game.grid[cell - 1] for cell in row) for row in ROWS)
    return "\n".join([*rows, str(status(game))])
