"""How much a learner has done, and how they stand on each rule."""

from collections.abc import Iterable, Mapping

from ttt.exercises import Exercise, bank
from ttt.exercises.exercise import topic_title
from ttt.exercises.fresh.reserve import reserve
from ttt.exercises.reading import contents
from ttt.locale import say
from ttt.widgets.base import Widget
from ttt.widgets.quiz import Quiz


class Progress(Widget):
    """How many exercises are solved: a chapter's, as in `Progress("rules")`, or your own."""

    _front_end = "progress"

    def __init__(self, source: str | Iterable[Exercise]) -> None:
        exercises = bank(source) if isinstance(source, str) else tuple(source)
        self._ids = [exercise.id for exercise in exercises]
        self._written = [exercise.id for exercise in exercises if not exercise.is_scored]
        super().__init__()

    def _props(self) -> Mapping[str, object]:
        return {"ids": self._ids, "written": self._written}

    def _skeleton(self) -> str:
        return f"<p>{say('progress.total', n=len(self._ids))}</p>"


class Practice(Quiz):
    """How the learner stands on each rule, then mixed exercises that lead with the weakest.

    A weak rule whose exercises have run out gets more, in positions that are not in the book.
    """

    _front_end = "practice"

    def __init__(self) -> None:
        super().__init__("practice")

    def _props(self) -> Mapping[str, object]:
        ids: dict[str, list[str]] = {topic: [] for topic in sorted(e.topic for e in self.exercises)}
        for name, _, topic in contents():
            ids.get(topic, []).append(name)
        spare = reserve("practice")
        rules = [
            {
                "topic": topic,
                "title": topic_title(topic),
                "ids": found,
                "spare": [one.task for one in spare if one.topic == topic],
            }
            for topic, found in ids.items()
        ]
        return {**super()._props(), "rules": rules}


class Learners(Widget):
    """Who is learning, and saving their progress to a file, for a notebook with no exercises.

    It is hidden in the site and in a lesson, which have these controls at the top of the page.
    """

    _front_end = "learners"

    def _skeleton(self) -> str:
        return f'<p class="ttt-quiet">{say("learner.kept_here")}</p>'
