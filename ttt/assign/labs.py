"""The names of the labs and their tasks, so that marking need not import `ttt.labs` for them."""

from typing import NamedTuple

from ttt.course.chapters import chapter
from ttt.locale import language

LEAGUE_LAB = "lab-player"
LAB_TASKS = {
    "lab-rules": (
        "sends_to",
        "block_owner",
        "allowed_blocks",
        "game_result",
        "whose_turn",
        "scoreboard_of",
        "legal_moves",
    ),
    "lab-proof": (
        "free_cells",
        "with_mark",
        "threats",
        "forks",
        "minimax",
        "count_games",
        "my_strategy",
    ),
    "lab-player": (
        "block_winners",
        "safe_moves",
        "forcing_moves",
        "tips_player",
        "playout",
        "average_score",
        "playout_player",
        "my_player",
    ),
}
LAB_NAMES = tuple(LAB_TASKS)


class Lab(NamedTuple):
    name: str
    title: str
    out_of: int
    tasks: tuple[str, ...]


def lab_named(name: str) -> Lab:
    """The lab with its chapter's title in the current language. Each task is worth a point."""
    return Lab(name, chapter(name, language()).title, len(LAB_TASKS[name]), LAB_TASKS[name])
