"""Pages for paper: worksheets and their keys."""

from collections.abc import Iterator

from ttt.assign.crosswords import printed
from ttt.assign.pages import render, topic_name
from ttt.assign.paper.answers import answers, as_asked, option_letter, reordered, usual_mistakes
from ttt.assign.paper.reminders import reminders
from ttt.assign.plan import Plan
from ttt.exercises.task import Task
from ttt.geometry import SYMMETRIES
from ttt.locale import say

MAX_VARIANTS = len(SYMMETRIES)

_HOW_TO_ANSWER = {
    ("cell", "one"): "sheet.how_cell_one",
    ("cell", "set"): "sheet.how_cell_set",
    ("block", "one"): "sheet.how_block_one",
    ("block", "set"): "sheet.how_block_set",
    ("pick", "one"): "sheet.how_pick_one",
    ("pick", "set"): "sheet.how_pick_set",
    ("option", "one"): "sheet.how_option_one",
    ("option", "set"): "sheet.how_option_set",
    ("number", "one"): "typed.how_number",
    ("text", "one"): "typed.how_written",
}


def sheets(plan: Plan, variants: int) -> Iterator[tuple[str, str]]:
    """The name and text of each worksheet and key. The first pair is the lesson's way round."""
    crosswords = [printed(puzzle, page_title=plan.title) for puzzle in plan.crosswords]
    for number, symmetry in enumerate(SYMMETRIES[:variants], start=1):
        tasks = [(one.turned(symmetry) if number > 1 else one).task for one in plan.exercises]
        tasks = [reordered(task, number - 1) for task in tasks]
        common: dict[str, object]
        common = {"title": plan.title, "variant": number, "tasks": tasks, "letter": option_letter}
        common["crosswords"] = crosswords
        asked = {"how": _how_to_answer, "as_asked": as_asked, "reminders": reminders(tasks)}
        yield sheet_name("worksheet", number), render("worksheet.html", **common, **asked)
        explained = {
            "answers": list(map(answers, tasks)),
            "mistakes": usual_mistakes,
            "topic": topic_name,
        }
        yield sheet_name("key", number), render("key.html", **common, **explained)


def _how_to_answer(task: Task) -> str:
    if task["shape"] == "line":
        return say("sheet.how_line")
    return say(_HOW_TO_ANSWER[task["control"], task["shape"]])


def sheet_name(kind: str, variant: int) -> str:
    return f"{kind}.html" if variant == 1 else f"{kind}-{variant}.html"
