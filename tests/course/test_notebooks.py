import re
from pathlib import Path

import nbformat
import pytest

from ttt.course.chapters import editions
from ttt.course.notebooks import notebook, notebook_files, write_notebooks


def test_a_notebook_links_to_notebooks_and_not_to_the_sites_other_files(write_chapter):
    chapter = write_chapter("# Title\n[a](play.md#moves=E3), [b](lessons/key.html)", ["1"])
    assert [cell.source for cell in notebook(chapter).cells[1:]] == [
        "# Title\n\n[a](play.ipynb), b",
        "1",
    ]


def test_a_notebook_starts_by_saying_how_to_run_it(write_chapter):
    assert (
        "Чтобы игровые поля ожили"
        in notebook(write_chapter("# Глава", ["1"], language="ru")).cells[0].source
    )


@pytest.mark.parametrize("language", editions())
def test_every_notebook_is_valid_and_has_no_outputs_and_no_directives(language):
    for content in notebook_files(language).values():
        read = nbformat.reads(content.decode(), as_version=4)
        nbformat.validate(read)
        assert not any(cell.get("outputs") or "```{" in cell.source for cell in read.cells)


def test_two_exports_are_the_same():
    assert notebook_files("en") == notebook_files("en")


def test_what_a_page_hides_or_removes_is_collapsed_and_still_runs(write_chapter):
    chapter = write_chapter([":tags: [remove-cell]", "x = 1"], [":tags: [hide-input]", "x"], ["2"])
    assert [(cell.source, cell.metadata) for cell in notebook(chapter).cells[1:]] == [
        (
            "x = 1",
            {"tags": ["remove-cell"], "jupyter": {"source_hidden": True, "outputs_hidden": True}},
        ),
        ("x", {"tags": ["hide-input"], "jupyter": {"source_hidden": True}}),
        ("2", {}),
    ]


def test_a_picture_travels_inside_the_notebook(write_chapter, tmp_path):
    (tmp_path / "a dot.gif").write_bytes(b"GIF89a")
    made = notebook(write_chapter("![A dot](a%20dot.gif)", name="Моя глава"))
    nbformat.validate(made)
    assert [(cell.source, cell.attachments) for cell in made.cells] == [
        ("![A dot](attachment:picture-1.gif)", {"picture-1.gif": {"image/gif": "R0lGODlh"}})
    ]


OWN_EXERCISE = '[[exercise]]\nid = "угол"\nkind = "where-sent"\nrecord = "E3"\n'


@pytest.fixture
def with_files(write_chapter, tmp_path):
    """A chapter that uses an exercise file, a table and a module, with another file beside it."""
    texts = {"own.toml": OWN_EXERCISE, "class.csv": "Ann", "club.py": "", "private.txt": ""}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    return write_chapter(
        ["from ttt import exercises", 'found = exercises.load("own.toml")'],
        ["import club", "open('class.csv'), '../rules.md', 'gone.txt'"],
    )


def test_a_folder_of_notebooks_has_the_files_that_their_cells_use(
    with_files, tmp_path, monkeypatch
):
    monkeypatch.setattr("ttt.course.notebooks.chapters", lambda _: [with_files])
    assert write_notebooks(tmp_path / "out", "en") == (1, [])
    assert sorted(path.name for path in tmp_path.glob("out/[!.]*")) == [
        "class.csv",
        "club.py",
        "own.toml",
        "rules.ipynb",
    ]


def test_a_notebook_carries_its_exercises_and_no_other_file(with_files, tmp_path, monkeypatch):
    cells = notebook(with_files).cells
    (tmp_path / "downloads").mkdir()
    monkeypatch.chdir(tmp_path / "downloads")
    Path("own.toml").write_text("another chapter's")
    names = {}
    exec("\n".join(cell.source for cell in cells[1:3]), names)
    assert [one.id for one in names["found"]] == ["угол"]
    assert [path.suffix for path in Path().iterdir()] == [".toml", ".toml"]
    assert Path("own.toml").read_text() == "another chapter's"


def test_a_russian_notebook_has_russian_boards_though_its_author_did_not_ask(write_chapter):
    cells = notebook(write_chapter(["import ttt"], ["ttt.locale.language()"], language="ru")).cells
    names = {}
    exec("\n".join(cell.source for cell in cells[1:-1]), names)
    assert eval(cells[-1].source, names) == "ru"


def test_a_folder_of_notebooks_has_the_books_order_in_its_contents_and_its_links(tmp_path):
    def links(name):
        return re.findall(r"\]\((.+?\.ipynb)\)", nbformat.read(tmp_path / name, 4).cells[-1].source)

    write_notebooks(tmp_path, "ru", with_contents=True)
    assert min(path.name for path in tmp_path.glob("*.ipynb")) == "00-contents.ipynb"
    order = links("00-contents.ipynb")
    assert order[:3] == ["index.ipynb", "rules.ipynb", "example.ipynb"]
    assert sorted(order) == sorted(notebook_files("ru"))
    assert [links(name) for name in order[:-1]] == [[name] for name in order[1:]]
