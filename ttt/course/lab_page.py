"""A lab as a page shows it: the places where frontend/src/labs puts its editors."""

import re
from html import escape
from typing import NamedTuple

from ttt.labs.tasks import TASKS
from ttt.locale import say

TOKENS = ["fails", "passes"]
"""The two answers that a task can have when it is stored as an exercise."""

STUB = re.compile(r"^def (\w+)\(.*\):\n(    #.*\n    raise NotImplementedError\(\))", re.MULTILINE)
CHECK = re.compile(r"labs\.check\((\w+)\)")
NAME_CELL = 'NAME = ""'

_ENDING = re.compile(r"labs\.(referee|play|climb)\((\w+).*\)")


class Editable(NamedTuple):
    """A cell that a page lets the learner change: a task's stub, or the start of a game."""

    key: str
    """The name under which its code is stored. A task's is the task's name."""
    label: str
    is_task: bool


def exercise_id(task: str) -> str:
    """The id under which a task's checks are stored."""
    return f"lab-{task}"


def editable(source: str) -> Editable | None:
    if (stub := STUB.search(source)) and stub[1] in TASKS:
        return Editable(stub[1], stub[1], is_task=True)
    if ending := _ENDING.fullmatch(source):
        return Editable(f"{ending[1]}-{ending[2]}", f"labs.{ending[1]}", is_task=False)
    return None


def own_html(lab: str, source: str, code: str) -> str | None:
    """What stands for a cell of a lab, or `None` if it is shown like any other cell.

    `code` is the cell as HTML, which stays in view where no script runs.
    """
    if CHECK.fullmatch(source):
        return ""
    if source == NAME_CELL:
        notice = f'<p class="needs-notebook">{escape(say("lab_page.no_scripts"))}</p>'
        return f'<div class="shown"><div data-lab="{lab}">{notice}</div></div>'
    if cell := editable(source):
        return f'<div class="shown"><div data-code="{cell.key}">{code}</div></div>'
    return None
