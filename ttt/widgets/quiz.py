"""Exercises, one at a time on one board."""

from collections.abc import Iterable, Mapping
from html import escape

import traitlets

from ttt.drawing import svg
from ttt.errors import InputError
from ttt.exercises import Exercise, bank
from ttt.exercises.task import Task, formulas_of
from ttt.formulas import with_formulas
from ttt.locale import listed, say
from ttt.widgets.base import Widget, needs_scripts_html, stage_html


class Quiz(Widget):
    """A chapter's exercises, `Quiz("rules")`; one topic's, `Quiz("rules", "rule-2")`; or your own.

    With `ask`, a learner is asked only the exercises that have those ids. Each slip earns one more
    of the same topic, and the rest wait behind a button.

    `states` says how each stands: "untried", "wrong", "solved" or "revealed". `answers` has the
    first and last answer to each one tried.
    """

    _front_end = "quiz"

    states = traitlets.Dict(traitlets.Unicode()).tag(sync=True)
    answers = traitlets.Dict().tag(sync=True)

    def __init__(
        self, source: str | Exercise | Iterable[Exercise], topic: str = "", *, ask: str = ""
    ) -> None:
        self.exercises = _chosen(source, topic)
        self.asked = _named(ask, self.exercises) or self.exercises
        super().__init__(states={exercise.id: "untried" for exercise in self.exercises})

    def selection(self) -> dict[str, object]:
        """The ids that are asked and, for each of them, the others of its topic."""
        others = [one for one in self.exercises if one not in self.asked]
        asked = [one.id for one in self.asked]
        more = {one.id: [o.id for o in others if o.topic == one.topic] for one in self.asked}
        return {"asked": asked, "more": more} if others else {"asked": asked}

    def _props(self) -> Mapping[str, object]:
        tasks = [exercise.task for exercise in self.exercises]
        props = {"tasks": tasks, "formulas": formulas_of(tasks)}
        return props if self.asked == self.exercises else {**props, "selection": self.selection()}

    def _skeleton(self) -> str:
        return task_html(self.asked[0].task) + needs_scripts_html()


def task_html(task: Task) -> str:
    """The question alone, with nothing to press and nothing of the answer."""
    note = f'<p class="ttt-quiet">{escape(task["note"])}</p>' if task["note"] else ""
    items = "".join(f"<li>{o['picture']}{with_formulas(o['text'])}</li>" for o in task["options"])
    options = f'<ul class="ttt-listed-options">{items}</ul>' if items else ""
    picture = svg(task["layout"], task["scene"]) if task["layout"] else ""
    prompt = f'<p class="ttt-caption">{with_formulas(task["prompt"])}</p>'
    return prompt + stage_html(picture, note + options)


def _chosen(source: str | Exercise | Iterable[Exercise], topic: str) -> tuple[Exercise, ...]:
    if isinstance(source, str):
        exercises = bank(source)
    else:
        exercises = tuple(source) if isinstance(source, Iterable) else (source,)
    ids = {exercise.id for exercise in exercises if isinstance(exercise, Exercise)}
    if not exercises or len(ids) != len(exercises):
        raise InputError(say("exercise_error.not_exercises"))
    topics = dict.fromkeys(exercise.topic for exercise in exercises)
    if topic and topic not in topics:
        chapter = exercises[0].chapter
        raise InputError(
            say("exercise_error.no_topic", chapter=chapter, name=topic, known=listed(topics))
        )
    return tuple(exercise for exercise in exercises if topic in ("", exercise.topic))


def _named(ask: str, exercises: tuple[Exercise, ...]) -> tuple[Exercise, ...]:
    by_id = {exercise.id: exercise for exercise in exercises}
    ids = dict.fromkeys(ask.replace(",", " ").split())
    if unknown := [name for name in ids if name not in by_id]:
        raise InputError(say("exercise_error.not_in_quiz", id=unknown[0], known=listed(by_id)))
    return tuple(by_id[name] for name in ids)
