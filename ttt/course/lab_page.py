"""A lab as a page shows it: the places where frontend/src/labs puts its editors."""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ttt.course.cells import ChapterCell
from ttt.course.chapters import Chapter
from ttt.labs.tasks import LABS
from ttt.locale import say

TOKENS = ["fails", "passes"]
"""The two answers that a task can have when it is stored as an exercise."""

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


def editable_cells(lab: str, sources: Sequence[str]) -> dict[int, Editable]:
    """The code cells that get an editor, by their indexes. Of two with one key, the first does."""
    found: dict[str, tuple[int, Editable]] = {}
    for at, source in enumerate(sources):
        if cell := _editable(lab, source):
            found.setdefault(cell.key, (at, cell))
    return dict(found.values())


def _editable(lab: str, source: str) -> Editable | None:
    for name in (task.name for task in LABS[lab]):
        if re.search(rf"^def {name}\(", source, re.MULTILINE):
            return Editable(name, name, is_task=True)
    if ending := _ENDING.fullmatch(source):
        return Editable(f"{ending[1]}-{ending[2]}", f"labs.{ending[1]}", is_task=False)
    return None


def own_html(chapter: Chapter, cell: ChapterCell, code: str) -> str | None:
    """What stands for a code cell in a lab's page, or `None` if it is shown like any other.

    `code` is the cell as HTML, which stays in view where no script runs. The lab's own panel takes
    the place of the cell for the learner's name or, failing that, goes before the first editor.
    """
    if chapter.name not in LABS:
        return None
    cells = [one for one in chapter.cells if one.is_code]
    sources = [one.source for one in cells]
    boxes, at = editable_cells(chapter.name, sources), cells.index(cell)
    check = CHECK.fullmatch(cell.source)
    if check and any(check[1] == box.key for box in boxes.values()):
        return ""
    parts = []
    if at == (sources.index(NAME_CELL) if NAME_CELL in sources else min(boxes, default=None)):
        notice = f'<p class="needs-notebook">{escape(say("lab_page.no_scripts"))}</p>'
        parts.append(f'<div data-lab="{chapter.name}">{notice}</div>')
    if at in boxes:
        parts.append(f'<div data-code="{boxes[at].key}">{code}</div>')
    return "".join(f'<div class="shown">{part}</div>' for part in parts) or None
