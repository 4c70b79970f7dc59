"""Putting a lesson together from its pieces. frontend/src/desk/lesson.js mirrors this file."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from markupsafe import escape

from ttt.assign.lesson.pieces import ChapterPiece, ExercisePiece
from ttt.assign.slots import filled
from ttt.text import compact_json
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
    names = [one["name"] for one in chapters]
    # A lone chapter that gave the lesson its title need not say it twice.
    is_alone = [one["title"] for one in chapters] == [title]
    waiting = list(exercises)
    contents, sections = [], []
    for chapter in chapters:
        prose_slots = _heading_names(is_alone) | _link_tags(chapter["links"], names)
        text = _chapter(chapter, prose_slots, waiting, frames["skipped"])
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
        heading="" if is_alone else filled(frames["heading"], title=escape(title)),
        contents="".join(contents),
        sections="".join(sections),
        work=lesson["props"]["workId"],
        props=quoted_props(compact_json(lesson["props"] | {"items": items, "written": written})),
    )


def _heading_names(is_alone: bool) -> dict[str, str]:
    """Under the lesson's own heading, a chapter's headings are a level lower."""
    return {f"h{level}": f"h{level if is_alone else min(level + 1, 6)}" for level in range(1, 7)}


def _link_tags(links: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """A link to a chapter that is not among `names` leaves just its words."""
    tags = {}
    for at, name in enumerate(links):
        tags[f"open_{at}"] = f'<a href="#{name}">' if name in names else ""
        tags[f"close_{at}"] = "</a>" if name in names else ""
    return tags


def _chapter(
    chapter: ChapterPiece,
    prose_slots: Mapping[str, str],
    waiting: list[ExercisePiece],
    skipped: str,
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
            texts.append(filled(part["html"], **prose_slots))
        else:
            shown = [progress() if one == "progress" else quiz(one) for one in part["slots"]]
            texts.append(filled(part["html"], **{str(at): html for at, html in enumerate(shown)}))
    return "\n".join(texts)


def _quiz(exercises: Sequence[ExercisePiece]) -> str:
    tasks = ",".join(one["task"] for one in exercises)
    formulas = {typed: mathml for one in exercises for typed, mathml in one["formulas"].items()}
    props = f'{{"tasks":[{tasks}],"formulas":{compact_json(formulas)}}}'
    return filled(exercises[0]["quiz"], props=quoted_props(props))
