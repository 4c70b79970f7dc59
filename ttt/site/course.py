"""The course as a whole: its map, and what a page needs to tell how far a learner has come."""

from collections.abc import Mapping
from html import escape
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from ttt import assets
from ttt.course.chapters import Chapter, chapters
from ttt.course.lab_page import exercise_id
from ttt.course.path import Place, minutes_on_map, place_of
from ttt.course.running import quizzes_in
from ttt.labs.tasks import LABS
from ttt.locale import catalogue, say, using_language
from ttt.site.contents import page_name
from ttt.site.credits import credits_in
from ttt.site.practice import has_games, practice_topics
from ttt.text import compact_json

_WORDS = {
    "finished": "book.finished",
    "done": "book.done",
    "start": "book.begin",
    "resume": "book.resume",
    "more": "book.try_more",
    "practise": "book.practise",
    "all_finished": "book.all_finished",
}


class CourseMapDirective(SphinxDirective):
    """`{course-map}`: a button that continues, and every chapter after the first by its part."""

    def run(self) -> list[nodes.Node]:
        language = self.config.language
        with using_language(language):
            html = _map_html(chapters(language)[1:], page_name(self.env.docname, language))
        return [nodes.raw("", html, format="html")]


def chapter_script(language: str, pages: Mapping[str, nodes.document]) -> str:
    """The script of every page in an edition, with each chapter's exercises ahead of it."""
    course: dict[str, Any] = {
        "chapters": [
            {
                "name": one.name,
                "place": place_of(one),
                "quizzes": [*(quiz.selection() for quiz in quizzes_in(one)), *_tasks_of(one)],
                "credits": credits_in(one, pages[one.name]),
                **({"hasGames": True} if has_games(one) else {}),
            }
            for one in chapters(language)[1:]
        ],
        "topics": practice_topics(language),
        "words": {name: catalogue(language)[key] for name, key in _WORDS.items()},
    }
    data = compact_json(course)
    return f"window.tttCourse={data};\n{assets.built('chapter.js')}"


def _tasks_of(chapter: Chapter) -> list[dict[str, list[str]]]:
    """A lab's tasks count as a quiz that asks them all."""
    ids = [exercise_id(task.name) for task in LABS.get(chapter.name, ())]
    return [{"asked": ids}] if ids else []


def place_in_part(name: str, language: str) -> str:
    """A sentence such as "That was chapter 2 of 7 in “Your path”", if it is in a part."""
    edition = chapters(language)
    part = next((one.part for one in edition if one.name == name), "")
    names = [one.name for one in edition if one.part == part]
    with using_language(language):
        if not part:
            return ""
        return say("book.place_in_part", number=names.index(name) + 1, total=len(names), part=part)


def links_out_of_group(name: str, language: str) -> list[str]:
    """Which of the links "prev" and "next" would leave a chapter's group on the map.

    The groups are the path, what is offered as more, and what stands apart. A page leaves such a
    link out, and its "Next" then leads back to the map.
    """
    places = {one.name: place_of(one) for one in chapters(language)[1:]}
    if name not in places:
        return []
    at, order = list(places).index(name), list(places.values())
    beside = {"prev": order[max(at - 1, 0)], "next": order[min(at + 1, len(order) - 1)]}
    return [link for link, place in beside.items() if place != places[name]]


def _map_html(course: list[Chapter], here: str) -> str:
    def address(chapter: Chapter) -> str:
        return escape(relative_uri(f"{here}.html", f"{chapter.name}.html"))

    def row(chapter: Chapter) -> str:
        length = escape(say("book.minutes", n=minutes_on_map(chapter)))
        return (
            f'<li><a href="{address(chapter)}" data-leads-to="{escape(chapter.name)}">'
            f'<span>{escape(chapter.title)}</span> <small data-unread="{length}">{length}</small>'
            "</a></li>"
        )

    def group(place: Place, title: str = "") -> str:
        members = [one for one in course if place_of(one) == place]
        parts = "".join(
            f'<div class="course-part">{f"<p>{escape(part)}</p>" if title else ""}'
            f"<ol>{''.join(map(row, in_part))}</ol></div>"
            for part, in_part in groupby(members, key=lambda chapter: chapter.part)
        )
        heading = f'<p class="course-group">{escape(title)}</p>' if title else ""
        return parts and f'{heading}<div data-place="{place}">{parts}</div>'

    if not course:
        return ""
    return (
        f'<div class="course-map" id="course-map">'
        '<a class="course-continue" data-action="continue"'
        f' href="{address(course[0])}"><small>{escape(say("book.begin"))}</small>'
        f" <strong>{escape(course[0].title)}</strong></a>"
        f"{group('path')}{group('more', say('book.more'))}{group('apart', say('book.apart'))}</div>"
    )
