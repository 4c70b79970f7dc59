"""The ready-made lessons as they were first released, whose codes and stored work still count.

An assignment's id changes with any word in it, so today's ready-made lessons have other ids. They
have the same exercises with the same tokens, and keep a learner's work under the first id.
"""

from functools import cache
from pathlib import Path

from ttt.classroom.assignment import Assignment, read_assignment

IDS = {
    ("first", "en"): "c270bc2b",
    ("first", "ru"): "158fbc91",
    ("proof", "en"): "3f60e082",
    ("proof", "ru"): "7bd5892d",
}
_FOLDER = Path(__file__).with_name("released_lessons")


@cache
def lesson(name: str, language: str) -> Assignment:
    """The lesson "first" or "proof", with the verdicts that mark its codes."""
    return read_assignment(_FOLDER / f"{name}-{language}.json")


def predecessor(assignment: Assignment) -> Assignment | None:
    """The released lesson with the same language, title, chapters and exercises, if any."""
    earlier = (lesson(*key) for key in IDS if key[1] == assignment.language)
    return next((one for one in earlier if outline(one) == outline(assignment)), None)


def outline(assignment: Assignment) -> tuple[object, ...]:
    """What stays the same while its words and pictures change."""
    exercises = [(task["id"], task["tokens"]) for task in assignment.tasks]
    return assignment.title, assignment.chapters, exercises
