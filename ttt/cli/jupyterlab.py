"""Starting JupyterLab on the chapters' notebooks."""

import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ttt.course.processes import own_kernel


def open_lab(first: Path, arguments: Sequence[str] = ()) -> int:
    """Run JupyterLab in a notebook's folder, with that notebook open, until it is stopped."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-P", "-m", "jupyterlab", str(first.absolute()), *arguments]
        command.append(f"--ServerApp.root_dir={first.parent.absolute()}")
        command.append(f"--LabApp.default_url=/lab/tree/{first.name}")  # the address it prints
        with subprocess.Popen(command, env=own_kernel(Path(scratch))) as lab:
            # Ctrl-C reaches JupyterLab by itself, and it asks before it stops.
            handlers = {signal.SIGINT: lambda *_: None, signal.SIGTERM: lambda *_: lab.terminate()}
            before = {number: signal.signal(number, new) for number, new in handlers.items()}
            try:
                return lab.wait()
            finally:
                for number, handler in before.items():
                    signal.signal(number, handler)
