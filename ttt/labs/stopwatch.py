"""Timing code by its work, so that a busy computer changes nothing.

Code that waits uses no CPU time, and neither does code that a busy computer keeps from running.
No call tells the two apart on every system. So when the code falls quiet, its watcher works for a
moment beside it. Code that wanted to run would get about as much CPU time as the watcher does.
"""

import time
from collections.abc import Callable

_QUIET = 1 / 5
"""Code is quiet when it takes less than this part of the CPU time that it could have."""
_SPAN_SECONDS = 1
_TRIAL_SECONDS = 0.25  # several turns of any scheduler


class Stopwatch:
    """Times another thread or process. Call `look` often, from the thread that made the watch."""

    def __init__(self, cpu_time: Callable[[], float] | None = None) -> None:
        """Without `cpu_time`, it watches the other threads of this process."""
        self.waited = 0.0
        self._own = time.thread_time()
        self._cpu_time = cpu_time or (lambda: time.process_time() - self._own)
        self._start = self._cpu_time()
        self._span = time.monotonic(), 0.0
        self._share = 1.0
        """The part of a core that the computer gave to the latest trial."""

    @property
    def worked(self) -> float:
        return self._cpu_time() - self._start

    def look(self) -> None:
        """About once a second, add the time that has passed to `waited` if the code was waiting."""
        self._own = time.thread_time()
        began, worked = self._span
        if (seconds := time.monotonic() - began) < _SPAN_SECONDS:
            return
        if self.worked - worked < _QUIET * self._share * seconds and self._is_waiting():
            self.waited += time.monotonic() - began
        self._span = time.monotonic(), self.worked

    def _is_waiting(self) -> bool:
        began, worked, end = time.monotonic(), self.worked, self._own + _TRIAL_SECONDS
        while self._own < end:
            self._own = time.thread_time()
        self._share = _TRIAL_SECONDS / (time.monotonic() - began)
        return self.worked - worked < _QUIET * _TRIAL_SECONDS
