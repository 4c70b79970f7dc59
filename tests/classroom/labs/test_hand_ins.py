"""Which files are notebooks, and whose."""

import json
import zipfile

import pytest

from ttt.classroom.labs.hand_ins import find_notebooks
from ttt.classroom.labs.names import LAB_NAMES
from ttt.labs.tasks import LABS


def text(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in cells]})


@pytest.fixture
def found(tmp_path):
    def find(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if type(content) is str else content)
        notebooks, problems = find_notebooks([str(tmp_path)], ["lab-rules"])
        return sorted(one.name for one in notebooks), [problem.text for problem in problems]

    return find


def test_every_lab_is_known_by_name():
    assert tuple(LABS) == LAB_NAMES


@pytest.mark.parametrize(
    "line", ['NAME = "Анна Ли"', "NAME=' Анна  Ли '  # me", "NAME = Анна Ли", 'NAME = "«Анна Ли»"']
)
def test_the_typed_name_comes_first_however_it_is_typed(found, line):
    assert found({"Tom.ipynb": text(line, 'NAME = ""')}) == (["Анна Ли"], [])


def test_with_no_typed_name_the_file_or_its_own_folder_gives_one(found):
    paths = {
        "Ann Lee.ipynb": "Ann Lee",
        "lab-rules_Bob (1).ipynb.json": "Bob",
        "Cy/lab-rules.ipynb": "Cy",
        "Di_1234_assignsubmission_file_/mine.ipynb": "Di",
        "Ed/homework.ipynb": "Ed",
        "Flo/homework.ipynb": "Flo",
        "late/Gus.ipynb": "Gus",
        "lab-rules (2).ipynb": "lab-rules (2)",
    }
    assert found(dict.fromkeys(paths, text('NAME = ""'))) == (list(paths.values()), [])


def test_notebooks_are_read_from_a_zip_and_as_windows_saves_them(found, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("Ann_12_assignsubmission_file/lab-rules.ipynb", text(""))
        archive.writestr("__MACOSX/._lab-rules.ipynb", "junk")
    saved = {"Bob.ipynb": text("").encode("utf-8-sig"), "Cy.IPYNB": text("").encode("utf-16")}
    assert found(saved) == (["Ann", "Bob", "Cy"], [])


def test_checkpoints_and_the_assignments_own_files_are_passed_over(found):
    ours = ["assignment.json", "lab-rules.ipynb", "lab-rules-solved.ipynb", "lesson.html"]
    names = [*ours, ".ipynb_checkpoints/Ann-checkpoint.ipynb", "Ann.ipynb"]
    assert found(dict.fromkeys(names, text(""))) == (["Ann"], [])


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("Ann.ipynb", text("")[:-3], "damaged"),
        ("Ann.ipynb", '{"cells": [1]}', "damaged"),
        ("Ann.zip", "no zip", "damaged"),
        ("Ann.py", "def sends_to(move): ...", "Ask for the .ipynb file"),
        ("Ann.ipynb", text("def minimax(grid): ..."), "another lab, lab-proof"),
        ("Ann.ipynb", text(*["1"] * 501), "more than 500 code cells"),
    ],
)
def test_what_cannot_be_marked_is_named(found, name, content, words):
    names, [problem] = found({name: content})
    assert (names, words in problem) == ([], True)
