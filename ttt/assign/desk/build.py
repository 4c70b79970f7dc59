"""Writing the desk's files into an edition of the site."""

import base64
import hashlib
import json
import string
import zlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from ttt import assets
from ttt.assign.desk.groups import Group, book_groups
from ttt.assign.desk.page import FOLDER, SCRIPT
from ttt.assign.desk.presets import presets
from ttt.assign.labs import LAB_NAMES, lab_named
from ttt.assign.lesson.pieces import (
    chapter_piece,
    exercise_piece,
    lab_pieces,
    lesson_frames,
)
from ttt.assign.lesson.scorm import manifest_frame
from ttt.assign.pages import render, teachers_messages, topic_name
from ttt.assign.paper.pieces import printed_exercise, sheet_frames
from ttt.assign.plan import MAX_TITLE_LENGTH, longest_code
from ttt.assign.stored import code, released
from ttt.course.chapters import chapter
from ttt.course.notebooks import as_file, notebook
from ttt.exercises.exercise import TOPICS
from ttt.exercises.marking import right_answers
from ttt.exercises.question import CONFUSIONS
from ttt.exercises.task import Task, formulas_of
from ttt.files import write_atomically
from ttt.locale import language
from ttt.text import compact_json

LINK_PAGE = "lessons/open.html"
_TAG_LENGTH = 4
_TAG_LETTERS = string.ascii_letters + string.digits


def write(
    edition: Path,
    groups: Sequence[Group] | None = None,
    *,
    vocabulary: object,
    book_zip: str,
    python_file: str = "",
) -> None:
    """Add the desk's scripts, its links' page and the labs' notebooks, in the current language.

    `vocabulary` has the words that head a class list, and `book_zip` leads to the site's zip.
    `python_file` leads to a file of the labs' Python. Without one, no lab can be set by link.
    """
    folder = edition / FOLDER
    groups = book_groups() if groups is None else groups
    index = catalogue(groups, folder) | {"zip": book_zip, "pythonFile": python_file}
    setup = {
        "catalogue": index,
        "messages": teachers_messages(),
        "keys": {"topics": TOPICS, "confusions": CONFUSIONS},
        "formulas": formulas_of(one.task for group in groups for one in group.exercises),
        "blanks": assets.blanks(language()),
        "vocabulary": vocabulary,
        "styles": assets.built("desk.css"),
    }
    write_atomically(edition / SCRIPT, _started("desk.js", setup))
    opening = {"catalogue": index, "messages": assets.entries()["open"].messages(language())}
    write_atomically(folder / "open.js", _started("open.js", opening))
    write_atomically(edition / LINK_PAGE, render("open.html", script=f"../{FOLDER}/open.js"))
    for lab in LAB_NAMES:
        # The book's own copy opens its model solutions, which a class should not be handed.
        closed = notebook(chapter(lab, language()), hides_solutions=True)
        write_atomically(edition / "lessons" / f"{lab}.ipynb", as_file(closed))


def _started(name: str, setup: object) -> str:
    """A built script, and a call that starts it with this data."""
    return f'{assets.built(name)}tttDesk.start("{_packed(setup)}");\n'


def _packed(data: object) -> str:
    """Compressed JSON as ASCII, which reads the same whatever encoding a server names for it."""
    return base64.b64encode(zlib.compress(compact_json(data).encode(), 9)).decode()


def catalogue(groups: Sequence[Group], folder: Path) -> dict[str, Any]:
    """The `Index` of frontend/src/desk/catalogue.js. The pieces go into files that it names."""
    return {
        "language": language(),
        "groups": [
            {
                "name": group.name,
                "title": group.title,
                "teaches": group.chapter.teaches if group.chapter else "",
                "isChapter": bool(group.chapter),
                "moves": group.moves,
                "isDefence": group.is_defence,
                "minutes": round(group.reading_minutes, 3),
                "minutesEach": round(group.minutes_each, 3),
                "exercises": [one.id for one in group.exercises],
                "lessonFile": _stored(folder, _lesson_pieces(group)),
                "sheetFile": _stored(folder, _sheet_pieces(group)),
            }
            for group in groups
        ],
        "exercises": _exercises(groups),
        "lessonFrames": _stored(folder, lesson_frames() | {"manifest": manifest_frame()}),
        "sheetFrames": _stored(folder, sheet_frames()),
        "presets": [
            {
                "kind": kind,
                "id": plan.assignment.id,
                "title": plan.title,
                "chapters": plan.assignment.chapters,
                "exercises": [one.id for one in plan.exercises],
            }
            for kind, plan in presets(groups)
        ],
        "released": [
            {
                "work": one.work,
                "ids": one.ids,
                "title": one.title,
                "chapters": one.chapters,
                "exercises": one.exercises,
            }
            for one in released.choices().values()
        ],
        "labs": [
            {
                "name": lab.name,
                "title": lab.title,
                "tasks": lab.tasks,
                "minutes": chapter(lab.name, language()).minutes,
                "lessonFile": _stored(folder, lab_pieces(lab)),
            }
            for lab in map(lab_named, LAB_NAMES)
        ],
        "titleLimit": MAX_TITLE_LENGTH,
        "codeRoom": code.MAX_LENGTH - longest_code([]),
    }


def _lesson_pieces(group: Group) -> dict[str, object]:
    pieces = [exercise_piece(one, in_chapter=bool(group.chapter)) for one in group.exercises]
    exercises = {piece["id"]: piece for piece in pieces}
    if not group.chapter:
        return {"exercises": exercises}
    return {"exercises": exercises, "chapter": chapter_piece(group.chapter)}


def _sheet_pieces(group: Group) -> dict[str, object]:
    return {"exercises": {one.id: printed_exercise(one.task) for one in group.exercises}}


def _exercises(groups: Sequence[Group]) -> list[dict[str, object]]:
    tasks = {one.id: one.task for group in groups for one in group.exercises}
    scored = {one.id for group in groups for one in group.exercises if one.is_scored}
    tags: set[str] = set()
    return [
        {
            "id": task["id"],
            "topic": topic_name(task["topic"]),
            "prompt": task["prompt"],
            "isScored": task["id"] in scored,
            "tag": _new_tag(task, tags),
            "codeLength": longest_code([task]) - longest_code([]) if task["id"] in scored else 0,
        }
        for task in tasks.values()
    ]


def _new_tag(task: Task, taken: set[str]) -> str:
    """A few letters that stand for an exercise in a link. They change only if its answers do."""
    marked_by = [task["id"], task["tokens"], right_answers(task)]
    hashes = (hashlib.sha256(json.dumps([marked_by, n]).encode()).digest() for n in count())
    tags = (
        "".join(_TAG_LETTERS[byte % len(_TAG_LETTERS)] for byte in one[:_TAG_LENGTH])
        for one in hashes
    )
    taken.add(tag := next(tag for tag in tags if tag not in taken))
    return tag


def _stored(folder: Path, data: object) -> str:
    """Write data as a script, which is all that a page can load from disk, and give its name.

    The name comes from the content, so that no cache can mix two builds.
    """
    packed = _packed(data)
    name = hashlib.sha256(packed.encode()).hexdigest()[:12]
    write_atomically(folder / f"{name}.js", f'document.currentScript.packed="{packed}";\n')
    return name
