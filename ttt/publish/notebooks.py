"""Chapters as notebooks, and JupyterLab to open them in."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ttt.files import write_atomically
from ttt.locale import say, speaking
from ttt.publish.chapters import Chapter, chapters
from ttt.publish.editions import python_environment
from ttt.publish.links import chapter_name, relinked

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook(chapter: Chapter) -> nbformat.NotebookNode:
    """A chapter as a notebook with no outputs: Jupyter shows no board from a stored one."""
    cells = [
        new_code_cell(cell.source)
        if cell.is_code
        else new_markdown_cell(relinked(cell.source, _notebook_address))
        for cell in chapter.cells
    ]
    with speaking(chapter.language):
        cells.insert(0, new_markdown_cell(say("book.run_all")))
    for number, cell in enumerate(cells):
        cell["id"] = f"{chapter.name}-{number}"  # not random, so that two exports are the same
    made: nbformat.NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return made


def notebook_files(language: str) -> dict[str, bytes]:
    """An edition's notebooks, by file name."""
    return {
        f"{chapter.name}.ipynb": f"{nbformat.writes(notebook(chapter))}\n".encode()
        for chapter in chapters(language)
    }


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


def own_kernel(scratch: Path) -> dict[str, str]:
    """An environment in which the `python3` kernel is this Python, whatever else has that name."""
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    specification = json.dumps({**KERNEL, "argv": command})
    write_atomically(scratch / "kernels" / KERNEL["name"] / "kernel.json", specification)
    paths = [str(scratch), os.environ.get("JUPYTER_PATH", "")]
    return python_environment() | {"JUPYTER_PATH": os.pathsep.join(filter(None, paths))}


def _notebook_address(target: str) -> str | None:
    """Only chapters are beside a notebook; the site's other files are not."""
    name = chapter_name(target)
    return f"{name}.ipynb" if name else None
