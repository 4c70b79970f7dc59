"""The side of `ttt grade --run` that lives in the process of a handed-in notebook."""

import ast
import asyncio
import inspect
import json
import linecache
import os
import random
import re
import site
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import psutil
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ttt import labs
from ttt.labs import statements
from ttt.labs.checking import Caller, FailedError, run_check
from ttt.labs.playing import reply
from ttt.labs.report import Report
from ttt.labs.tasks import TASKS
from ttt.labs.tasks.player import ENTRANT
from ttt.locale import say, use_language, using_language
from ttt.ultimate import Game

_HARMLESS_MAGIC = re.compile(r"\A(\s*)%%(time|capture)\b.*")
_RANDOM = dict(vars(random))


def serve(marker: int, megabytes: int, language: str) -> None:
    """Answer each line of JSON, which names a method of `Examiner` and gives its arguments."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdin = os.fdopen(0)
    threading.Thread(target=_end_with, args=[psutil.Process(marker)], daemon=True).start()
    if sys.platform == "linux":  # elsewhere only the marking process watches the memory
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        if most == resource.RLIM_INFINITY or most > megabytes * 2**20:
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20, most))
    use_language(language)
    examiner, own = Examiner(), os.getpid()
    print("null", file=answers, flush=True)
    for method, *arguments in map(json.loads, requests):
        with using_language(language):
            found = getattr(examiner, method)(*arguments)
        if os.getpid() != own:  # the notebook has forked, and only one may answer
            return
        print(json.dumps(found, default=asdict), file=answers, flush=True)


def _end_with(marker: psutil.Process) -> None:
    while marker.is_running():
        time.sleep(1)
    os._exit(1)


class Examiner:
    """IPython's shell, spared all that only a reader needs."""

    def __init__(self) -> None:
        shell: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
        shell.ask_exit = shell.enable_gui = lambda *_: None
        self._shell = shell
        self._cell: list[tuple[statements.Statement, ast.stmt | None]] = []
        for name in ("check", "climb", "hint", "play", "referee", "solution"):
            setattr(labs, name, lambda *_, **__: Report(task="", passed=True, lines=("",)))
        site.sethelper()
        random.seed(0)

    def give(self, code: str) -> None:
        """Run the lab's own code."""
        exec(code, self._shell.user_ns)

    def split(self, cell: int, source: str) -> list[statements.Statement]:
        """A cell's statements, which `run` then knows by their places."""
        source = re.sub(r"\r\n?", "\n", source)
        python = _HARMLESS_MAGIC.sub(r"\1", source)
        with suppress(Exception):  # if IPython cannot read the cell, Python will say why
            dropped = python[: -len(python.lstrip())].count("\n")
            python = "\n" * dropped + self._shell.transform_cell(python)
        name = f"<cell {cell}>"
        linecache.cache[name] = (len(python), None, python.splitlines(keepends=True), name)
        self._cell = statements.split(cell, source, python)
        return [
            replace(one, trouble=one.trouble and say("lab_grade.not_python", error=one.trouble))
            for one, _ in self._cell
        ]

    def run(self, place: int) -> statements.Statement | None:
        """The statement, with what it did. `None` if it has filled the memory."""
        statement, node = self._cell[place]
        names, compiler = self._shell.user_ns, self._shell.compile
        before = dict(names)
        try:
            with compiler.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
                tree = ast.Module([node or ast.Pass()], [])
                code = compiler(tree, f"<cell {statement.cell}>", "exec")
            if inspect.iscoroutine(awaited := eval(code, names)):
                asyncio.run(awaited)
        except MemoryError:
            return None
        except BaseException as error:
            return replace(statement, trouble=_worded(error))
        finally:
            vars(random).update(_RANDOM)  # a slip such as `random.seed = 1` would fail every check
        changed = [name for name in before | names if names.get(name) is not before.get(name)]
        binds = sorted({*statement.binds, *map(str, changed)})
        functions = [name for name in binds if callable(names.get(name))]
        return replace(statement, binds=binds, functions=functions)

    def check(self, task: str) -> Report:
        function = self._shell.user_ns.get(task)
        if not callable(function):
            lines = (say("lab.undefined", name=task),)
            return Report(task=task, passed=False, lines=lines, attempted=False)
        found = run_check(TASKS[task], function)
        # A page of feedback has no cells to run, which is what the other lines advise.
        return found if found.attempted else replace(found, lines=found.lines[:1])

    def move(self, name: str, record: str, seed: str) -> str | Report:
        random.seed(seed)
        try:
            return reply(
                Caller(ENTRANT, self._shell.user_ns.get(name), name), Game.from_record(record)
            )
        except FailedError as failure:
            return failure.report


def _worded(error: BaseException) -> str:
    text = type(error).__name__
    with suppress(Exception):
        text = f"{text}: {error}".removesuffix(": ")[:300]
    is_input = text == "EOFError: EOF when reading a line"
    return say("lab_grade.input") if is_input else say("lab_grade.error", error=text)
