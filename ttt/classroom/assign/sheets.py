"""Pages for paper: worksheets, their keys, and blank boards."""

from collections.abc import Iterator

from ttt.classroom.answers import answers, in_brief, option_letter, reordered, usual_mistakes
from ttt.classroom.assign.plan import Plan
from ttt.classroom.pages import render, topic_name
from ttt.geometry import SYMMETRIES

MAX_VARIANTS = len(SYMMETRIES)


def sheets(plan: Plan, variants: int) -> Iterator[tuple[str, str]]:
    """The name and text of each worksheet and key. The first pair is the lesson's way round."""
    for number, symmetry in enumerate(SYMMETRIES[:variants], start=1):
        tasks = [(one.turned(symmetry) if number > 1 else one).task for one in plan.exercises]
        tasks = [reordered(task, number - 1) for task in tasks]
        common = {"title": plan.title, "variant": number, "tasks": tasks, "letter": option_letter}
        yield sheet_name("worksheet", number), render("worksheet.html", **common)
        explained = {"answers": answers, "mistakes": usual_mistakes, "topic": topic_name}
        yield sheet_name("key", number), render("key.html", **common, **explained, brief=in_brief)


def sheet_name(kind: str, variant: int) -> str:
    return f"{kind}.html" if variant == 1 else f"{kind}-{variant}.html"


def blank_boards() -> str:
    return render("boards.html")
