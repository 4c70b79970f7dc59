"""Writing an assignment's folder."""

import os
from pathlib import Path

from ttt.classroom.assign import scorm
from ttt.classroom.assign.lesson import lesson_html
from ttt.classroom.assign.plan import Plan
from ttt.classroom.assign.sheets import MAX_VARIANTS, sheet_name, sheets
from ttt.classroom.assignment import FILE_NAME, read_assignment
from ttt.classroom.labs.notebooks import lab_files
from ttt.errors import InputError
from ttt.folders import Folder
from ttt.locale import listed, say


def assignment_files(plan: Plan, variants: int = 1) -> dict[str, bytes]:
    """Every file of an assignment, by name."""
    assignment = plan.assignment
    files = {FILE_NAME: assignment.to_json().encode()} | lab_files(plan.chapters)
    if not plan.has_lesson:
        return files
    texts = {"lesson.html": lesson_html(plan)} | dict(sheets(plan, variants))
    package = scorm.package(assignment.id, plan.title, lesson_html(plan, scorm=True))
    return files | {name: text.encode() for name, text in texts.items()} | {"scorm.zip": package}


def write_assignment(plan: Plan, variants: int, path: Path) -> list[str]:
    """Fill the folder, unless it holds another assignment. Gives the files kept as edited."""
    folder = Folder(path, "assignment")
    is_repeat = os.path.lexists(path / FILE_NAME)
    if is_repeat:
        there = read_assignment(path)
        if (there.id, there.written) != (plan.assignment.id, plan.assignment.written):
            raise InputError(say("assign.different", path=str(path), title=there.title))
        # Sheets that were handed out still need their keys.
        numbers = range(1, MAX_VARIANTS + 1)
        variants = max(variants, *(n * (path / sheet_name("key", n)).exists() for n in numbers))
    files = assignment_files(plan, variants)
    if not is_repeat and (foreign := folder.in_the_way(files)):
        raise InputError(say("assign.in_the_way", path=str(path), names=listed(foreign)))
    return folder.fill(files)
