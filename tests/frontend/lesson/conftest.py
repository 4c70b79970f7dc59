"""A lesson to open."""

import pytest

from tests.frontend.lesson.learner import assign
from ttt.assign.stored import released
from ttt.cli import main

# What the two releases called this lesson, in English and in Russian, and the oldest samples' id.
FORMER_IDS = ["883cac2f", "76ff8161", "119f2a09", "7e1bb61a", "1aa5f45d"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(released, "ids_of", lambda work: FORMER_IDS)
        return assign(tmp_path_factory.mktemp("7б класс"))


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The folder of a lesson whose one exercise has a written answer."""
    made = tmp_path_factory.mktemp("written")
    own = made / "own.toml"
    own.write_text('[[exercise]]\nid = "why"\nkind = "written"\nprompt = "Why?"\nsolution = "So."')
    assert main(["assign", "--exercises", str(own), "--out", str(made / "out")]) == 0
    return made / "out"


@pytest.fixture
def open_lesson(new_page, folder):
    def open_page(path=folder / "lesson.html", before="", **options):
        page = new_page(**options)
        page.add_init_script(before)
        page.goto(path.as_uri())
        return page

    return open_page
