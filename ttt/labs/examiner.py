"""The side of `ttt grade --run` that lives in the kernel of a handed-in notebook."""

import difflib
import json
import os
import random
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell

from ttt import labs
from ttt.labs.checking import Caller, FailedError, run_check
from ttt.labs.playing import reply
from ttt.labs.report import Report
from ttt.labs.tasks import TASKS
from ttt.labs.tasks.player import ENTRANT
from ttt.locale import say, using_language
from ttt.ultimate import Game


def prepare(megabytes: int) -> None:
    """Before the notebook runs: limit its memory, and spare it all that only a reader needs."""
    if sys.platform == "linux":  # elsewhere only the marking process watches the memory
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        if most == resource.RLIM_INFINITY or most > megabytes * 2**20:
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20, most))
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    shell: Any = InteractiveShell.instance()
    shell.ast_node_interactivity = "none"
    shell.ask_exit = lambda: None  # `exit()` would end the kernel in the next, innocent cell
    for name in ("check", "climb", "hint", "play", "referee", "solution"):
        setattr(labs, name, lambda *_, **__: Report(task="", passed=True, lines=("",)))
    random.seed(0)


def answer(path: str, language: str, name: str, record: str | None = None, seed: str = "") -> None:
    """Write to a file the report on a task or, given a record, that function's move."""
    names = InteractiveShell.instance().user_ns
    function = names.get(name)
    found: Report | str
    with using_language(language):
        if not callable(function):
            found = _undefined(name, names)
        elif record is None:
            found = run_check(TASKS[name], function)
            if not found.attempted:  # a page of feedback has no cells to run
                found = replace(found, lines=found.lines[:1])
        else:
            random.seed(seed)
            try:
                found = reply(Caller(ENTRANT, function, name), Game.from_record(record))
            except FailedError as failure:
                found = failure.report
    Path(path).write_text(json.dumps(found if isinstance(found, str) else asdict(found)), "utf-8")


def _undefined(task: str, names: dict[str, object]) -> Report:
    others = [name for name, value in names.items() if callable(value) and name not in TASKS]
    close = difflib.get_close_matches(task, others, 1, cutoff=0.8)
    why = say("lab.misnamed", other=close[0]) if close else say("lab.why_undefined")
    lines = say("lab.undefined", name=task), why
    return Report(task=task, passed=False, lines=lines, attempted=False)
