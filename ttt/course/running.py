"""Running a chapter's cells in this process, as a notebook would, and keeping what they show.

No kernel is started, so a chapter runs in `ttt`'s own environment whatever kernels the machine
has, and an edition pays for its imports once.
"""

import ast
import io
import traceback
from contextlib import redirect_stdout
from functools import cache
from typing import Any, NamedTuple
from unittest.mock import patch

from IPython.core.formatters import DisplayFormatter

from ttt.course.chapters import Cell, Chapter
from ttt.errors import InputError
from ttt.locale import say, using_language


class Output(NamedTuple):
    """Something a cell showed: the object, and its forms by media type at that moment.

    Printed text has the value `None`.
    """

    value: object
    data: dict[str, Any]


class Step(NamedTuple):
    """A cell and what it showed. Prose shows nothing."""

    cell: Cell
    outputs: tuple[Output, ...]


def run(chapter: Chapter) -> tuple[Step, ...]:
    """Every cell of a chapter with its outputs. The same text is run only once in a process."""
    return _run(chapter, tuple(chapter.cells))


def shown(chapter: Chapter) -> list[object]:
    """The objects that a chapter displays, in order: its boards, exercises and other values."""
    values = (output.value for step in run(chapter) for output in step.outputs)
    return [value for value in values if value is not None]


def displayed(value: object) -> Output:
    """A value in every form that Jupyter would ask it for."""
    with patch("traceback.print_exception", _raise):
        data, _ = _formatter().format(value)
    return Output(value, data)


def _raise(kind: object, error: BaseException, trace: object) -> None:
    """IPython would print a failure to draw and carry on, leaving a hole in the page."""
    raise error


@cache
def _formatter() -> DisplayFormatter:
    return DisplayFormatter()


@cache
def _run(chapter: Chapter, cells: tuple[Cell, ...]) -> tuple[Step, ...]:
    session = _Session(str(chapter.path))
    with using_language(chapter.language), patch("IPython.display.display", session.display):
        return tuple(Step(cell, session.run(cell) if cell.is_code else ()) for cell in cells)


class _Session:
    """The variables of one chapter, and the outputs of the cell that is running."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._variables: dict[str, Any] = {"__name__": "__main__", "display": self.display}
        self._outputs: list[Output] = []
        self._printed = io.StringIO()

    def run(self, cell: Cell) -> tuple[Output, ...]:
        self._outputs = []
        try:
            with redirect_stdout(self._printed):
                self._execute(cell)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self._path]
            line = lines[-1] if lines else getattr(error, "lineno", cell.line)
            place = f"{self._path}:{line}"
            why = f"{type(error).__name__}: {error}"
            raise InputError(say("book.cell_failed", place=place, why=why)) from error
        self._keep_printed()
        return tuple(self._outputs)

    def display(self, *values: object) -> None:
        self._keep_printed()
        self._outputs += map(displayed, values)

    def _execute(self, cell: Cell) -> None:
        code = ast.parse("\n" * (cell.line - 1) + cell.source, self._path)
        last = code.body[-1] if code.body and not cell.source.endswith(";") else None
        if isinstance(last, ast.Expr):
            code.body.pop()
        exec(compile(code, self._path, "exec"), self._variables)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), self._path, "eval"), self._variables)
            if value is not None:
                self.display(value)

    def _keep_printed(self) -> None:
        if text := self._printed.getvalue():
            self._outputs.append(Output(None, {"text/plain": text}))
        self._printed.seek(0)
        self._printed.truncate()
