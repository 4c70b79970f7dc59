"""The files that make the labs work in an edition's pages. Only those pages load them."""

import inspect
import json
from pathlib import PurePosixPath
from typing import Any

from ttt import assets
from ttt.course import lab_page
from ttt.course.chapters import Chapter, chapters, path_to_top
from ttt.course.notebooks import notebook
from ttt.home import PACKAGE
from ttt.labs.alarm_guard import RING_EVERY
from ttt.labs.limits import MEGABYTES
from ttt.labs.tasks import LABS, TASKS
from ttt.locale import DEFAULT_LANGUAGE, say, using_language
from ttt.site import python
from ttt.site.offline import checksum
from ttt.text import compact_json

SCRIPT = "_static/lab.js"

_SOURCES = "_static/lab-sources.json"
_GIVEN = (
    *("__init__.py", "comparison.py", "errors.py", "geometry.py", "records.py"),
    *("classic/*.py", "drawing/*.py", "ultimate/*.py", "locale/*.py"),
    *("labs/*.py", "labs/in_page/*.py", "labs/solutions/*.py", "labs/tables/*.py"),
    "labs/tasks/*.py",
)


def page_files(language: str) -> dict[str, str]:
    """The labs' script and the part of `ttt` that a page's Python is given, if there are labs."""
    labs = [one for one in chapters(language) if one.name in LABS]
    if not labs:
        return {}
    given = compact_json(_sources(language))
    to_top = f"../{path_to_top(language)}"  # The script is one folder down in its edition.
    with using_language(language):
        setup = {
            "language": language,
            "messages": assets.entries()["lab"].messages(language),
            "blanks": assets.blanks(language),
            "styles": assets.built("lab.css"),
            "labs": {one.name: _lab(one) for one in labs},
            "tokens": lab_page.TOKENS,
            "python": {
                "files": {to_top + name: len(content) for name, content in python.files().items()},
                "sources": f"{PurePosixPath(_SOURCES).name}?v={checksum(given.encode())}",
                "ringEvery": RING_EVERY,
                "megabytes": MEGABYTES,
            },
        }
    # As ASCII, it reads the same whatever encoding a server names for it.
    script = f"{assets.built('lab.js')}tttLab.start({json.dumps(setup, separators=(',', ':'))});\n"
    return {SCRIPT: script, _SOURCES: given}


def _sources(language: str) -> dict[str, str]:
    """The files of `ttt` that need only the standard library, by their paths."""
    messages = (f"locale/{code}/*.toml" for code in dict.fromkeys([DEFAULT_LANGUAGE, language]))
    paths = (path for pattern in (*_GIVEN, *messages) for path in sorted(PACKAGE.glob(pattern)))
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8") for path in paths}


def _lab(chapter: Chapter) -> dict[str, object]:
    """The `Lab` of frontend/src/labs/notebook.js."""
    made = notebook(chapter)
    code = [cell.source for cell in made.cells if cell.cell_type == "code"]
    return {
        "notebook": made,
        "assigned": notebook(chapter, hides_solutions=True),
        "nameAt": code.index(lab_page.NAME_CELL) if lab_page.NAME_CELL in code else -1,
        "boxes": [
            {"at": at, "key": cell.key, "label": cell.label, **_about(cell, chapter)}
            for at, cell in lab_page.editable_cells(chapter.name, code).items()
        ],
    }


def _about(cell: lab_page.Editable, chapter: Chapter) -> dict[str, Any]:
    if not cell.is_task:
        return {"place": say("lab_page.in_ending", name=cell.label)}
    task = TASKS[cell.key]
    return {
        "place": say("lab_page.in_task", number=LABS[chapter.name].index(task) + 1),
        "task": {
            "id": lab_page.exercise_id(task.name),
            "hints": list(map(say, task.hints)),
            "solution": inspect.getsource(task.solution).rstrip(),
        },
    }
