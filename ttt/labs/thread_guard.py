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

from ttt.labs.limits import MEGABYTES, TOTAL_SECONDS, Stop, TimeLimitError, TotalTimeError
from ttt.labs.stopwatch import Stopwatch

T = TypeVar("T")

WAITING = 5
"""Limits count CPU time. Code that only waits gets this many times as long."""

_LOOK_EVERY = 0.02
_TRIES_TO_STOP = 100


class ThreadGuard:
    """A `limits.Guard` that runs the work in a thread."""

    def __init__(self) -> None:
        self._watch = Stopwatch()
        self._call_deadline = math.inf

    def allow(self, seconds: float) -> None:
        self._call_deadline = self._spent() + seconds

    def run(self, work: Callable[[], T]) -> T:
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
                if self._spent() > self._call_deadline:
                    raise TimeLimitError
                if self._spent() > TOTAL_SECONDS:
                    raise TotalTimeError
                if process.memory_info().rss > most_memory:
                    raise MemoryError
                thread.join(_LOOK_EVERY)
        except BaseException:  # this includes the notebook's stop button
            _stop(thread, lambda: bool(results or errors))
            raise
        if errors:
            raise errors[0]
        return results[0]

    def _spent(self) -> float:
        return self._watch.worked + self._watch.waited / WAITING


def _stop(thread: threading.Thread, has_ended: Callable[[], bool]) -> None:
    """Raise `Stop` in the thread many times, since a learner's bare `except:` may swallow it."""
    for _ in range(_TRIES_TO_STOP):
        if has_ended():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stop)
        )
        thread.join(_LOOK_EVERY / 2)
