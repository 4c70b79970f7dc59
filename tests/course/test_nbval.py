"""Every chapter, run by a real kernel under nbval, must show just what the book shows.

The notebooks get the book's outputs as their stored ones, since nbval compares nothing otherwise.
An `assert` in a chapter fails here too. One kernel serves them all, and is reset between them.
"""

import re
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from ttt.course.chapters import chapters, editions
from ttt.course.notebooks import notebook
from ttt.course.processes import KERNEL, own_kernel
from ttt.course.running import run
from ttt.locale import using_language
from ttt.widgets.reopening import plain, stand_in, widgets_in

# A reset collects garbage twice, which would go through all that the earlier chapters have made.
RESET = 'import gc, ttt\ngc.freeze()\nttt.use_language("en")\n%reset -f'


def with_outputs(chapter):
    """The code cells of a chapter's notebook, holding what the book shows."""
    cells = [cell for cell in notebook(chapter).cells if cell.cell_type == "code"]
    steps = [step for step in run(chapter) if step.cell.is_code]
    for number, (cell, step) in enumerate(zip(cells, steps, strict=True), 1):
        cell.id = f"{chapter.language}-{cell.id}"
        cell.execution_count = number  # nbval passes over a cell that was never run
        with using_language(chapter.language):
            cell.outputs = [one for output in step.outputs for one in as_a_kernel_sends(output)]
    return cells


def as_a_kernel_sends(output):
    if output.stream:
        return [new_output("stream", name=output.stream, text=output.data["text/plain"])]
    forms = [output.data]
    if widgets := widgets_in(output.value):
        forms = [{"text/html": stand_in(widgets)}, output.data | {"text/html": plain(output.value)}]
    return [new_output("display_data", data) for data in forms]


def nbval(cells, folder):
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), folder / "book.ipynb"
    )
    return subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "-q", "--color=no", "-p", "nbval.plugin"],
        cwd=folder,
        env=own_kernel(folder / "jupyter")
        | {
            "PYTHONUTF8": "1",
            "IPYTHONDIR": str(folder / ".ip"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        },
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.slow
def test_a_kernel_shows_what_the_book_shows_and_a_wrong_number_or_board_fails(
    write_chapter, tmp_path
):
    code = [["from ttt.widgets import Board"], ["print(81)"], ["81"], ['Board(caption="81")']]
    cells = with_outputs(write_chapter(*code, name="wrong"))
    for cell in cells:
        cell.source = cell.source.replace("81", "80")
    for found in (found for language in editions() for found in chapters(language)):
        cells += [new_code_cell(RESET, execution_count=1), *with_outputs(found)]

    report = nbval(cells, tmp_path).stdout

    assert re.findall(r"FAILED book.ipynb::Cell (\d+)", report) == ["1", "2", "3"], report[-8000:]
    assert f"3 failed, {len(cells) - 3} passed" in report
