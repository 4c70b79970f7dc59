"""A Jupyter kernel in a scratch folder of its own, under limits of time and memory.

It is not a sandbox: the code in it can do whatever the teacher's account can.
"""

import asyncio
import logging
import re
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from ttt.course.processes import KERNEL, own_kernel
from ttt.errors import InputError
from ttt.locale import say

MEGABYTES = 1000
START_SECONDS = 120
GRACE_SECONDS = 5
"""How long code may ignore an interrupt before its kernel is killed."""

_LOOK_EVERY = 0.1
_SCRATCH_FILE = re.compile(r"\(\d+\.py, (?=line \d)")  # the kernel's name for a cell
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class KernelLostError(Exception):
    """The kernel has died or was killed. The text says why."""


class _Client(NotebookClient):
    """Keeps a cell's error and drops its other output, of which there may be any amount."""

    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> Any:
        if msg["msg_type"] in ("status", "error"):
            return super().process_message(msg, cell, cell_index)
        return None


class Kernel:
    """Call `start`, then `run` for each cell, and in the end `close`."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="ttt-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        specs = KernelSpecManager(kernel_dirs=[str(self.folder / "kernels")])
        self._manager = AsyncKernelManager(
            kernel_name=KERNEL["name"],
            kernel_spec_manager=specs,
            connection_file=str(self.folder / "connection.json"),
            log=_QUIET,
        )
        self._client = _Client(
            new_notebook(cells=[new_code_cell()]),
            self._manager,
            allow_errors=True,
            interrupt_on_timeout=True,
            startup_timeout=START_SECONDS,
            log=_QUIET,
        )

    async def start(self) -> None:
        work = self.folder / "work"
        work.mkdir()
        environment = own_kernel(self.folder) | {
            "IPYTHONDIR": str(self.folder / "ipython"),
            "OPENBLAS_NUM_THREADS": "1",  # numpy would set aside memory for every core
            "PYTHONHASHSEED": "0",
        }
        silent = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        try:
            await self._client.async_start_new_kernel(cwd=str(work), env=environment, **silent)
            await self._client.async_start_new_kernel_client()
        except (OSError, RuntimeError) as error:
            raise InputError(say("lab_grade.no_kernel", why=str(error))) from None

    async def run(self, code: str, seconds: int) -> str:
        """Run a cell, and interrupt it after `seconds`. Gives what went wrong, or ""."""
        cell = new_code_cell(code)
        self._client.timeout = seconds
        running = asyncio.ensure_future(self._client.async_execute_cell(cell, 0))
        started = time.monotonic()
        too_slow = say("lab_grade.too_slow", seconds=seconds)
        too_large = say("lab_grade.too_large", megabytes=MEGABYTES)
        try:
            while not (await asyncio.wait([running], timeout=_LOOK_EVERY))[0]:
                if time.monotonic() > started + seconds + GRACE_SECONDS:
                    raise KernelLostError(too_slow)
                if self._memory() > MEGABYTES * 2**20:
                    raise KernelLostError(too_large)
            running.result()
        except DeadKernelError:
            raise KernelLostError(say("lab_grade.crashed")) from None
        finally:
            if not running.done():  # nbclient gives up only when it finds the kernel dead
                self._kill()
                await asyncio.gather(running, return_exceptions=True)
        if time.monotonic() >= started + seconds:
            return too_slow
        for error in cell.outputs:
            if error.ename == "MemoryError":  # the memory stays full, and would fail every task
                raise KernelLostError(too_large)
            if error.ename == "StdinNotImplementedError":
                return say("lab_grade.input")
            why = _SCRATCH_FILE.sub("(", error.evalue)
            return say("lab_grade.error", error=f"{error.ename}: {why}"[:300])
        return ""

    async def close(self) -> None:
        """End the kernel and all that it started, and delete its folder."""
        self._kill()
        if self._client.kc:
            self._client.kc.stop_channels()
        if self._manager.has_kernel:
            await self._manager.shutdown_kernel(now=True)
        self._scratch.cleanup()

    def _processes(self) -> list[psutil.Process]:
        process = getattr(self._manager.provisioner, "process", None)
        if not process or process.poll() is not None:
            return []
        with suppress(psutil.Error):
            kernel = psutil.Process(process.pid)
            return [kernel, *kernel.children(recursive=True)]
        return []

    def _memory(self) -> int:
        total = 0
        for process in self._processes():
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total

    def _kill(self) -> None:
        for process in self._processes():
            with suppress(psutil.Error):
                process.kill()
