"""Answering a lab's page. frontend/src/labs/worker.js passes on its requests and the answers."""

import builtins
import gc
import json
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ttt import classic, labs, ultimate
from ttt.labs import host
from ttt.labs.causes import Causes
from ttt.labs.help import check
from ttt.labs.in_page.running import Cell, Run, Stopped
from ttt.labs.in_page.showing import Output, card, printed, report_card
from ttt.labs.report import Report
from ttt.labs.tables import Table, View
from ttt.labs.tasks import TASKS
from ttt.locale import say, use_language

_MOST_TROUBLES = 3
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
        gc.freeze()  # Later collections then pass over all that has been imported.

    def answer(self, request: str) -> str:
        """Answer JSON that names one of the methods below, and gives its arguments."""
        method, *arguments = json.loads(request)
        return json.dumps(getattr(self, method)(*arguments))

    def tidy(self) -> None:
        """Call this after each answer, so that a slip such as `random.choice = 1` does not last."""
        for library, names in self._libraries:
            library.__dict__.update(names)
        gc.collect()  # A run's names refer to each other, and may hold most of the memory.

    def run(self, cells: Sequence[Any], at: int) -> dict[str, object]:
        """Run the cells as far as the one at this index, and show what that one does."""
        cells = [Cell(*one) for one in cells[: at + 1]]
        run = self._run(cells, at, shows_value=True)
        outputs = [*printed(run.printed), *_troubles(run, cells, at)]
        for one in run.shown:
            outputs.append(self._board(one, at) if isinstance(one, Table) else one)
        return {"outputs": outputs or [card([say("lab_page.silent")])]}

    def check(self, cells: Sequence[Any], at: int, task: str) -> dict[str, object]:
        """Run every cell and then check a task, so that its notebook would get the same mark."""
        cells = [Cell(*one) for one in cells]
        run = self._run(cells, at, shows_value=False)
        troubles = list(_troubles(run, cells, at))
        report = _checked(run, task)
        if not report and troubles and not callable(run.names.get(task)):
            report = replace(report, lines=report.lines[:1])  # the trouble is the whole reason
        elif not report:
            report = _explained(report, run, cells)
        return {
            "outputs": [report_card(report), *troubles, *printed(run.printed)],
            "passed": report.passed,
            "attempted": report.attempted,
        }

    def press(self, at: int, what: str) -> View | None:
        """Pass a press to the game that a cell started, unless that was before Python restarted."""
        if table := self._tables.get(at):
            table.press(what)
        return table.view() if table else None

    def _run(self, cells: Sequence[Cell], at: int, *, shows_value: bool) -> Run:
        run = Run(self._stopped)
        for index, cell in enumerate(cells):
            if index == at:
                run.run_own(index + 1, cell, shows_value=shows_value)
            else:
                run.run_quietly(index + 1, cell)
        return run

    def _board(self, table: Table, at: int) -> Output:
        self._tables[at] = table
        drawn = {"layout": table.layout, "caption": table.caption, "view": table.view()}
        return {"kind": "board", **drawn}


def _checked(run: Run, task: str) -> Report:
    if not callable(function := run.names.get(task)):
        missing = say("lab_page.no_function", heading=TASKS[task].heading)
        return Report(task=task, passed=False, lines=(say("lab.failed", name=task), missing))
    # This is the notebook's own line, so the task is known by this name whatever the function's is.
    report: Report = eval(f"check({task})", {"check": check, task: function})
    return report


def _explained(report: Report, run: Run, cells: Sequence[Cell]) -> Report:
    """The tasks that a failed one uses are checked too, since the fault may be in one of them."""
    used = _causes(run, cells, []).tasks_used_by(report.task)
    is_worth_it = report.attempted and not report.stopped
    others = [_checked(run, task) for task in used] if is_worth_it else []
    return _causes(run, cells, [report, *others]).explained(report)


def _causes(run: Run, cells: Sequence[Cell], reports: Sequence[Report]) -> Causes:
    def place(number: int) -> str:
        return cells[number - 1].place or say("lab_page.given_code")

    return Causes(run.statements, (), reports, place)


def _troubles(run: Run, cells: Sequence[Cell], at: int) -> Iterator[Output]:
    """A card for each line of the learner's cell that went wrong, with any cause in another."""
    causes = _causes(run, cells, [])
    own = [one for one in run.statements if one.cell == at + 1 and one.trouble]
    for one in own[:_MOST_TROUBLES]:
        heading = say("lab_page.line", number=one.line)
        yield card([heading, one.trouble, *causes.broken_elsewhere(one)], "bad")
