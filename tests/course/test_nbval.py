"""Every chapter, run by a real kernel under nbval, must show just what the book shows.

The notebooks get the book's outputs as their stored ones, since nbval compares nothing otherwise.
An `assert` in a chapter fails here too.
"""

import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_output

from ttt.course.chapters import chapters, editions
from ttt.course.notebooks import notebook
from ttt.course.processes import own_kernel
from ttt.course.running import run


def with_outputs(chapter):
    made = notebook(chapter)
    cells = [cell for cell in made.cells if cell.cell_type == "code"]
    steps = [step for step in run(chapter) if step.cell.is_code]
    for number, (cell, step) in enumerate(zip(cells, steps, strict=True), 1):
        cell.execution_count = number  # nbval passes over a cell that was never run
        cell.outputs = [
            new_output("stream", text=output.data["text/plain"])
            if output.value is None
            else new_output("display_data", output.data)
            for output in step.outputs
        ]
    return made


def nbval(notebooks, folder):
    for name, made in notebooks.items():
        nbformat.write(made, folder / f"{name}.ipynb")
    return subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "-q", "--color=no", "-p", "no:cacheprovider"],
        cwd=folder,
        env=own_kernel(folder / "jupyter") | {"PYTHONUTF8": "1", "IPYTHONDIR": str(folder / ".ip")},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.parametrize("language", editions())
def test_a_kernel_shows_what_the_book_shows_in_every_chapter(language, tmp_path):
    result = nbval({found.name: with_outputs(found) for found in chapters(language)}, tmp_path)
    assert result.returncode == 0, result.stdout[-8000:]
    cells = sum(cell.is_code for found in chapters(language) for cell in found.cells)
    assert f"{cells} passed" in result.stdout


def test_a_wrong_number_or_a_wrong_board_fails(write_chapter, tmp_path):
    cells = [["from ttt.widgets import Board"], ["print(81)"], ["81"], ['Board(caption="81")']]
    made = with_outputs(write_chapter(*cells))
    for cell in made.cells:
        cell.source = cell.source.replace("81", "80")
    assert "3 failed, 1 passed" in nbval({"wrong": made}, tmp_path).stdout
