"""Stopping a learner's code without a thread, by an alarm that rings many times a second.

In a page the worker rings it (frontend/src/labs/python/worker.js), and limits the memory as well.
"""

import math
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ttt.labs import host
from ttt.labs.limits import TOTAL_SECONDS, Stop, TimeLimitError, TotalTimeError

T = TypeVar("T")

RING_EVERY = 0.05
SLOWNESS = 2
"""A browser's Python is up to twice as slow, so its code gets this many times as long."""

_LONGEST_GAP = 1
"""A longer wait between two rings counts as this, since the device may have been asleep."""


class AlarmGuard:
    """A `limits.Guard` that looks at the clock each time that the alarm rings.

    While one guard runs inside another, only the inner one counts the time.
    """

    def __init__(self) -> None:
        self._spent = 0.0
        self._call_deadline = math.inf
        self._last_ring = 0.0
        self._is_running = False
        self._exceeded: type[Exception] | None = None

    def allow(self, seconds: float) -> None:
        self._call_deadline = self._spent + seconds

    def run(self, work: Callable[[], T]) -> T:
        with _ringing(self._ring):
            try:
                try:
                    self._last_ring, self._is_running = time.monotonic(), True
                    found = work()
                finally:
                    self._is_running = False
            except BaseException:
                if not self._exceeded:
                    raise
        # The limit was passed even if the learner's bare `except:` swallowed the stop.
        if self._exceeded:
            raise self._exceeded
        return found

    def _ring(self, *_: object) -> None:
        if not self._is_running:
            return
        now = time.monotonic()
        self._spent += min(now - self._last_ring, _LONGEST_GAP) / SLOWNESS
        self._last_ring = now
        if self._spent > self._call_deadline:
            self._exceeded = TimeLimitError
        elif self._spent > TOTAL_SECONDS:
            self._exceeded = TotalTimeError
        if self._exceeded:
            raise Stop
        # The page ends a worker that falls silent, which stops even what `Stop` cannot.
        host.tell_page()


@contextmanager
def _ringing(handler: Callable[..., None]) -> Iterator[None]:
    outer = signal.signal(signal.SIGALRM, handler)
    has_timer = sys.platform != "emscripten"
    timer = has_timer and signal.setitimer(signal.ITIMER_REAL, RING_EVERY, RING_EVERY)
    try:
        yield
    finally:
        if timer:
            signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, outer)
