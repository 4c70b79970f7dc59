"""The ready-made lessons in the built site, for a teacher without Python."""

from pathlib import Path

from ttt.assign.folder import assignment_files
from ttt.assign.plan import Plan
from ttt.assign.rebuilding import exercises_of
from ttt.assign.stored import released
from ttt.course.chapters import chapter
from ttt.files import write_atomically
from ttt.locale import language, say

LESSONS = {"first": "assign.ready_first", "proof": "assign.ready_proof"}


def ready_plan(lesson: str) -> Plan:
    """A ready lesson keeps the exercises it was released with, so that learners can finish it."""
    choice = released.choices()[lesson]
    chapters = [chapter(name, language()) for name in choice.chapters]
    return Plan(say(LESSONS[lesson]), chapters, exercises_of(choice), [], ready=True)


def write(edition: Path) -> None:
    """Add `lessons/` to one edition of the site, in the current language."""
    folder = edition / "lessons"
    for lesson in LESSONS:
        for name, content in assignment_files(ready_plan(lesson)).items():
            write_atomically(folder / lesson / name, content)
