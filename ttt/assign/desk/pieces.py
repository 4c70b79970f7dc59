"""Lessons and sheets in pieces, which the desk puts together for any choice of exercises.

Each piece is made by the code that makes the whole, and has a `slot` wherever the choice matters.
"""

import html
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from ttt.assign.desk.groups import Group
from ttt.assign.lesson import lesson_page, skipped_html
from ttt.assign.pages import render, topic_name
from ttt.assign.paper.answers import answers, as_asked
from ttt.assign.paper.sheets import sheets
from ttt.assign.plan import Plan
from ttt.assign.scorm import manifest
from ttt.assign.stored.assignment import compact_json
from ttt.course.links import chapter_name
from ttt.course.render import fragment, output_html
from ttt.course.running import Output
from ttt.drawing import Scene, svg
from ttt.exercises import Exercise
from ttt.exercises.task import Task
from ttt.widgets import Progress, Quiz

_PROPS = re.compile(r"(?<= data-props=')[^']*")
_THEMED: Final = ("id", "chapter", "topic", "prompt", "hints")
_STYLES = re.compile(r"<style>(.*?)</style>", re.DOTALL)


class LessonPieces(NamedTuple):
    data: dict[str, Any]
    """See `Pieces` in frontend/src/desk/catalogue.js."""
    everything: str
    """All the HTML that the pieces may come to, by which a page's script is chosen."""


def slot(name: str) -> str:
    return f"⟦{name}⟧"


def lesson_pieces(group: Group) -> LessonPieces:
    """A group's tasks, and its chapter's text apart from what its cells show."""
    outputs: list[dict[str, object]] = []
    still = []

    def link(target: str) -> str | None:
        return f"#chapter-{name}" if (name := chapter_name(target)) else None

    def draw(output: Output) -> str:
        if isinstance(output.value, Quiz):
            outputs.append({"quiz": [one.id for one in output.value.exercises]})
        elif isinstance(output.value, Progress):
            outputs.append({"progress": True})
        elif drawn := output_html(output):
            outputs.append({"html": drawn})
            still.append(drawn)
        else:
            return ""
        return slot(str(len(outputs) - 1))

    text = fragment(group.chapter, link=link, draw=draw) if group.chapter else ""
    quizzes = {one.id: Quiz([one]).html() for one in group.exercises}
    scored = [one for one in group.exercises if one.is_scored]
    counts = range(1, len(scored) + 1) if {"progress": True} in outputs else ()
    progress = [Progress(scored[:count]).html() for count in counts]
    data = {
        "tasks": {one.id: _task_text(one.task, group) for one in group.exercises},
        "topics": {one.id: topic_name(one.topic) for one in group.exercises},
        "text": text,
        "outputs": outputs,
        "quizzes": {
            one.id: _without(_undrawn(quizzes[one.id], one.task, one.task["scene"]), "tasks")
            for one in group.exercises
        },
        "progress": [_without(one, "ids") for one in progress],
    }
    return LessonPieces(data, "".join([text, *still, *quizzes.values(), *progress[:1]]))


def _task_text(task: Task, group: Group) -> str:
    return compact_json({name: task[name] for name in _THEMED} if group.moves else task)


def shared_by_themes(puzzles: Iterable[Exercise]) -> dict[str, str]:
    """The rest of each puzzle's task, which is most of it, and is the same under any theme."""
    return {
        one.id: compact_json({name: v for name, v in one.task.items() if name not in _THEMED})
        for one in puzzles
    }


def frame(groups: Sequence[Group]) -> dict[str, str]:
    """What goes round the chapters of a lesson that has them all."""
    chapters = [(one.chapter, slot(f"text {one.name}")) for one in groups if one.chapter]
    parts = {"chapters": chapters, "own": Markup(slot("more")), "crosswords": []}
    return {
        "body": render("lesson.html", title=slot("title"), props={}, **parts),
        "skipped": skipped_html(),
        "manifest": manifest(slot("id"), slot("title")),
    }


def shell(everything: str) -> str:
    """A lesson's page without its body, but with the script and styles for all of this HTML."""
    page = lesson_page(everything, title=slot("title"), work_id=slot("work"))
    return page.replace(everything, slot("body"), 1)


def sheet_pieces(exercises: Sequence[Exercise]) -> tuple[dict[str, str], str]:
    """The worksheet and the key with all of these exercises, and their styles apart."""
    pages = dict(sheets(Plan(slot("title"), [], list(exercises), []), 1))
    styles = _STYLES.findall(pages["worksheet.html"])[0]
    for task in (one.task for one in exercises):
        for name, scene in {
            "worksheet.html": as_asked(task),
            "key.html": answers(task).scene,
        }.items():
            before, start, rest = pages[name].partition(f'data-task="{task["id"]}"')
            pages[name] = before + start + _undrawn(rest, task, scene)
    return {name: page.replace(styles, slot("styles")) for name, page in pages.items()}, styles


def _undrawn(page: str, task: Task, scene: Scene) -> str:
    """With only how a board differs from the task's own in its place, since boards weigh most."""
    if not task["layout"] or task["layout"] == "picture":
        return page
    changes = {name: value for name, value in scene.items() if task["scene"].get(name) != value}
    stand_in = f'<template data-board="{quote(compact_json(changes))}"></template>'
    return page.replace(svg(task["layout"], scene), stand_in, 1)


def _without(widget: str, field: str) -> dict[str, object]:
    """A widget's HTML with a slot for its data, and that data without one field."""
    props = json.loads(html.unescape(_PROPS.findall(widget)[0]))
    del props[field]
    return {"html": _PROPS.sub(slot("props"), widget, count=1), "props": props}
