"""What a learner asks for: a check, the next hint, and after an attempt the model solution."""

import difflib
import inspect
from collections import Counter
from collections.abc import Callable

from ttt.errors import InputError
from ttt.labs.answers import as_code
from ttt.labs.checking import run_check
from ttt.labs.report import Note, Report
from ttt.labs.task import LabTask
from ttt.labs.tasks import TASKS
from ttt.locale import say

_attempted: set[str] = set()
_hints_given: Counter[str] = Counter()


def check(function: Callable[..., object]) -> Report:
    """Try a lab's function on many inputs. The task is known by the function's name."""
    task = _task_of(function)
    report = run_check(task, function)
    if report.attempted:
        _attempted.add(task.name)
    return report


def hint(function: Callable[..., object]) -> Note:
    """One more hint each time that it is called."""
    task = _task_of(function)
    count = _hints_given[task.name] = min(_hints_given[task.name] + 1, len(task.hints))
    heading = say("lab.hint", number=count, all=len(task.hints))
    more = say("lab.more_hints" if count < len(task.hints) else "lab.last_hint", name=task.name)
    return Note((heading, *map(say, task.hints[:count]), more))


def solution(function: Callable[..., object]) -> Note:
    """The model solution, once an attempt at the task has been checked."""
    task = _task_of(function)
    if task.name not in _attempted:
        return Note((say("lab.try_first"), say("lab.how_to_try", name=task.name)))
    return Note((say("lab.solution"),), inspect.getsource(task.solution).rstrip())


class CallError(InputError):
    """A slip in calling `labs`."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback through code that is not the learner's."""
        return [str(self)]


def require_function(function: object) -> None:
    if not callable(function):
        raise CallError(say("lab.not_a_function", text=as_code(function)))


def name_of(function: object) -> str:
    """The task's name by which the calling code knows a function, or else its own name.

    The two differ for a lambda, for a decorated function, and after `my_player = tips_player`.
    """
    own = str(getattr(function, "__name__", ""))
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    if not frame:
        return own
    values = {**frame.f_globals, **frame.f_locals}
    written = (*frame.f_code.co_names, *frame.f_code.co_varnames)
    names = [name for name in written if name in TASKS and values.get(name) is function]
    return names[0] if names and own not in names else own


def _task_of(function: object) -> LabTask:
    require_function(function)
    name = name_of(function)
    if name in TASKS:
        return TASKS[name]
    if close := difflib.get_close_matches(name, TASKS, 1):
        raise CallError(say("lab.no_task", name=name, known=close[0]))
    raise CallError(say("lab.not_a_task", name=name))
