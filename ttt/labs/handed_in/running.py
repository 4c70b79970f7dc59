"""Running a handed-in notebook so that an error, a crash or a hang costs only its statement."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ttt.labs.handed_in.kernel import Kernel, KernelLostError, too_large
from ttt.labs.limits import TOTAL_SECONDS
from ttt.labs.report import Report
from ttt.labs.statements import Statement
from ttt.labs.task import Picture
from ttt.locale import say

STATEMENT_SECONDS = 30
# Once a notebook has used this much time, or this many of its statements were stopped, only its
# remaining definitions are run. At twice either limit, nothing more is run.
NOTEBOOK_SECONDS = 90
MOST_STOPPED = 5
CHECK_SECONDS = TOTAL_SECONDS + 30
MOVE_SECONDS = 15


class RunningNotebook:
    """A notebook's functions, as they stand once it has run. A lost kernel is started again."""

    def __init__(self, cells: Sequence[str], given: str) -> None:
        """`given` is the code that the lab hands to the learner before its first task."""
        self._cells = cells
        self._given = given
        self.statements: list[Statement] = []
        """The notebook's statements in order, each with what it did."""
        self._kernel: Kernel | None = None
        self._stopped: dict[tuple[int, int], Statement] = {}
        """The statements that lost a kernel and are not run again, by cell and index in it.

        The index is -1 if the kernel was lost while it split the cell.
        """

    async def check(self, task: str) -> Report:
        """Our check of a task, whatever the notebook's own checks have become.

        An earlier check may have filled a table that two functions share by its name, such as
        `memo`. The learner never saw that, so the task then gets a second try in a new kernel.
        """
        was_used = self._kernel is not None
        found = await self._check(task)
        has_tables = any(one.functions and one.fills for one in self.statements)
        if was_used and has_tables and found.attempted and not (found.passed or found.stopped):
            await self.close()
            return await self._check(task)
        return found

    async def _check(self, task: str) -> Report:
        found = await self._ask(CHECK_SECONDS, "check", task)
        return found if isinstance(found, Report) else _failed(task, say("lab_grade.crashed"))

    async def move(self, function: str, record: str, seed: str) -> str | Report:
        """A player's move, or why it has none."""
        return await self._ask(MOVE_SECONDS, "move", function, record, seed)

    async def close(self) -> None:
        kernel, self._kernel = self._kernel, None
        if kernel:
            await kernel.close()

    async def _ask(self, seconds: int, method: str, name: str, *more: str) -> str | Report:
        kernel = self._kernel or await self._load()
        try:
            found = await kernel.ask(seconds, method, name, *more)
        except KernelLostError as error:
            await self.close()
            return _failed(name, str(error))
        if isinstance(found, str):
            return found
        if found["stopped"]:  # its loop may still be running, or its memory still full
            await self.close()
        return Report(**found | {"picture": found["picture"] and Picture(*found["picture"])})

    async def _load(self) -> Kernel:
        """Run the whole notebook in a new kernel, starting again whenever the kernel is lost.

        The lab's given code runs first, so a learner loses nothing by deleting one of its cells.
        """
        while True:
            kernel = self._kernel = Kernel()
            await kernel.start(self._given)
            self.statements = []
            try:
                for cell, source in enumerate(self._cells, 1):
                    await self._run_cell(kernel, cell, source)
            except KernelLostError:
                await self.close()
            else:
                return kernel

    async def _run_cell(self, kernel: Kernel, cell: int, source: str) -> None:
        parts = await self._step(kernel, Statement(cell, 1, source, only_defines=True), -1)
        for index, part in enumerate(parts or ()):
            if done := await self._step(kernel, Statement(**part), index):
                self.statements.append(Statement(**done))

    async def _step(self, kernel: Kernel, statement: Statement, index: int) -> Any:
        """Split a cell or run a statement. One that is left out is noted, and gives nothing."""
        key = statement.cell, index
        stops = sum(other < key for other in self._stopped)
        overtime = max(kernel.seconds // NOTEBOOK_SECONDS, stops // MOST_STOPPED)
        if overtime > statement.only_defines and not statement.trouble:
            statement = replace(statement, trouble=say("lab_grade.overtime"))
        if statement.trouble or key in self._stopped:
            self.statements.append(self._stopped.get(key, statement))
            return None
        request = ("split", statement.cell, statement.source) if index < 0 else ("run", index)
        try:
            if (answer := await kernel.ask(STATEMENT_SECONDS, *request)) is None:
                raise KernelLostError(too_large())
        except KernelLostError as error:
            self._stopped[key] = replace(statement, trouble=str(error))
            raise
        return answer


def _failed(task: str, why: str) -> Report:
    return Report(task=task, passed=False, lines=(say("lab.failed", name=task), why))
