"""Answering a lab's page. frontend/src/labs/python/worker.js passes the messages both ways."""

import builtins
import gc
import json
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ttt import classic, labs, ultimate
from ttt.labs import host
from ttt.labs.help import check
from ttt.labs.in_page.running import Cell, Run, Stopped
from ttt.labs.in_page.showing import Output, card, printed, report_card
from ttt.labs.report import Report
from ttt.labs.tables import Table, View
from ttt.labs.tasks import TASKS
from ttt.locale import say, use_language

_LIBRARIES = (builtins, random, labs, classic, ultimate)


class Session:
    """Each request brings all the lab's cells, as the learner has them now."""

    def __init__(self, language: str, send: Callable[[str], object]) -> None:
        """`send` takes JSON to the page while a request is still being answered."""
        host.use_page(lambda news: send(json.dumps(news)))
        use_language(language)
        self._stopped: Stopped = {}
        self._tables: dict[int, Table] = {}
        self._libraries = [(library, dict(vars(library))) for library in _LIBRARIES]
        self._deepest_call = sys.getrecursionlimit()
        gc.freeze()  # Later collections then pass over all that has been imported.

    def answer(self, request: str) -> str:
        """Answer JSON that names one of the methods below, and gives its arguments."""
        method, *arguments = json.loads(request)
        return json.dumps(getattr(self, method)(*arguments))

    def tidy(self) -> None:
        """Call this after each answer, so that a slip such as `random.choice = 1` does not last."""
        for library, names in self._libraries:
            library.__dict__.update(names)
        sys.setrecursionlimit(self._deepest_call)
        gc.collect()  # A run's names refer to each other, and may hold most of the memory.

    def run(self, cells: Sequence[Any], at: int) -> dict[str, object]:
        """Run the cells as far as the one at this index, and show what that one does."""
        run = self._run(cells[: at + 1], at, shows_value=True)
        outputs = [*printed(run.printed), *_trouble(run)]
        for one in run.shown:
            outputs.append(self._board(one, at) if isinstance(one, Table) else one)
        return {"outputs": outputs or [card([say("lab_page.silent")])]}

    def check(self, cells: Sequence[Any], at: int, task: str) -> dict[str, object]:
        """Run every cell and then check a task, so that its notebook would get the same mark."""
        run = self._run(cells, at, shows_value=False)
        report = _checked(run, task)
        if not callable(run.names.get(task)):
            report = _explained_absence(report, run)
        elif not report:
            report = _explained(report, run)
        needed = run.causes().makers_of([task])
        return {
            "outputs": [report_card(report), *_trouble(run), *printed(run.printed)],
            "passed": report.passed,
            "attempted": report.attempted,
            "uses": sorted({at, *(one.cell - 1 for one in needed)}),
        }

    def press(self, at: int, what: str) -> View | None:
        """Pass a press to the game that a cell started, unless that was before Python restarted."""
        if table := self._tables.get(at):
            table.press(what)
        return table.view() if table else None

    def _run(self, cells: Sequence[Any], at: int, *, shows_value: bool) -> Run:
        return Run([Cell(*one) for one in cells], at, self._stopped, shows_value=shows_value)

    def _board(self, table: Table, at: int) -> Output:
        self._tables[at] = table
        drawn = {"layout": table.layout, "caption": table.caption, "view": table.view()}
        return {"kind": "board", **drawn}


def _checked(run: Run, task: str) -> Report:
    if not callable(function := run.names.get(task)):
        return Report(task=task, passed=False, lines=(say("lab.failed", name=task),))
    # This is the notebook's own line, so the task is known by this name whatever the function's is.
    report: Report = eval(f"check({task})", {"check": check, task: function})
    return report


def _explained(report: Report, run: Run) -> Report:
    """The tasks that a failed one uses are checked too, since the fault may be in one of them."""
    is_worth_it = report.attempted and not report.stopped
    used = run.causes().tasks_used_by(report.task) if is_worth_it else []
    return run.causes(report, *(_checked(run, task) for task in used)).explained(report)


def _explained_absence(report: Report, run: Run) -> Report:
    """Say why there is no such function, unless its own lines went wrong and will be shown."""
    if any(report.task in one.binds for one in run.troubles):
        return report
    found = run.causes(report).explained(report)
    missing = say("lab_page.no_function", heading=TASKS[report.task].heading)
    advice = () if found.lines[1:] else (missing, say("lab_page.start_again"))
    return replace(found, lines=(*found.lines, *advice))


def _trouble(run: Run) -> Iterator[Output]:
    """A card for the cell's first line that went wrong, since later ones often follow from it."""
    for one in run.troubles[:1]:
        heading = say("lab_page.line", number=one.line)
        yield card([heading, one.trouble, *run.causes().broken_elsewhere(one)], "bad")
