"""Running a handed-in notebook so that a crash or a hang costs only the cell that it is in."""

import ast
import json
import re
import time
from collections import Counter

from ttt.classroom.labs.hand_ins import Notebook
from ttt.classroom.labs.kernel import MEGABYTES, START_SECONDS, Kernel, KernelLostError
from ttt.classroom.labs.notebooks import given_code
from ttt.course.chapters import chapter
from ttt.errors import InputError
from ttt.labs.checking import TOTAL_SECONDS
from ttt.labs.report import Report
from ttt.labs.task import Picture
from ttt.locale import language, say

CELL_SECONDS = 10
NOTEBOOK_SECONDS = 40
"""After this long, only the definitions in the remaining cells are run. After twice, nothing."""
CHECK_SECONDS = TOTAL_SECONDS + 30
MOVE_SECONDS = 15

_EXAMINER = "from ttt.labs import examiner as _examiner\n_examiner."
_ONLY_CALLS_LABS = re.compile(r"\s*labs\.\w+\([\w\s,=]*\)\s*")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class RunningNotebook:
    """A notebook's functions, as they stand once it has run. A lost kernel is started again."""

    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self.troubles: dict[int, str] = {}
        """What went wrong in each cell, counting the code cells from 1."""
        self._kernel: Kernel | None = None
        self._strikes: Counter[int] = Counter()
        """After one hang or crash a cell runs only its definitions, and after two it is skipped."""

    async def check(self, task: str) -> Report:
        """Our check of a task, whatever the notebook's own checks have become."""
        found = await self._ask(task, (), CHECK_SECONDS)
        return found if isinstance(found, Report) else _failed(task, say("lab_grade.crashed"))

    async def move(self, function: str, record: str, seed: str) -> str | Report:
        """A player's move, or why it has none."""
        return await self._ask(function, (record, seed), MOVE_SECONDS)

    async def close(self) -> None:
        kernel, self._kernel = self._kernel, None
        if kernel:
            await kernel.close()

    async def _ask(self, name: str, more: tuple[str, ...], seconds: int) -> str | Report:
        kernel = self._kernel or await self._load()
        path = kernel.folder / "answer.json"
        arguments = (str(path), language(), name, *more)
        try:
            trouble = await kernel.run(f"{_EXAMINER}answer{arguments!r}", seconds)
            stored = json.loads(path.read_text("utf-8"))
            path.unlink()
            return stored if isinstance(stored, str) else _report(**stored)
        except KernelLostError as error:
            trouble = str(error)
        except (OSError, ValueError, TypeError):
            trouble = trouble or say("lab_grade.crashed")
        await self.close()
        return _failed(name, trouble)

    async def _load(self) -> Kernel:
        spent = 0.0
        while True:
            kernel = await self._start()
            began = time.monotonic() - spent
            if await self._run_cells(kernel, began):
                return kernel
            spent = time.monotonic() - began
            await self.close()

    async def _start(self) -> Kernel:
        """The lab's own first cells run first, so that deleting one of them costs nothing."""
        kernel = self._kernel = Kernel()
        await kernel.start()
        given = given_code(chapter(self.notebook.lab))
        try:
            trouble = await kernel.run(f"{_EXAMINER}prepare({MEGABYTES})\n{given}", START_SECONDS)
        except KernelLostError as error:
            trouble = str(error)
        if trouble:
            raise InputError(say("lab_grade.no_kernel", why=trouble))
        return kernel

    async def _run_cells(self, kernel: Kernel, began: float) -> bool:
        """Whether the kernel has lived through them all."""
        for number, code in enumerate(self.notebook.cells, 1):
            started = time.monotonic()
            if overtime := int((started - began) / NOTEBOOK_SECONDS):
                self.troubles.setdefault(0, say("lab_grade.overtime", seconds=NOTEBOOK_SECONDS))
            if (strikes := max(self._strikes[number], overtime)) > 1:
                continue
            try:
                trouble = await kernel.run(definitions(code) if strikes else code, CELL_SECONDS)
                if trouble and (rest := definitions(code, assignments=False)):
                    await kernel.run(rest, CELL_SECONDS)  # those after the line that failed
            except KernelLostError as error:
                self.troubles[number] = str(error)
                self._strikes[number] += 1
                return False
            if trouble and not _ONLY_CALLS_LABS.fullmatch(code):  # the task's report says more
                self.troubles.setdefault(number, trouble)
            if time.monotonic() - started >= CELL_SECONDS:
                self._strikes[number] += 1
        return True


def definitions(code: str, *, assignments: bool = True) -> str:
    """A cell's functions, classes, imports, and assignments that call nothing."""

    def is_kept(statement: ast.stmt) -> bool:
        calls = any(isinstance(node, ast.Call) for node in ast.walk(statement))
        is_plain = assignments and type(statement) is ast.Assign and not calls
        return isinstance(statement, _DEFINITIONS) or is_plain

    try:
        cell = ast.parse(re.sub(r"(?m)^[%!].*", "", code))
        return "\n".join(map(ast.unparse, filter(is_kept, cell.body)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""


def _report(*, lines: list[str], picture: list[object] | None, **rest: object) -> Report:
    drawn = Picture(*picture) if picture else None  # type: ignore[arg-type]
    return Report(lines=tuple(lines), picture=drawn, **rest)  # type: ignore[arg-type]


def _failed(task: str, why: str) -> Report:
    return Report(task=task, passed=False, lines=(say("lab.failed", name=task), why))
