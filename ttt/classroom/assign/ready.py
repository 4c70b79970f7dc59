"""The ready-made lessons in the built site, for a teacher without Python."""

from dataclasses import replace
from pathlib import Path

from ttt.classroom.assign.folder import assignment_files
from ttt.classroom.assign.plan import make_plan
from ttt.classroom.assign.sheets import blank_boards
from ttt.files import write_atomically
from ttt.locale import say

LESSONS = {"first": ["board", "rules", "example"], "proof": ["classic", "proof"]}
EXERCISES = 10


def write(edition: Path) -> None:
    """Add `lessons/` to one edition of the site, in the current language."""
    folder = edition / "lessons"
    write_atomically(folder / "boards.html", blank_boards())
    for lesson, chapters in LESSONS.items():
        plan = make_plan(chapters, title=say(f"assign.ready_{lesson}"), count=EXERCISES)
        for name, content in assignment_files(replace(plan, ready=True)).items():
            write_atomically(folder / lesson / name, content)
