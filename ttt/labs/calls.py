"""What the public functions of `labs` share: their argument, and being skipped in marking."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from ttt.errors import InputError
from ttt.labs.answers import as_code
from ttt.labs.report import Report
from ttt.labs.tasks import TASKS
from ttt.locale import say

P = ParamSpec("P")
T = TypeVar("T")

_is_marking = False


class CallError(InputError):
    """A slip in calling `labs`."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback through code that is not the learner's."""
        return [str(self)]


def set_marking(is_marking: bool) -> None:
    """Say whether a notebook is being run only for the functions that it defines.

    Its own checks and games would only use up time, so each of them gives a blank, passed report.
    """
    global _is_marking
    _is_marking = is_marking


def skipped_in_marking(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def call(*arguments: P.args, **named: P.kwargs) -> T:
        if _is_marking:
            return cast(T, Report(task="", passed=True, lines=("",)))
        return function(*arguments, **named)

    return call


def require_function(function: object) -> None:
    if not callable(function):
        raise CallError(say("lab.not_a_function", text=as_code(function)))


def name_of(function: object) -> str:
    """The task's name by which the calling code knows a function, or else its own name.

    The two differ for a lambda, for a decorated function, and after `my_player = tips_player`.
    """
    own = str(getattr(function, "__name__", ""))
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith(f"{__package__}."):
        frame = frame.f_back
    if not frame:
        return own
    values = {**frame.f_globals, **frame.f_locals}
    written = (*frame.f_code.co_names, *frame.f_code.co_varnames)
    names = [name for name in written if name in TASKS and values.get(name) is function]
    return names[0] if names and own not in names else own
