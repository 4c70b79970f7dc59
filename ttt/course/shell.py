"""IPython's own shell in this process, set up to keep what cells show instead of printing it."""

# mypy: allow-untyped-calls

import asyncio
import atexit
import io
import os
import sys
import tempfile
import traceback
from collections.abc import Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

_INLINE_PLOTS = "matplotlib_inline.backend_inline"


class Output(NamedTuple):
    """Something a cell showed: the object, and its forms by media type at that moment.

    Printed text has the value `None`, and "stdout" or "stderr" as its `stream`.
    """

    value: object
    data: dict[str, Any]
    stream: str = ""


class Failure(NamedTuple):
    """An error, and the line of a cell at which it arose. Cells are counted from 0."""

    error: BaseException
    cell: int
    line: int


class Shell(InteractiveShell):
    """`outputs` has a list for each cell that has been run."""

    def __init__(self, scratch: str) -> None:
        self.outputs: list[list[Output]] = []
        self._errors: list[BaseException] = []
        self._cell_files: dict[str, int] = {}
        super().__init__(
            config=Config(HistoryManager={"enabled": False}),
            ipython_dir=scratch,
            displayhook_class=_LastValue,
            display_pub_class=_Publisher,
            loop_runner=_await,
        )
        atexit.unregister(self.atexit_operations)

    def run(self, code: str) -> Failure | None:
        """Run the next cell."""
        self.outputs.append([])
        self._errors.clear()
        name = self.compile.cache(self.transform_cell(code), self.execution_count, raw_code=code)
        self._cell_files[name] = len(self.outputs) - 1
        with redirect_stdout(_Stream(self, "stdout")), redirect_stderr(_Stream(self, "stderr")):
            result = self.run_cell(code, store_history=True)
        error = result.error_before_exec or result.error_in_exec or next(iter(self._errors), None)
        if isinstance(error, KeyboardInterrupt):
            raise error
        return None if error is None else self._located(error)

    def _located(self, error: BaseException) -> Failure:
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in self._cell_files:
                return Failure(error, self._cell_files[frame.filename], frame.lineno or 1)
        line = error.lineno if isinstance(error, SyntaxError) else None
        return Failure(error, len(self.outputs) - 1, line or 1)

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        """Keep the error. If an object fails to draw itself, IPython only prints it and goes on."""
        if error := (exc_tuple or sys.exc_info())[1]:
            self._errors.append(error)

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        """Print nothing, since `run` reports a syntax error like any other."""

    def init_display_formatter(self) -> None:
        self.display_formatter = _Formatter(parent=self)

    def init_virtualenv(self) -> None:
        """Stay in this Python's environment, whichever one the terminal has activated."""

    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib inline` asks for this, and needs no window."""


@contextmanager
def shell_in(folder: Path) -> Iterator[Shell]:
    """A new shell that works in `folder` and imports from it, as a notebook's kernel does."""
    with ExitStack() as stack:
        shell = Shell(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback(shell.restore_sys_module_state)
        stack.enter_context(_as_current(shell))
        sys.path.append(str(folder.absolute()))
        stack.callback(sys.path.remove, sys.path[-1])
        stack.enter_context(chdir(folder))
        if "MPLBACKEND" not in os.environ:
            os.environ["MPLBACKEND"] = f"module://{_INLINE_PLOTS}"
            stack.callback(os.environ.pop, "MPLBACKEND", None)
        if _INLINE_PLOTS in sys.modules:  # it joins a shell by itself only when first imported
            shell.enable_matplotlib("inline")
        yield shell


@contextmanager
def _as_current(shell: Shell) -> Iterator[None]:
    """Have `display` and `get_ipython` find this shell, and afterwards the one that was there.

    IPython has no public way to put a shell back, and this may be running inside a kernel's.
    """
    before = InteractiveShell._instance
    InteractiveShell._instance = shell  # type: ignore[assignment]
    try:
        yield
    finally:
        InteractiveShell._instance = before


def _await(cell: Coroutine[Any, Any, Any]) -> Any:
    """Run a cell that has `await`. This thread may have an event loop running already."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, cell).result()


class _Forms(dict[str, Any]):
    """An object's forms by media type, which remember the object."""

    value: object = None


class _Formatter(DisplayFormatter):
    def format(self, obj: object, include: Any = None, exclude: Any = None) -> tuple[_Forms, Any]:
        data, metadata = super().format(obj, include, exclude)
        forms = _Forms(data)
        forms.value = obj
        return forms, metadata


class _Publisher(DisplayPublisher):
    shell: Shell

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._named: list[tuple[str, Output]] = []

    def publish(self, data: Any, *_: Any, **options: Any) -> None:
        output = Output(getattr(data, "value", None), dict(data))
        name = (options.get("transient") or {}).get("display_id")
        if options.get("update"):
            stale = {id(old) for old_name, old in self._named if old_name == name}
            for outputs in self.shell.outputs:
                outputs[:] = [output if id(old) in stale else old for old in outputs]
        else:
            self.shell.outputs[-1].append(output)
        if name:
            self._named.append((name, output))

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs[-1].clear()


class _LastValue(DisplayHook):
    shell: Shell

    def write_output_prompt(self) -> None:
        """A page has no `Out[1]:`."""

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.display_pub.publish(format_dict)


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, shell: Shell, name: str) -> None:
        self._outputs, self._name = shell.outputs[-1], name

    def write(self, text: str) -> int:
        outputs = self._outputs
        if text:
            continues = outputs and outputs[-1].stream == self._name
            before = outputs.pop().data["text/plain"] if continues else ""
            outputs.append(Output(None, {"text/plain": before + text}, self._name))
        return len(text)
