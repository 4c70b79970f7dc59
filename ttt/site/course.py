"""The course as a whole: its map, and what a page needs to tell how far a learner has come."""

from html import escape
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from ttt import assets
from ttt.course.chapters import Chapter, chapters
from ttt.course.running import exercises_in
from ttt.locale import catalogue, say, using_language
from ttt.site.contents import page_name
from ttt.text import compact_json

_WORDS = {
    "finished": "book.finished",
    "done": "book.done",
    "start": "book.begin",
    "resume": "book.resume",
    "all_finished": "book.all_finished",
}


class CourseMapDirective(SphinxDirective):
    """`{course-map}`: a button that continues, and every chapter after the first by its part."""

    def run(self) -> list[nodes.Node]:
        language = self.config.language
        with using_language(language):
            html = _map_html(chapters(language)[1:], page_name(self.env.docname, language))
        return [nodes.raw("", html, format="html")]


def chapter_script(language: str) -> str:
    """The script of every page in an edition, with each chapter's exercises ahead of it."""
    course: dict[str, Any] = {
        "chapters": [
            {"name": one.name, "exercises": [exercise.id for exercise in exercises_in(one)]}
            for one in chapters(language)[1:]
        ],
        "words": {name: catalogue(language)[key] for name, key in _WORDS.items()},
    }
    data = compact_json(course)
    return f"window.tttCourse={data};\n{assets.built('chapter.js')}"


def place_in_part(name: str, language: str) -> str:
    """A sentence such as "That was chapter 2 of 6 in “Learn the game”", if it is in a part."""
    edition = chapters(language)
    part = next((one.part for one in edition if one.name == name), "")
    names = [one.name for one in edition if one.part == part]
    with using_language(language):
        if not part:
            return ""
        return say("book.place_in_part", number=names.index(name) + 1, total=len(names), part=part)


def _map_html(course: list[Chapter], here: str) -> str:
    def address(chapter: Chapter) -> str:
        return escape(relative_uri(f"{here}.html", f"{chapter.name}.html"))

    def row(chapter: Chapter) -> str:
        length = escape(say("book.minutes", n=chapter.minutes))
        return (
            f'<li><a href="{address(chapter)}" data-leads-to="{escape(chapter.name)}">'
            f'<span>{escape(chapter.title)}</span> <small data-unread="{length}">{length}</small>'
            "</a></li>"
        )

    if not course:
        return ""
    parts = "".join(
        f'<div class="course-part"><p>{escape(part)}</p><ol>{"".join(map(row, members))}</ol></div>'
        for part, members in groupby(course, key=lambda chapter: chapter.part)
    )
    return (
        f'<div class="course-map" id="course-map">'
        '<a class="course-continue" data-action="continue"'
        f' href="{address(course[0])}"><small>{escape(say("book.begin"))}</small>'
        f" <strong>{escape(course[0].title)}</strong></a>"
        f'<div class="course-parts">{parts}</div></div>'
    )
