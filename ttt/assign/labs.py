"""The labs and their tasks by name. Apart from the tasks, so that marking need not load those."""

from typing import TYPE_CHECKING, NamedTuple

from ttt.locale import language

if TYPE_CHECKING:
    from ttt.assign.assignment import Assignment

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


def labs_in(assignment: "Assignment") -> list[str]:
    return [name for name in assignment.chapters if name in LAB_NAMES]


def labs_of(assignment: "Assignment") -> list[Lab]:
    return list(map(lab_named, labs_in(assignment)))


def lab_named(name: str) -> Lab:
    """With its chapter's title in the current language, and a point for each task."""
    from ttt.course.chapters import chapter

    return Lab(name, chapter(name, language()).title, len(LAB_TASKS[name]), LAB_TASKS[name])
