"""What each chapter teaches and how long it takes."""

from collections import Counter
from html import escape
from typing import NamedTuple

from ttt.course.chapters import chapters
from ttt.exercises.reading import contents
from ttt.locale import language, say


class OutlineRow(NamedTuple):
    name: str
    title: str
    teaches: str
    exercises: int
    minutes: int


class Outline:
    """A table of the chapters that a class can be given."""

    def __init__(self) -> None:
        counts = Counter(chapter for _, chapter, _ in contents())
        self._headings = [say("outline.chapter"), say("outline.exercises"), say("outline.minutes")]
        self._rows = [
            OutlineRow(one.name, one.title, one.teaches, counts[one.name], one.minutes)
            for one in chapters(language())
            if one.teaches
        ]

    def __repr__(self) -> str:
        rows = [("", *self._headings)]
        rows += [(one.name, one.title, str(one.exercises), str(one.minutes)) for one in self._rows]
        name, title, count, minutes = (max(map(len, column)) for column in zip(*rows, strict=True))
        return "\n".join(
            f"  {a:{name}}  {b:{title}}  {c:>{count}}  {d:>{minutes}}" for a, b, c, d in rows
        )

    def _repr_html_(self) -> str:
        head = "".join(f"<th>{escape(heading)}</th>" for heading in self._headings)
        rows = "".join(
            f"<tr><td><b>{escape(one.title)}</b> <code>{one.name}</code><br>{escape(one.teaches)}"
            f"</td><td>{one.exercises}</td><td>{one.minutes}</td></tr>"
            for one in self._rows
        )
        return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
