"""What every table has."""

from abc import ABC, abstractmethod
from typing import NotRequired, TypedDict

from ttt.drawing import Layout, Scene
from ttt.labs.checking import FailedError


class View(TypedDict):
    """What frontend/src/labs/table.js paints."""

    record: str
    scene: Scene
    scoreboard: NotRequired[Scene]
    status: str
    trouble: str
    awaits: NotRequired[bool]
    """Whether the learner's code is to move. The board then presses "answer"."""


class Table(ABC):
    layout: Layout = "ultimate"
    caption: str
    trouble = ""
    """Why the latest press did nothing."""

    def press(self, what: str) -> None:
        """Play a cell such as "E3", or "undo" or "restart"."""
        try:
            self.trouble = self._take(what)
        except FailedError as failure:
            self.trouble = " ".join(failure.report.lines[1:]).replace("`", "")

    @abstractmethod
    def _take(self, what: str) -> str:
        """Act on a press, or say why not."""

    @abstractmethod
    def view(self) -> View: ...
