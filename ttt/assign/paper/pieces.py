"""The pieces that every worksheet and key is made from. They are plain data, for the desk too."""

from collections.abc import Sequence
from typing import TypedDict

from ttt.assign.pages import fragments, render, topic_name
from ttt.assign.paper.answers import answers, as_asked, option_letter, usual_mistakes
from ttt.assign.paper.crosswords import PrintedCrossword
from ttt.assign.paper.reminders import all_reminders, needed_by
from ttt.exercises.task import Task
from ttt.locale import say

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


class PrintedExercise(TypedDict):
    """An exercise on paper. `card`, `brief` and `solution` each have a slot for its `number`."""

    card: str
    """The question, for a worksheet."""
    brief: str
    """The answer in a few letters, for the strip at the top of a key."""
    solution: str
    """Its entry in a key."""
    layout: str | None
    chapter: str
    reminders: list[str]
    """The names of the reminders that it needs."""


class SheetFrames(TypedDict):
    html: dict[str, str]
    """The `worksheet` and the `key`, and the smaller parts by their names in sheet-parts.html."""
    reminders: dict[str, str]
    """The HTML of every reminder by its name, in the order of printing."""


def printed_exercise(task: Task) -> PrintedExercise:
    html = fragments(
        "exercise.html",
        task=task,
        asked=as_asked(task),
        how=_how_to_answer(task),
        topic=topic_name(task["topic"]),
        answer=answers(task),
        mistakes=usual_mistakes(task),
        letter=option_letter,
    )
    return PrintedExercise(
        card=html["card"],
        brief=html["brief"],
        solution=html["solution"],
        layout=task["layout"],
        chapter=task["chapter"],
        reminders=list(needed_by(task)),
    )


def sheet_frames(
    variant: int = 1, crosswords: Sequence[PrintedCrossword] = (), *, has_exercises: bool = True
) -> SheetFrames:
    """The HTML that goes round the exercises."""
    values = {"variant": variant, "crosswords": crosswords, "has_exercises": has_exercises}
    pages = {kind: render(f"{kind}.html", **values) for kind in ("worksheet", "key")}
    return SheetFrames(
        html=pages | fragments("sheet-parts.html"),
        reminders={one.name: render("reminder.html", reminder=one) for one in all_reminders()},
    )


def _how_to_answer(task: Task) -> str:
    if task["shape"] == "line":
        return say("sheet.how_line")
    return say(_HOW_TO_ANSWER[task["control"], task["shape"]])
