"""The chapters that a class can be given, as `ttt assign --help` lists them."""

from collections import Counter

from ttt.course.chapters import chapters
from ttt.exercises.reading import contents
from ttt.locale import language, say


def syllabus() -> str:
    """A table for a terminal, with each chapter's name, title, exercises and minutes."""
    counts = Counter(chapter for _, chapter, _ in contents())
    rows = [("", say("syllabus.chapter"), say("syllabus.exercises"), say("syllabus.minutes"))]
    rows += [
        (one.name, one.title, str(counts[one.name]), str(one.minutes))
        for one in chapters(language())
        if one.teaches
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        f"  {name:{widths[0]}}  {title:{widths[1]}}  {count:>{widths[2]}}  {minutes:>{widths[3]}}"
        for name, title, count, minutes in rows
    )
