"""What a fresh position keeps: how the lines stand in each grid, and the patterns of verdicts."""

import json
import re
from functools import cache
from typing import NamedTuple

from ttt.exercises.task import Task
from ttt.geometry import DIAGONALS, FREE, LINES, OPPONENT, Mark, outcome

_MESSAGE_KEY = re.compile(r'\["(\w+\.[\w-]+)", \{')


class Lines(NamedTuple):
    """How one player's lines stand in a grid."""

    complete: tuple[bool, ...]
    """For each complete line, whether it is a diagonal."""
    threats: tuple[tuple[bool, bool], ...]
    """For each threat, whether it is a diagonal, and whether the gap is in its middle."""
    has_spoilt: bool = False
    """Whether the opponent has blocked a line in which the player has two marks."""
    has_chance: bool = False
    """Whether the player could still complete some line."""


@cache
def lines_in(grid: str) -> tuple[Lines, ...]:
    """All that a hint may say about the lines of a block, a scoreboard or a classic board."""
    return tuple(_lines(grid, player) for player in Mark)


def _lines(grid: str, player: Mark) -> Lines:
    rows = [("".join(grid[place - 1] for place in line), line in DIAGONALS) for line in LINES]
    complete = tuple(is_diagonal for signs, is_diagonal in rows if signs == 3 * player)
    if outcome(grid):
        return Lines(complete, ())
    pairs = [(signs, is_diagonal) for signs, is_diagonal in rows if signs.count(player) == 2]
    return Lines(
        complete,
        threats=tuple(sorted((slant, signs[1] == FREE) for signs, slant in pairs if FREE in signs)),
        has_spoilt=any(OPPONENT[player] in signs for signs, _ in pairs),
        has_chance=any(set(signs) <= {player, FREE} for signs, _ in rows),
    )


def verdict_patterns(task: Task) -> dict[str, tuple[object, ...]]:
    """For each token: whether it is right, its confusion, and the message keys of its reason."""
    patterns = [
        (one["right"], one.get("confusion"), *_MESSAGE_KEY.findall(json.dumps(one["why"])))
        for one in task["verdicts"]
    ]
    return {token: patterns[at] for token, at in zip(task["tokens"], task["nodes"][0], strict=True)}
