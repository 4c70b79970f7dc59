"""Reading a game's result from its scoreboard."""

from functools import cache

from ttt.geometry import Mark, Result, line_of


@cache
def result_by_line(scoreboard: str, drawn_count: bool) -> Result | None:
    """The player who has a line of blocks. If both have one, it is a draw."""
    x, o = line_of(scoreboard, "X", drawn_count), line_of(scoreboard, "O", drawn_count)
    return Result.DRAW if x and o else Result.X if x else Result.O if o else None


def result_by_count(scoreboard: str) -> Result:
    """The player who has more blocks, or a draw."""
    lead = scoreboard.count(Mark.X) - scoreboard.count(Mark.O)
    return Result.X if lead > 0 else Result.O if lead < 0 else Result.DRAW
