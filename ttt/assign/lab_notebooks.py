"""A lab's two notebooks: the learner's, and a solved one that follows nbgrader's conventions."""

import inspect
import re
from collections.abc import Iterable

import nbformat

from ttt.course.chapters import Chapter
from ttt.course.lab_page import CHECK
from ttt.course.notebooks import as_file, notebook
from ttt.labs.tasks import LABS, TASKS

_STUB = re.compile(r"^def (\w+)\(.*\):\n(    #.*\n    raise NotImplementedError\(\))", re.MULTILINE)

NBGRADER_SECONDS = 25
"""nbgrader stops a cell at 30 s. Its learners' checks stop sooner, so both give one verdict."""

# A check only shows a report, but nbgrader needs a failed test to raise. So the solved notebook
# adds an assertion, which nbgrader hides from learners.
_TEST = """\
report = labs.check({task}, seconds={seconds})
display(report)
### BEGIN HIDDEN TESTS
assert report.passed
### END HIDDEN TESTS"""


def lab_files(chapters: Iterable[Chapter], *, hides_solutions: bool = True) -> dict[str, bytes]:
    """Both notebooks of each lab among these chapters, by file name."""
    return {
        name: as_file(made)
        for lab in chapters
        if lab.name in LABS
        for name, made in {
            f"{lab.name}.ipynb": notebook(lab, hides_solutions=hides_solutions),
            f"{lab.name}-solved.ipynb": solved_notebook(lab, hides_solutions=hides_solutions),
        }.items()
    }


def solved_notebook(lab: Chapter, *, hides_solutions: bool = True) -> nbformat.NotebookNode:
    """The learner's notebook with a solution in each stub, and a point for each check.

    nbgrader makes the learners' copy from this one, so `hides_solutions` matters here too.
    """
    made = notebook(lab, hides_solutions=hides_solutions)
    for cell in (cell for cell in made.cells if cell.cell_type == "code"):
        if stub := _STUB.search(cell.source):
            body = inspect.getsource(TASKS[stub[1]].solution).partition(":\n")[2]
            solution = f"    ### BEGIN SOLUTION\n{body}    ### END SOLUTION"
            cell.source = cell.source.replace(stub[2], solution)
            cell.metadata.nbgrader = _metadata(stub[1], is_test=False)
        elif check := CHECK.fullmatch(cell.source):
            cell.source = _TEST.format(task=check[1], seconds=NBGRADER_SECONDS)
            cell.metadata.nbgrader = _metadata(f"check_{check[1]}", is_test=True) | {"points": 1}
    return made


def given_code(lab: Chapter) -> str:
    """The imports and names that a lab hands to the learner before its first task."""
    cells = [cell.source for cell in lab.cells if cell.is_code]
    first_task = next(number for number, source in enumerate(cells) if _STUB.search(source))
    return "\n".join(cells[:first_task])


def _metadata(name: str, *, is_test: bool) -> dict[str, object]:
    return {
        "schema_version": 3,
        "grade_id": name,
        "grade": is_test,
        "locked": is_test,
        "solution": not is_test,
        "task": False,
    }
