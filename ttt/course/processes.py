"""Environments for other Python processes and kernels that must use this very `ttt`."""

import json
import os
import sys
from pathlib import Path

from ttt.files import write_atomically
from ttt.home import HOME, PACKAGE

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def python_environment() -> dict[str, str]:
    """The environment for another Python process that must import this very `ttt`."""
    environment = dict(os.environ)
    if PACKAGE.parent == HOME:  # a checkout, which need not be installed
        environment |= searched_first("PYTHONPATH", HOME)
    return environment


def own_kernel(scratch: Path) -> dict[str, str]:
    """An environment in which the `python3` kernel is this Python, whatever else has that name."""
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    specification = json.dumps({**KERNEL, "argv": command})
    write_atomically(scratch / "kernels" / KERNEL["name"] / "kernel.json", specification)
    return python_environment() | searched_first("JUPYTER_PATH", scratch)


def searched_first(variable: str, folder: Path) -> dict[str, str]:
    """A variable that lists folders, such as `PYTHONPATH`, with `folder` put at its front."""
    folders = [str(folder), os.environ.get(variable, "")]
    return {variable: os.pathsep.join(filter(None, folders))}
