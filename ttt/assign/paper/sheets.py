"""An assignment's worksheets and their keys, in each variant."""

from collections.abc import Iterator

from ttt.assign.paper.answers import reordered
from ttt.assign.paper.assembly import key, worksheet
from ttt.assign.paper.crosswords import printed_crossword
from ttt.assign.paper.pieces import printed_exercise, sheet_frames
from ttt.assign.plan import Plan
from ttt.geometry import SYMMETRIES

MAX_VARIANTS = len(SYMMETRIES)


def sheets(plan: Plan, variants: int) -> Iterator[tuple[str, str]]:
    """The name and text of each worksheet and key.

    The first variant shows the boards as the lesson does. Each of the others turns or flips them.
    """
    crosswords = [printed_crossword(one, page_title=plan.title) for one in plan.crosswords]
    for number, symmetry in enumerate(SYMMETRIES[:variants], start=1):
        tasks = [(one.turned(symmetry) if number > 1 else one).task for one in plan.exercises]
        exercises = [printed_exercise(reordered(task, number - 1)) for task in tasks]
        frames = sheet_frames(number, crosswords, has_exercises=bool(exercises))
        yield sheet_name("worksheet", number), worksheet(plan.title, exercises, frames)
        yield sheet_name("key", number), key(plan.title, exercises, frames)


def sheet_name(kind: str, variant: int) -> str:
    return f"{kind}.html" if variant == 1 else f"{kind}-{variant}.html"
