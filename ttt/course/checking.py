"""Finding a chapter's faults before any page is made of it."""

from ttt.course.chapters import Chapter
from ttt.course.render import fragment


def check(chapter: Chapter) -> None:
    """Raise a plain error for a failing cell, a broken formula, a missing picture or title."""
    fragment(chapter)
    _ = chapter.title
