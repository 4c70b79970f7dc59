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
        paths = [str(HOME), environment.get("PYTHONPATH", "")]
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return environment


def own_kernel(scratch: Path) -> dict[str, str]:
    """An environment in which the `python3` kernel is this Python, whatever else has that name."""
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    specification = json.dumps({**KERNEL, "argv": command})
    write_atomically(scratch / "kernels" / KERNEL["name"] / "kernel.json", specification)
    paths = [str(scratch), os.environ.get("JUPYTER_PATH", "")]
    return python_environment() | {"JUPYTER_PATH": os.pathsep.join(filter(None, paths))}
