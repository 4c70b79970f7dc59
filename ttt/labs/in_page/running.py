"""Running a lab's cells from the top, a statement at a time, as `ttt grade --run` does."""

import ast
import linecache
import textwrap
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ttt.errors import InputError
from ttt.labs import host, slips, statements
from ttt.labs.alarm_guard import AlarmGuard
from ttt.labs.calls import set_marking
from ttt.labs.causes import Causes
from ttt.labs.in_page.showing import MOST_SHOWN, Output, outputs_of
from ttt.labs.limits import MEGABYTES, Stop, TimeLimitError
from ttt.labs.report import Report
from ttt.labs.statements import Statement
from ttt.labs.streams import Printed, input_refused, is_refusal
from ttt.labs.tables import Table
from ttt.locale import say

STATEMENT_SECONDS = 5
MOST_PRINTED = 1_000_000

_CELL_FILE = "<cell "


class Cell(NamedTuple):
    source: str
    place: str
    """Words for where its editor is in the page. A cell that the lab gives has none."""


Stopped = dict[tuple[str, ...], str]
"""Why each statement was stopped, by its source and that of the statements which it needs."""


class _Flood(BaseException):
    """A statement has printed too much. `except Exception` does not catch this."""


class _Printing(Printed):
    """Also stops a statement that prints a flood."""

    most_kept = MOST_SHOWN + 1  # The extra character shows that there was more.
    room = MOST_PRINTED

    def write(self, text: str) -> int:
        written = super().write(text)
        self.room -= written
        if self.room < 0:
            raise _Flood
        return written


class Run:
    """One pass through the cells, with names of its own, so no earlier run leaves anything behind.

    A statement that was stopped is added to `stopped`. Until it or its functions change, it is left
    out when other cells are run, so that one endless loop does not hold up every other task.
    """

    def __init__(
        self, cells: Sequence[Cell], at: int, stopped: Stopped, *, shows_value: bool
    ) -> None:
        """`at` is the index of the learner's own cell, whose button was pressed."""
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.statements: list[Statement] = []
        self.printed = ""
        """What the learner's own cell printed."""
        self.shown: list[Output | Table] = []
        """The value of its last line."""
        self._cells, self._own, self._stopped = cells, at + 1, stopped
        for number, cell in enumerate(cells, 1):
            if number == self._own:
                self._run_own(number, cell, shows_value=shows_value)
            else:
                self._run_quietly(number, cell)

    @property
    def troubles(self) -> list[Statement]:
        """The statements of the learner's own cell that went wrong."""
        return [one for one in self.statements if one.cell == self._own and one.trouble]

    def causes(self, *reports: Report) -> Causes:
        """What the statements so far can tell about these reports."""
        return Causes(self.statements, (), reports, self._place)

    def _place(self, number: int) -> str:
        return self._cells[number - 1].place or say("lab_page.given_code")

    def _run_quietly(self, number: int, cell: Cell) -> None:
        """Run another cell for what it defines."""
        host.tell_page(place=cell.place)
        set_marking(True)
        for statement, node in self._split(number, cell):
            if why := self._stopped and self._stopped.get(self._key(statement)):
                self.statements.append(replace(statement, trouble=why))
            else:
                self._run(statement, partial(self._execute, number, node), _Printing())
        set_marking(False)
        host.tell_page(place="")

    def _run_own(self, number: int, cell: Cell, *, shows_value: bool) -> None:
        set_marking(not shows_value)
        printing, parts = _Printing(), self._split(number, cell)
        for statement, node in parts:
            self._stopped.pop(self._key(statement), None)
            action = partial(self._execute, number, node)
            if shows_value and node is parts[-1][1] and isinstance(node, ast.Expr):
                action = partial(self._show, number, node)
            self._run(statement, action, printing)
        set_marking(False)
        self.printed = printing.text

    def _split(self, number: int, cell: Cell) -> list[tuple[Statement, ast.stmt | None]]:
        name, source = _file(number), textwrap.dedent(cell.source)  # as IPython does
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        return _statements(number, source)

    def _execute(self, number: int, node: ast.stmt | None) -> None:
        tree = ast.Module([node or ast.Pass()], [])
        exec(compile(tree, _file(number), "exec"), self.names)

    def _show(self, number: int, node: ast.Expr) -> None:
        value = eval(compile(ast.Expression(node.value), _file(number), "eval"), self.names)
        self.shown = list(outputs_of(value))

    def _key(self, statement: Statement) -> tuple[str, ...]:
        needed = self.causes().makers_of(statement.uses)
        return tuple(one.source for one in (statement, *needed))

    def _run(self, statement: Statement, action: Callable[[], None], printing: _Printing) -> None:
        if statement.trouble:
            self.statements.append(replace(statement, trouble="\n".join(_unreadable(statement))))
            return
        before, guard = dict(self.names), AlarmGuard()
        guard.allow(STATEMENT_SECONDS)
        printing.room = MOST_PRINTED
        try:
            with redirect_stdout(printing), redirect_stderr(printing), input_refused():
                guard.run(action)
        except (TimeLimitError, MemoryError, _Flood, Stop) as limit:
            why = self._stopped[self._key(statement)] = _past_limit(limit)
            self.statements.append(replace(statement, trouble=why))
        except BaseException as error:
            self.statements.append(_failed(statement, error))
        else:
            self.statements.append(statements.with_effects(statement, before, self.names))


@lru_cache(maxsize=100)
def _statements(number: int, source: str) -> list[tuple[Statement, ast.stmt | None]]:
    """Most cells are the same from one run to the next."""
    return statements.split(number, source, source)


def _file(number: int) -> str:
    return f"{_CELL_FILE}{number}>"


def _unreadable(statement: Statement) -> Iterator[str]:
    yield say("lab_grade.not_python", error=f"`{statement.trouble}`")
    if line := linecache.getline(_file(statement.cell), statement.line).strip():
        yield say("lab.error_line", line=line[:200])
    yield from map(str, slips.about_error(statement.trouble))


def _past_limit(limit: BaseException) -> str:
    if isinstance(limit, MemoryError):
        return say("lab_page.memory", megabytes=MEGABYTES)
    if isinstance(limit, _Flood):
        return say("lab_page.flood")
    return say("lab_page.endless", seconds=STATEMENT_SECONDS)


def _failed(statement: Statement, error: BaseException) -> Statement:
    """The statement with its error in plain words, at the line where that arose."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(_CELL_FILE)]
    line = own[0].lineno if own else None
    return replace(statement, line=line or statement.line, trouble="\n".join(_why(error, own)))


def _why(error: BaseException, frames: list[traceback.FrameSummary]) -> Iterator[str]:
    called = [frame for frame in frames if frame.name.isidentifier()]
    if is_refusal(error):
        yield say("lab_page.input")
    elif isinstance(error, InputError):
        yield str(error)
    elif isinstance(error, RecursionError):
        yield say("lab.recursion")
    elif isinstance(error, NotImplementedError) and called:
        yield say("lab_page.unwritten", name=called[-1].name)
    else:
        text = traceback.format_exception_only(error)[0].strip()[:300]
        yield say("lab_grade.error", error=f"`{text}`")
        if called and called[-1].line:
            yield say("lab.error_line_of", other=called[-1].name, line=called[-1].line[:200])
        yield from map(str, slips.about_error(text))
