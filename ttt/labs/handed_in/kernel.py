"""A Python process for one notebook, with a scratch folder and an environment of its own.

It is not a sandbox: the code in it can do whatever the teacher's account can.
"""

import asyncio
import json
import os
import re
import signal
import sys
import tempfile
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import psutil

from ttt.errors import InputError
from ttt.home import PACKAGE
from ttt.labs.stopwatch import Stopwatch
from ttt.locale import language, say

MEGABYTES = 1000
START_SECONDS = 120

_LOOK_EVERY = 0.1
_LONGEST_ANSWER = 50_000_000
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")
_OWN_FOLDERS = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")
_SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",  # numpy would set aside memory for every core
    "PATH": os.defpath,
    "PIP_NO_INDEX": "1",  # `%pip install` would change the teacher's Python
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}
# The folder that holds `ttt` is on the path only while `ttt` is imported. Teachers often keep a
# class's files there, and the notebook should not be shown the way to them.
_PROGRAM = """\
import json, sys
def start(home, libraries, *settings):
    sys.path.insert(0, home)
    import ttt
    sys.path[:] = [*sys.path[1:], *libraries]
    from ttt.labs.handed_in.examiner import serve
    sys.path.append("")
    serve(*settings)
start(*json.loads(input()))
"""


class KernelLostError(Exception):
    """The process has died, or is past a limit. The text says why."""


class Kernel:
    """Call `start`, then `ask` for each method of the `Examiner`, and in the end `close`."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="ttt-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        self.seconds = 0.0
        """How long it has worked or waited since `start`."""
        self._process: Process | None = None
        self._family: list[psutil.Process] = []

    async def start(self, given: str) -> None:
        """Start Python, and run the lab's own code in it."""
        work = self.folder / "work"
        work.mkdir()
        needed = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        try:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-S", "-P", "-c", _PROGRAM),
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                cwd=work,
                env=needed | _SETTINGS | dict.fromkeys(_OWN_FOLDERS, str(self.folder)),
                start_new_session=True,
                limit=_LONGEST_ANSWER,
            )
            settings = os.getpid(), MEGABYTES, language()
            await self.ask(START_SECONDS, str(PACKAGE.parent), _libraries(), *settings)
            await self.ask(START_SECONDS, "give", given)
        except (OSError, KernelLostError) as error:
            raise InputError(say("lab_grade.no_kernel", why=str(error))) from None
        self._find_family()
        self.seconds = 0

    async def ask(self, seconds: float, *request: object) -> Any:
        """The answer, if it comes within `seconds` of work or waiting."""
        watch = Stopwatch(self._cpu_time)
        answer = asyncio.ensure_future(self._exchange(request))
        try:
            while not (await asyncio.wait([answer], timeout=_LOOK_EVERY))[0]:
                self._find_family()
                if self._memory() > MEGABYTES * 2**20:
                    raise KernelLostError(too_large())
                if watch.worked + watch.waited > seconds:
                    raise KernelLostError(say("lab_grade.too_slow", seconds=round(seconds)))
                watch.look()
            self.seconds += watch.worked + watch.waited
            return answer.result()
        except (OSError, ValueError):
            raise KernelLostError(say("lab_grade.crashed")) from None
        finally:
            answer.cancel()

    async def close(self) -> None:
        """End the process and all that it started, and delete its folder."""
        if self._process:
            self._find_family()
            for process in self._family:
                with suppress(psutil.Error):
                    process.kill()
            if sys.platform != "win32":
                with suppress(OSError):  # the group also has processes whose parents have ended
                    os.killpg(self._process.pid, signal.SIGKILL)
            await self._process.communicate(b"\n")
        self._scratch.cleanup()

    async def _exchange(self, request: object) -> object:
        assert self._process and self._process.stdin and self._process.stdout
        self._process.stdin.write(f"{json.dumps(request)}\n".encode())
        await self._process.stdin.drain()
        return json.loads(await self._process.stdout.readline(), object_hook=_without_paths)

    def _find_family(self) -> None:
        """List the process and all that it started. On Windows, Python is a launcher's child."""
        if self._process and self._process.returncode is None:
            with suppress(psutil.Error):
                first = psutil.Process(self._process.pid)
                self._family = [first, *first.children(recursive=True)]

    def _cpu_time(self) -> float:
        total = 0.0
        for process in self._family:
            with suppress(psutil.Error):
                total += sum(process.cpu_times()[:4])  # its own, and its ended children's
        return total

    def _memory(self) -> int:
        total = 0
        for process in self._family:
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total


def too_large() -> str:
    return say("lab_grade.too_large", megabytes=MEGABYTES)


@cache
def _libraries() -> list[str]:
    """The folders of `sys.path` in which packages are installed."""
    return [str(Path(one).absolute()) for one in sys.path if any(Path(one).glob("*.dist-info"))]


def _without_paths(found: dict[str, Any]) -> dict[str, Any]:
    """Python's errors name its folders, and a page of feedback must not."""
    for key in found.keys() & {"trouble", "reason", "printed"}:
        found[key] = _paths().sub("…", found[key])
    if "lines" in found:
        found["lines"] = tuple(_paths().sub("…", line) for line in found["lines"])
    return found


@cache
def _paths() -> re.Pattern[str]:
    """This computer's folders as Python writes them, whole or cut short."""
    home = os.path.expanduser("~")  # noqa: PTH111 (`Path.home` may raise)
    known = [str(PACKAGE), sys.prefix, sys.base_prefix, home, tempfile.gettempdir(), *_libraries()]
    folders = {form for one in known for form in (Path(one).absolute(), Path(one).resolve())}
    starts = {
        text[:end]
        for folder in folders
        if len(folder.parts) > 1
        for text in (str(folder), repr(str(folder))[1:-1], folder.as_posix())
        for end in range(min(len(text), len(str(Path(*folder.parts[:2]))) + 1), len(text) + 1)
    }
    either = "|".join(map(re.escape, sorted(starts, key=len, reverse=True)))
    return re.compile(rf"(?:{either})[\w.\\/-]*", re.IGNORECASE)
