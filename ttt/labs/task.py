"""What a task is made of, and what it finds wrong with an answer."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from ttt.drawing import Layout, Scene
from ttt.labs.limits import CALL_SECONDS
from ttt.locale import Message

Ask: TypeAlias = Callable[..., Any]
"""Calls the learner's function with these arguments, and gives what it returned."""


class Picture(NamedTuple):
    layout: Layout
    scene: Scene


class MistakeError(Exception):
    """What is wrong with the latest answer, and what to point out in its picture."""

    def __init__(self, *why: Message, point: Scene | None = None) -> None:
        super().__init__()
        self.why = why
        self.point = point or {}


@dataclass(frozen=True, kw_only=True)
class LabTask:
    """One function for a learner to write. Its chapter describes it."""

    solution: Callable[..., Any]
    cases: Callable[[], Iterable[Any]]
    """Gives the cases to try, the simplest first."""
    judge: Callable[[Ask, Any], object]
    """Asks about one case, and raises a `MistakeError` unless the answer is right."""
    picture: Callable[..., Picture]
    """Draws the arguments of a call."""
    hints: tuple[str, ...]
    """The message key of each hint, in the order in which they are shown."""
    may_give_none: bool = False
    seconds: Callable[..., float] = lambda *_: CALL_SECONDS
    """The CPU time that a call with these arguments may take."""

    @property
    def name(self) -> str:
        return self.solution.__name__

    @property
    def heading(self) -> str:
        """The function's first line: `def sends_to(move):`."""
        return f"def {self.name}{inspect.signature(self.solution)}:"
