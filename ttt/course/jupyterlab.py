"""Starting JupyterLab on the chapters' notebooks."""

import json
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ttt.course.processes import own_kernel, searched_first
from ttt.files import write_atomically

_NBGRADER_PARTS = ("assignment_list", "course_list", "formgrader", "validate_assignment")
_WITHOUT_NBGRADER = {
    "labconfig/page_config.json": {"disabledExtensions": {"@jupyter/nbgrader": True}},
    "jupyter_server_config.d/nbgrader.json": {
        "ServerApp": {
            "jpserver_extensions": {
                f"nbgrader.server_extensions.{part}": False for part in _NBGRADER_PARTS
            }
        }
    },
}


def open_lab(first: Path, arguments: Sequence[str] = ()) -> int:
    """Run JupyterLab in a notebook's folder, with that notebook open, until it is stopped."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-P", "-m", "jupyterlab", str(first.absolute()), *arguments]
        command.append(f"--ServerApp.root_dir={first.parent.absolute()}")
        command.append(f"--LabApp.default_url=/lab/tree/{first.name}")  # the address it prints
        environment = own_kernel(Path(scratch)) | _without_nbgrader(Path(scratch, "config"))
        with subprocess.Popen(command, env=environment) as lab:
            # Ctrl-C reaches JupyterLab by itself, and it asks before it stops.
            handlers = {signal.SIGINT: lambda *_: None, signal.SIGTERM: lambda *_: lab.terminate()}
            before = {number: signal.signal(number, new) for number, new in handlers.items()}
            try:
                return lab.wait()
            finally:
                for number, handler in before.items():
                    signal.signal(number, handler)


def _without_nbgrader(folder: Path) -> dict[str, str]:
    """Write settings that hide nbgrader's menus, and give the variable that makes them apply.

    `python run.py test` installs nbgrader into run.py's private environment, for the tests alone.
    In any other environment the user installed it, so it stays on.
    """
    if Path(sys.prefix).name != ".venv-run":
        return {}
    for name, settings in _WITHOUT_NBGRADER.items():
        write_atomically(folder / name, json.dumps(settings))
    return searched_first("JUPYTER_CONFIG_PATH", folder)
