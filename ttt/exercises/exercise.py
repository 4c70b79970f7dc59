"""One exercise: its data, checked and compiled as soon as it is made."""

import re
from typing import Any

from ttt.errors import InputError
from ttt.exercises.fields import Fields
from ttt.exercises.kinds import KINDS
from ttt.exercises.task import Task, compile_task
from ttt.geometry import SYMMETRIES, Symmetry
from ttt.locale import catalogue, language, say, using_language


class Exercise:
    """An exercise, from the same fields as in a file:

        Exercise(id="my-first", kind="where-sent", record="E3")

    One that cannot be solved, cannot be failed, or has an impossible position is an `InputError`.
    """

    id: str
    chapter: str
    topic: str
    task: Task
    """The prompt, the picture and every verdict, as data fit for JSON."""

    def __init__(self, /, **fields: Any) -> None:
        self._fields, self._language = fields, language()
        self._compile(SYMMETRIES[0])

    def turned(self, symmetry: Symmetry) -> "Exercise":
        """The same on a turned or mirrored board; unchanged if its words would not follow."""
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
            raise InputError(say("author.bad_id", id=self.id[:70]))
        try:
            self.chapter = fields.string("chapter", "")
            self.topic = fields.string("topic", self.chapter)
            question = KINDS[fields.keyword("kind", KINDS)](fields)
            # The kind words its own prompt anew for a turned board, so it may name places.
            prompt = fields.text("prompt", "" if question.prompt else None) or str(question.prompt)
            hints, takeaway = fields.texts("hints"), fields.text("why", "")
            fields.refuse_unused()
            names = {"id": self.id, "chapter": self.chapter, "topic": self.topic}
            self.task = compile_task(question, takeaway, **names, prompt=prompt, hints=hints)
        except InputError as error:
            raise InputError(say("author.in_exercise", id=self.id, why=str(error))) from None
        self._symmetry = symmetry
        self._turnable: bool = question.turnable and fields.wording_can_turn()

    def __repr__(self) -> str:
        return f"<Exercise {self.id}>"


def topic_title(topic: str) -> str:
    """A topic's name for people. An instructor's own topic is its own title."""
    return say(f"topic.{topic}") if f"topic.{topic}" in catalogue(language()) else topic
