"""Running a learner's code so that an endless loop can be stopped, on any operating system.

The code runs in a thread while its caller watches the time and the memory. Python cannot stop a
single operation that never returns to the interpreter, such as `10 ** 10 ** 10`.
"""

import ctypes
import math
import threading
from collections.abc import Callable
from typing import TypeVar

import psutil

from ttt.labs.stopwatch import Stopwatch

T = TypeVar("T")

MEGABYTES = 500
WAITING = 5
"""Limits count CPU time. Code that only waits gets this many times as long."""

_LOOK_EVERY = 0.02
_TRIES_TO_STOP = 100


class TimeLimitError(Exception):
    """One call took too long."""


class TotalTimeError(Exception):
    """All the calls together took too long."""


class Stop(BaseException):
    """Raised inside the running code. `except Exception` does not catch it."""


class Guard:
    """Limits for one piece of work: `seconds` for the whole, and `allow` for each call in it."""

    def __init__(self, seconds: float) -> None:
        self._watch = Stopwatch()
        self._whole, self._call = seconds, math.inf

    def allow(self, seconds: float) -> None:
        """Start the clock for a call."""
        self._call = self._spent() + seconds

    def run(self, work: Callable[[], T]) -> T:
        """What `work` returns or raises; or a `MemoryError` or one of the two time errors."""
        results: list[T] = []
        errors: list[BaseException] = []

        def keep_outcome() -> None:
            try:
                results.append(work())
            except BaseException as error:
                errors.append(error)

        process = psutil.Process()
        most_memory = process.memory_info().rss + MEGABYTES * 2**20
        thread = threading.Thread(target=keep_outcome, daemon=True)
        thread.start()
        try:
            thread.join(_LOOK_EVERY)
            while not (results or errors):
                self._watch.look()
                if self._spent() > self._call:
                    raise TimeLimitError
                if self._spent() > self._whole:
                    raise TotalTimeError
                if process.memory_info().rss > most_memory:
                    raise MemoryError
                thread.join(_LOOK_EVERY)
        except BaseException:  # the notebook's stop button too
            _stop(thread, lambda: bool(results or errors))
            raise
        if errors:
            raise errors[0]
        return results[0]

    def _spent(self) -> float:
        return self._watch.worked + self._watch.waited / WAITING


def _stop(thread: threading.Thread, has_ended: Callable[[], bool]) -> None:
    """Again and again, since a bare `except:` in the learner's loop may swallow it."""
    for _ in range(_TRIES_TO_STOP):
        if has_ended():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stop)
        )
        thread.join(_LOOK_EVERY / 2)
