"""Finding a chapter's faults before any page is made of it."""

from ttt.course.chapters import Chapter
from ttt.course.notebooks import notebook
from ttt.course.running import run


def check(chapter: Chapter) -> None:
    """Raise a plain error for a failing cell, a missing picture or a missing title."""
    run(chapter)
    notebook(chapter)
    _ = chapter.title
