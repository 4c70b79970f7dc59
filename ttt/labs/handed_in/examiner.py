"""The side of `ttt grade --run` that lives in the process of a handed-in notebook."""

import __future__

import ast
import asyncio
import inspect
import json
import linecache
import os
import re
import site
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from random import seed as seed_random  # by name, in case a notebook writes `random.seed = 1`
from typing import Any

import psutil
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ttt.labs import statements
from ttt.labs.calls import set_marking
from ttt.labs.checking import Caller, FailedError, run_check
from ttt.labs.guard import new_guard
from ttt.labs.report import Report
from ttt.labs.streams import NoInput, is_refusal
from ttt.labs.tasks import TASKS
from ttt.labs.tasks.player import ENTRANT, reply
from ttt.locale import say, use_language, using_language
from ttt.ultimate import Game

_HARMLESS_MAGIC = re.compile(r"\A(\s*)%%(time|capture)\b.*")
# A page's Python does not evaluate annotations, so a wrong one costs no mark here either.
_FLAGS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | __future__.annotations.compiler_flag


def serve(marker: int, megabytes: int, language: str) -> None:
    """Answer each line of JSON, which names a method of `Examiner` and gives its arguments.

    `marker` is the id of the marking process. This process ends when that one does.
    """
    # The pipes move to new descriptors, so that the notebook's code neither reads nor writes them.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdin = NoInput()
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


class _Shell(InteractiveShell):
    """IPython's shell with nobody at it, so `exit()` and `%gui` do nothing."""

    def ask_exit(self) -> None:
        pass

    def enable_gui(self, gui: str | None = None) -> None:
        pass


class Examiner:
    """Runs a notebook's statements in IPython's shell, and checks the functions that they leave."""

    def __init__(self) -> None:
        self._shell: Any = _Shell.instance(config=Config(HistoryManager={"enabled": False}))
        self._cell: list[tuple[statements.Statement, ast.stmt | None]] = []
        set_marking(True)
        site.sethelper()  # Python was started with -S, which leaves out `help`
        seed_random(0)

    def give(self, code: str) -> None:
        """Run the lab's own code."""
        exec(code, self._shell.user_ns)

    def split(self, cell: int, source: str) -> list[statements.Statement]:
        """Split a cell into statements. `run` then takes an index into this list."""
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

    def run(self, index: int) -> statements.Statement | None:
        """Run a statement, and return it with what it did. `None` if it has filled the memory."""
        statement, node = self._cell[index]
        names, compiler = self._shell.user_ns, self._shell.compile
        before = dict(names)
        try:
            with compiler.extra_flags(_FLAGS):
                tree = ast.Module([node or ast.Pass()], [])
                code = compiler(tree, f"<cell {statement.cell}>", "exec")
            if inspect.iscoroutine(awaited := eval(code, names)):
                asyncio.run(awaited)
        except MemoryError:
            return None
        except BaseException as error:
            return replace(statement, trouble=_worded(error))
        return statements.with_effects(statement, before, names)

    def check(self, task: str) -> Report:
        function = self._shell.user_ns.get(task)
        if not callable(function):
            lines = (say("lab.undefined", name=task),)
            return Report(task=task, passed=False, lines=lines, attempted=False)
        found = run_check(TASKS[task], function, new_guard)
        # For a stub, the later lines advise running a cell, and a page of feedback has none.
        return found if found.attempted else replace(found, lines=found.lines[:1])

    def move(self, name: str, record: str, seed: str) -> str | Report:
        seed_random(seed)
        caller = Caller(ENTRANT, self._shell.user_ns.get(name), new_guard, name)
        try:
            return caller.run(partial(reply, Game.from_record(record)))
        except FailedError as failure:
            return failure.report


def _worded(error: BaseException) -> str:
    if is_refusal(error):
        return say("lab_grade.input")
    text = type(error).__name__
    with suppress(Exception):
        text = f"{text}: {error}".removesuffix(": ")[:300]
    return say("lab_grade.error", error=text)
