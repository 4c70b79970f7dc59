"""One exercise: its data, checked and compiled as soon as it is made."""

import re
from typing import Any

from ttt.errors import InputError
from ttt.exercises import solving
from ttt.exercises.fields import Fields
from ttt.exercises.kinds import KINDS
from ttt.exercises.task import Task, compile_task
from ttt.geometry import SYMMETRIES, Symmetry
from ttt.locale import language, say, using_language

TOPICS = {
    "names": "topic.names",
    "rule-1": "topic.rule-1",
    "rule-2": "topic.rule-2",
    "rule-3": "topic.rule-3",
    "rule-4": "topic.rule-4",
    "rule-5": "topic.rule-5",
    "tip-1": "topic.tip-1",
    "tip-2": "topic.tip-2",
    "tip-3": "topic.tip-3",
    "tip-4": "topic.tip-4",
    "tip-exceptions": "topic.tip-exceptions",
    "habit-lines": "topic.habit-lines",
    "habit-dead-blocks": "topic.habit-dead-blocks",
    "habit-safe-cells": "topic.habit-safe-cells",
    "habit-look-ahead": "topic.habit-look-ahead",
    "tactic-finish": "puzzles.finish",
    "tactic-trap": "puzzles.trap",
    "tactic-fork": "puzzles.fork",
    "tactic-sacrifice": "puzzles.sacrifice",
    "tactic-free-choice": "puzzles.free_choice",
    "tactic-quiet": "puzzles.quiet",
    "tactic-bait": "puzzles.bait",
    "tactic-open-door": "puzzles.open_door",
    "tactic-defend": "puzzles.defend",
    "priorities": "topic.priorities",
    "forks": "topic.forks",
    "clauses-x": "topic.clauses-x",
    "clauses-o": "topic.clauses-o",
    "flawed": "topic.flawed",
    "symmetry": "topic.symmetry",
    "cases-x": "topic.cases-x",
    "cases-o": "topic.cases-o",
    "two-games": "topic.two-games",
    "house-rules": "topic.house-rules",
    "house-won-blocks": "topic.house-won-blocks",
    "house-drawn-blocks": "topic.house-drawn-blocks",
    "house-most-blocks": "topic.house-most-blocks",
    "house-trick": "topic.house-trick",
    "house-trick-broken": "topic.house-trick-broken",
    "counting": "topic.counting",
    "extremes": "topic.extremes",
    "backwards": "topic.backwards",
    "strategies": "topic.strategies",
    "crossword-grid": "topic.crossword-grid",
    "crossword-numbers": "topic.crossword-numbers",
    "crossword-words": "topic.crossword-words",
    "crossword-symmetry": "topic.crossword-symmetry",
    "crossword-drawing": "topic.crossword-drawing",
}


class Exercise:
    """An exercise, from the same fields as in a file:

    >>> Exercise(id="my-first", kind="where-sent", record="E3").task["prompt"]
    'Pick the block where O must answer.'

    One that cannot be solved, cannot be failed, or has an impossible position is an `InputError`.
    """

    id: str
    chapter: str
    topic: str
    task: Task
    """The prompt, the picture and every verdict, as data fit for JSON."""
    origin = ""
    """For one in a fresh position, the id of the book's exercise that it stands in for."""

    def __init__(self, /, **fields: Any) -> None:
        self._fields, self._language = fields, language()
        self._compile(SYMMETRIES[0])

    @property
    def table(self) -> dict[str, Any]:
        """The fields that it was made from."""
        return dict(self._fields)

    @property
    def is_scored(self) -> bool:
        """Whether it counts in a score. An exercise with a written answer does not."""
        return self.task["control"] != "text"

    def turned(self, symmetry: Symmetry) -> "Exercise":
        """The same exercise on a turned or mirrored board, or itself if its words cannot turn."""
        if not self._turnable:
            return self
        twin = object.__new__(Exercise)
        twin._fields, twin._language = self._fields, self._language
        with using_language(self._language):
            twin._compile(tuple(symmetry[place - 1] for place in self._symmetry))
        return twin

    def _compile(self, symmetry: Symmetry) -> None:
        fields = Fields(self._fields, symmetry)
        self.id = fields.string("id")
        if not re.fullmatch(r"[\w-]{1,60}", self.id):
            raise InputError(say("exercise_error.bad_id", id=self.id[:70]))
        try:
            self.chapter = fields.string("chapter", "")
            self.topic = fields.string("topic", self.chapter)
            with solving.turned_by(symmetry):
                question = KINDS[fields.keyword("kind", KINDS)](fields)
            if question.prompt:  # the kind has a prompt of its own, which the author may replace
                prompt = fields.text("prompt", "") or str(question.prompt)
            else:
                prompt = fields.filled_text("prompt")
            hints, takeaway = fields.texts("hints"), fields.text("why", "")
            may_turn = fields.flag("turn") if fields.has("turn") else fields.wording_can_turn()
            fields.refuse_unused()
            names = {"id": self.id, "chapter": self.chapter, "topic": self.topic}
            self.task = compile_task(question, takeaway, **names, prompt=prompt, hints=hints)
        except InputError as error:
            raise InputError(
                say("exercise_error.in_exercise", id=self.id, why=str(error))
            ) from None
        self._symmetry = symmetry
        self._turnable: bool = question.turnable and may_turn

    def __repr__(self) -> str:
        return f"<Exercise {self.id}>"


def topic_title(topic: str) -> str:
    """A topic's name for people. An instructor's own topic is its own title."""
    return say(TOPICS[topic]) if topic in TOPICS else topic
