"""Writing an assignment's folder."""

import os
from dataclasses import replace
from pathlib import Path

from ttt.assign.crosswords import PART_PREFIX, part_name
from ttt.assign.lesson import lesson_pages, scorm
from ttt.assign.paper.sheets import MAX_VARIANTS, sheet_name, sheets
from ttt.assign.plan import Plan
from ttt.assign.stored.assignment import FILE_NAME, Assignment, read_assignment
from ttt.errors import InputError
from ttt.folders import Folder
from ttt.locale import listed, say


def assignment_files(plan: Plan, variants: int = 1) -> dict[str, bytes]:
    """Every file of an assignment, by name."""
    assignment = plan.assignment
    files = {FILE_NAME: assignment.to_json().encode()}
    if assignment.labs:
        # Importing nbformat takes longer than making a whole lesson, and only labs need it.
        from ttt.assign.lab_notebooks import lab_files

        files |= lab_files(plan.chapters, hides_solutions=not plan.allows_solutions)
    if not plan.has_lesson:
        return files
    lesson = lesson_pages(plan)
    texts = {"lesson.html": lesson.plain} | dict(sheets(plan, variants))
    package = scorm.package(assignment.id, plan.title, lesson.scorm)
    return files | {name: text.encode() for name, text in texts.items()} | {"scorm.zip": package}


def write_assignment(plan: Plan, variants: int, path: Path) -> list[str]:
    """Fill the folder, unless it holds other work. Return the names of edited files, which stay."""
    folder = Folder(path, "assignment")
    is_repeat = os.path.lexists(path / FILE_NAME)
    if is_repeat:
        there = read_assignment(path)
        if not _is_same(there, plan):
            raise InputError(say("assign.different", path=str(path), title=there.title))
        # Lessons that were sent out still put the old id in their codes, so it is kept.
        plan = replace(plan, kept_id=there.id)
        # Sheets that were handed out still need their keys.
        numbers = range(1, MAX_VARIANTS + 1)
        variants = max(variants, *(n * (path / sheet_name("key", n)).exists() for n in numbers))
    files = assignment_files(plan, variants)
    if not is_repeat and (foreign := folder.in_the_way(files)):
        raise InputError(say("assign.in_the_way", path=str(path), names=listed(foreign)))
    return folder.fill(files)


def _is_same(there: Assignment, plan: Plan) -> bool:
    """Whether the plan is the same work as the assignment in the folder, perhaps in other words.

    Crosswords earn no points, so `work` ignores them. They are compared too, because one that was
    handed out still needs its key.
    """
    crosswords = [part_name(crossword, there.version) for crossword in plan.crosswords]
    again = replace(plan.assignment, chapters=[*(one.name for one in plan.chapters), *crosswords])
    held = [name for name in there.chapters if name.startswith(PART_PREFIX)]
    return (there.work, held) == (again.work, crosswords)
