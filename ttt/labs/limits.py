"""The limits on a learner's code, and what a check needs from the guard that enforces them."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")

CALL_SECONDS = 2
TOTAL_SECONDS = 60
MEGABYTES = 500


class TimeLimitError(Exception):
    """One call took too long."""


class TotalTimeError(Exception):
    """All the calls together took too long."""


class Stop(BaseException):
    """A guard raises this inside the running code. `except Exception` does not catch it."""


class Guard(Protocol):
    """Runs one piece of work, which may call the learner's function many times."""

    def run(self, work: Callable[[], T]) -> T:
        """What `work` returns or raises.

        Past a limit, it raises `TimeLimitError`, `TotalTimeError` or `MemoryError`.
        """

    def allow(self, seconds: float) -> None:
        """Start the clock for the next call of the learner's function."""
