import nbformat
import pytest

from ttt.course.chapters import editions
from ttt.course.notebooks import notebook, notebook_files


def test_a_notebook_links_to_notebooks_and_not_to_the_sites_other_files(write_chapter):
    chapter = write_chapter("# Title\n[a](play.md#moves=E3), [b](lessons/key.html)", ["1"])
    assert [cell.source for cell in notebook(chapter).cells[1:]] == [
        "# Title\n[a](play.ipynb), b",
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
