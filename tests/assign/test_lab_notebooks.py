"""The two notebooks of each lab, under nbval and under real nbgrader.

tests/course/test_nbval.py runs the blank ones, as it does every chapter.
"""

import inspect
import os
import re
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from importlib.util import find_spec

import nbformat
import pytest
from bs4 import BeautifulSoup

from ttt.assign.lab_notebooks import lab_files, solved_notebook
from ttt.assign.lesson import lesson_pages
from ttt.assign.plan import make_plan
from ttt.cli import main
from ttt.course.chapters import chapter, editions
from ttt.course.notebooks import notebook
from ttt.course.processes import own_kernel
from ttt.course.running import shown
from ttt.labs import Report
from ttt.labs.tasks import LABS
from ttt.locale import using_language

each_lab = pytest.mark.parametrize("lab", LABS)


def code(made):
    return [cell.source for cell in made.cells if cell.cell_type == "code"]


def python(*arguments, folder):
    # nbgrader runs `alembic`, which is beside this Python but need not be on the PATH.
    path = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    result = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=folder,
        env=own_kernel(folder / ".jupyter")
        | {"PATH": path, "PYTHONUTF8": "1", "IPYTHONDIR": str(folder / ".ip")},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout[-4000:] + result.stderr[-4000:]
    return result.stdout


@each_lab
@pytest.mark.parametrize("language", editions())
def test_a_solved_lab_has_a_solution_and_a_point_for_each_task(lab, language):
    found, tasks = chapter(lab, language), LABS[lab]
    solved = solved_notebook(found)
    nbformat.validate(solved)
    graded = [cell.metadata.nbgrader for cell in solved.cells if "nbgrader" in cell.metadata]
    assert [one.grade_id for one in graded if one.solution] == [task.name for task in tasks]
    assert [one.points for one in graded if one.grade] == [1] * len(tasks)
    assert "NotImplementedError" not in "".join(code(solved))


@each_lab
@pytest.mark.parametrize("language", editions())
def test_a_lab_shows_its_stubs_and_gives_no_solution_away(lab, language):
    found = chapter(lab, language)
    with using_language(language):
        page = BeautifulSoup(lesson_pages(make_plan([lab])).plain, "html.parser").main.get_text()
    for text in (page, "\n".join(code(notebook(found)))):
        for task in LABS[lab]:
            _, *body = inspect.getsource(task.solution).splitlines()
            assert task.heading in text
            assert max(map(str.strip, body), key=len) not in text

    reports = [value for value in shown(found) if isinstance(value, Report)]
    assert len(reports) > len(LABS[lab])
    for report in reports:
        assert not report.attempted
        assert report.lines[0].replace("`", "") not in page


@each_lab
@pytest.mark.parametrize("language", editions())
def test_a_lab_that_hides_its_solutions_does_so_as_it_imports_and_never_speaks_of_them(
    lab, language
):
    found = chapter(lab, language)
    made = notebook(found, hides_solutions=True)
    (first,) = (source for source in code(made) if "\nlabs.hide_solutions()" in source)
    assert first == next(source for source in code(made) if "labs" in source)
    assert "labs.solution" not in nbformat.writes(made)
    assert "labs.hint" in nbformat.writes(made)
    assert "hide_solutions" not in nbformat.writes(notebook(found))


def test_an_assigned_lab_hides_its_solutions_unless_the_teacher_allows_them(tmp_path):
    for flags, is_hidden in (([], True), (["--allow-solutions"], False)):
        assert main(["assign", "lab-rules", "--out", str(tmp_path), *flags]) == 0
        for name in ("lab-rules.ipynb", "lab-rules-solved.ipynb"):
            assert ("hide_solutions" in (tmp_path / name).read_text("utf-8")) == is_hidden


def test_only_labs_bring_notebooks_to_an_assignment():
    files = lab_files([chapter("rules"), chapter("lab-rules")])
    assert list(files) == ["lab-rules.ipynb", "lab-rules-solved.ipynb"]


@pytest.mark.slow
def test_every_solved_lab_passes_its_checks_under_nbval(tmp_path):
    cells = 0
    for lab, language in zip(LABS, ("ru", "en", "ru"), strict=True):
        solved = solved_notebook(chapter(lab, language))
        for cell in solved.cells:  # the top of the ladder takes seconds for each game
            cell.source = cell.source.replace("climb(my_player", "climb(tips_player")
        nbformat.write(solved, tmp_path / f"{lab}.ipynb")
        cells += len(code(solved))
    printed = python("pytest", "--nbval-lax", "-q", "-p", "no:cacheprovider", folder=tmp_path)
    assert f"{cells} passed" in printed


@pytest.mark.slow
def test_nbgrader_releases_and_marks_the_solved_notebook_as_it_is(tmp_path, unavailable):
    if not find_spec("nbgrader"):
        unavailable("nbgrader is missing: install the test dependencies")
    source = tmp_path / "source/rules/lab.ipynb"
    source.parent.mkdir(parents=True)
    source.write_bytes(lab_files([chapter("lab-rules")])["lab-rules-solved.ipynb"])
    python("nbgrader", "generate_assignment", "rules", folder=tmp_path)

    released = nbformat.read(tmp_path / "release/rules/lab.ipynb", 4)
    stubs = [source for source in code(released) if source.startswith("def ")]
    assert len(stubs) == 7
    assert stubs == [one for one in code(notebook(chapter("lab-rules"))) if one.startswith("def ")]
    assert "assert" not in "".join(code(released))
    limits = re.findall(r"labs\.check\(\w+, seconds=(\d+)\)", "".join(code(released)))
    asking = "from nbgrader.preprocessors import Execute; print(Execute().timeout)"
    assert len(limits) == 7
    assert max(map(int, limits)) < int(subprocess.check_output([sys.executable, "-c", asking]))

    answers = {
        "sends_to": 'def sends_to(move): return "ABCDEFGHI"[int(move[1]) - 1]',
        "whose_turn": 'def whose_turn(moves): return "X"',
    }
    for cell in released.cells:
        cell.source = answers.get(cell.metadata.get("nbgrader", {}).get("grade_id"), cell.source)
    handed_in = tmp_path / "submitted/anna/rules/lab.ipynb"
    handed_in.parent.mkdir(parents=True)
    nbformat.write(released, handed_in)
    python("nbgrader", "autograde", "rules", folder=tmp_path)
    with closing(sqlite3.connect(tmp_path / "gradebook.db")) as gradebook:
        query = "SELECT name, auto_score FROM grade JOIN base_cell ON base_cell.id = cell_id"
        points = dict(gradebook.execute(query))
    assert (len(points), sum(points.values()), points["check_sends_to"]) == (7, 1, 1)
