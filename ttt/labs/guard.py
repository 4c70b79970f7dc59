"""Choosing the guard that this Python can have."""

from functools import cache

from ttt.labs.alarm_guard import AlarmGuard
from ttt.labs.limits import Guard


def new_guard() -> Guard:
    """A guard with a thread, or one with an alarm where there is no psutil, as in a browser."""
    return _kind()()


@cache
def _kind() -> type[Guard]:
    try:
        from ttt.labs.thread_guard import ThreadGuard
    except ImportError:
        return AlarmGuard
    return ThreadGuard
