"""The ready-made lessons in the built site, for a teacher without Python."""

from dataclasses import replace
from pathlib import Path

from ttt.classroom import released
from ttt.classroom.assign.folder import assignment_files
from ttt.classroom.assign.plan import Plan, make_plan
from ttt.files import write_atomically
from ttt.locale import language, say

LESSONS = {"first": "assign.ready_first", "proof": "assign.ready_proof"}


def ready_plan(lesson: str) -> Plan:
    """It keeps the released exercises, so that work begun on them can be finished."""
    first = released.lesson(lesson, language())
    plan = make_plan(first.chapters, title=say(LESSONS[lesson]))
    offered = {one.id: one for one in plan.from_book}
    return replace(plan, from_book=[offered[task["id"]] for task in first.tasks], ready=True)


def write(edition: Path) -> None:
    """Add `lessons/` to one edition of the site, in the current language."""
    folder = edition / "lessons"
    for lesson in LESSONS:
        for name, content in assignment_files(ready_plan(lesson)).items():
            write_atomically(folder / lesson / name, content)
