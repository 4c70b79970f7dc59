"""Putting a lesson together from its pieces. frontend/src/desk/lesson.js mirrors this file."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from markupsafe import escape

from ttt.assign.lesson.pieces import ALONE, ChapterPiece, ExercisePiece
from ttt.assign.slots import filled
from ttt.assign.stored.assignment import compact_json
from ttt.widgets.base import quoted_props


class Lesson(TypedDict):
    title: str
    chapters: list[ChapterPiece]
    exercises: list[ExercisePiece]
    props: dict[str, Any]
    """What `mountLesson` in the front end takes, apart from `items` and `written`."""


def assembled(lesson: Lesson, frames: Mapping[str, str]) -> str:
    """The lesson's page."""
    title, chapters, exercises = lesson["title"], lesson["chapters"], lesson["exercises"]
    titles = {one["name"]: one["title"] for one in chapters}
    waiting = list(exercises)
    contents, sections = [], []
    for chapter in chapters:
        version = version_of(chapter["links"], titles, title)
        text = _chapter(chapter, version, waiting, frames["skipped"])
        name = escape(chapter["name"])
        contents.append(filled(frames["entry"], name=name, title=escape(chapter["title"])))
        sections.append(filled(frames["section"], name=name, text=text))
    if waiting:
        contents.append(frames["more_entry"])
        sections.append(filled(frames["more_section"], quiz=_quiz(waiting)))
    items = [one["item"] for one in exercises if one["item"]]
    written = [one["id"] for one in exercises if not one["item"]]
    return filled(
        frames["page"],
        title=escape(title),
        heading="" if _is_alone(titles, title) else filled(frames["heading"], title=escape(title)),
        contents="".join(contents),
        sections="".join(sections),
        work=lesson["props"]["workId"],
        props=quoted_props(compact_json(lesson["props"] | {"items": items, "written": written})),
    )


def version_of(links: Sequence[str], titles: Mapping[str, str], title: str) -> str:
    """Which version of its prose a chapter needs. `titles` has the lesson's chapters by name."""
    return ALONE if _is_alone(titles, title) else " ".join(one for one in links if one in titles)


def _is_alone(titles: Mapping[str, str], title: str) -> bool:
    """A lone chapter that gave the lesson its title need not say it twice."""
    return list(titles.values()) == [title]


def _chapter(
    chapter: ChapterPiece, version: str, waiting: list[ExercisePiece], skipped: str
) -> str:
    """The chapter's HTML. The exercises that find their place in it are taken out of `waiting`."""
    scored: list[str] = []

    def quiz(places: list[str]) -> str:
        here = [one for place in places for one in waiting if one["place"] == place]
        for one in here:
            waiting.remove(one)
        scored.extend(one["id"] for one in here if one["item"])
        # The text above may have just said "Your turn", so a missing quiz is explained.
        return _quiz(here) if here else skipped

    def progress() -> str:
        props = quoted_props(compact_json({"ids": scored}))
        return filled(chapter["progress"][len(scored) - 1], props=props) if scored else ""

    texts = []
    for part in chapter["parts"]:
        if part["kind"] == "prose":
            texts.append(part["versions"][version])
        else:
            shown = [progress() if one == "progress" else quiz(one) for one in part["slots"]]
            texts.append(filled(part["html"], **{str(at): html for at, html in enumerate(shown)}))
    return "\n".join(texts)


def _quiz(exercises: Sequence[ExercisePiece]) -> str:
    tasks = ",".join(one["task"] for one in exercises)
    formulas = {typed: mathml for one in exercises for typed, mathml in one["formulas"].items()}
    props = f'{{"tasks":[{tasks}],"formulas":{compact_json(formulas)}}}'
    return filled(exercises[0]["quiz"], props=quoted_props(props))
