"""Which page of the folder a notebook gets."""

import re

import pytest

from ttt.grade.inbox.notebook import Notebook
from ttt.grade.labs.marking import Marked
from ttt.grade.labs.pages import FeedbackFolder
from ttt.labs import Report

FIRST, SECOND = "Ann - lab-rules.html", "Ann - lab-rules (2).html"


def marked(points, name="Ann", place="in/a.ipynb", code=None):
    notebook = Notebook(place, name, 0, "lab-rules", (code or str(points),))
    return Marked(notebook, [Report(task="sends_to", passed=True, lines=("\ud800",))] * points)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "marks-feedback"


@pytest.fixture
def add(tmp_path, folder):
    def batch(*notebooks, kept=()):
        assert FeedbackFolder(tmp_path / "marks.csv").add(notebooks, None) == list(kept)
        pages = {path.name: path.read_text("utf-8") for path in folder.glob("*.html")}
        return {name: int(re.findall(r"Points: (\d+)", page)[0]) for name, page in pages.items()}

    return batch


def test_a_later_batch_adds_a_page_and_the_same_notebook_replaces_its_own(add):
    add(marked(7))
    assert add(marked(6)) == {FIRST: 7, SECOND: 6}
    assert add(marked(5, place="again/b.ipynb", code="6"), marked(7)) == {FIRST: 7, SECOND: 5}


def test_the_same_code_from_several_learners_is_a_page_for_each(add):
    names = ["Ann", "ANN!", "", ""]
    pages = add(*(marked(1, name, f"{at}/work.ipynb") for at, name in enumerate(names)))
    nameless = {"work - lab-rules.html", "work - lab-rules (2).html"}
    assert pages.keys() == {FIRST, "ANN - lab-rules (2).html", *nameless}


def test_a_notebook_whose_name_was_settled_takes_its_page_along(add):
    add(marked(7, "Annie"))
    assert add(marked(7)) == {FIRST: 7}


def test_an_edited_page_is_kept_and_gets_no_twin(add, folder):
    add(marked(7))
    page = folder / FIRST
    page.write_bytes(page.read_bytes().replace(b"Points: 7", b"Points: 9"))
    assert add(marked(7), kept=[FIRST]) == {FIRST: 9}
    assert add(marked(6)) == {FIRST: 9, SECOND: 6}


def test_a_page_that_does_not_say_whose_it_is_is_never_replaced(add, folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("ttt.grade.labs.pages._notebook_digests", lambda _: [])
        add(marked(7))
    assert add(marked(6)) == {FIRST: 7, SECOND: 6}
    assert "in/" not in (folder / SECOND).read_text("utf-8").partition("<main")[2]
