"""Which chapters are labs. Apart from their tasks, so that marking codes need not load those."""

from ttt.classroom.assignment import Assignment

LEAGUE_LAB = "lab-player"
LAB_NAMES = ("lab-rules", "lab-proof", LEAGUE_LAB)


def labs_in(assignment: Assignment) -> list[str]:
    return [name for name in assignment.chapters if name in LAB_NAMES]
