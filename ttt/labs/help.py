"""What a learner asks for: a check, the next hint, and after an attempt the model solution."""

import difflib
import inspect
import math
from collections import Counter
from collections.abc import Callable

from ttt.labs.calls import CallError, name_of, require_function, skipped_in_marking
from ttt.labs.checking import run_check
from ttt.labs.guard import new_guard
from ttt.labs.report import Note, Report
from ttt.labs.task import LabTask
from ttt.labs.tasks import TASKS
from ttt.locale import say

_attempted: set[str] = set()
_hints_given: Counter[str] = Counter()
_hides_solutions = False


@skipped_in_marking
def check(function: Callable[..., object], *, seconds: float = math.inf) -> Report:
    """Try a lab's function on many inputs. The task is known by the function's name.

    Besides the usual limits, the function fails if the check takes `seconds` by the clock.
    """
    task = _task_of(function)
    report = run_check(task, function, new_guard, seconds)
    if report.attempted:
        _attempted.add(task.name)
    return report


@skipped_in_marking
def hint(function: Callable[..., object]) -> Note:
    """One more hint each time that it is called."""
    task = _task_of(function)
    count = _hints_given[task.name] = min(_hints_given[task.name] + 1, len(task.hints))
    heading = say("lab.hint", number=count, all=len(task.hints))
    last = "lab.ask_teacher" if _hides_solutions else "lab.last_hint"
    more = say("lab.more_hints" if count < len(task.hints) else last, name=task.name)
    return Note((heading, *map(say, task.hints[:count]), more))


@skipped_in_marking
def solution(function: Callable[..., object]) -> Note:
    """The model solution, once an attempt at the task has been checked."""
    task = _task_of(function)
    if _hides_solutions:
        return Note((say("lab.solutions_hidden"), say("lab.hint_instead", name=task.name)))
    if task.name not in _attempted:
        return Note((say("lab.try_first"), say("lab.how_to_try", name=task.name)))
    return Note((say("lab.solution"),), inspect.getsource(task.solution).rstrip())


def hide_solutions() -> None:
    """Keep `solution` closed from now on. The notebook of an assigned lab starts with this."""
    global _hides_solutions
    _hides_solutions = True


def _task_of(function: object) -> LabTask:
    require_function(function)
    name = name_of(function)
    if name in TASKS:
        return TASKS[name]
    if close := difflib.get_close_matches(name, TASKS, 1):
        raise CallError(say("lab.no_task", name=name, known=close[0]))
    raise CallError(say("lab.not_a_task", name=name))
