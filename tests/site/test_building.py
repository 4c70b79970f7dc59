"""Real builds, of a small sample book."""

import shutil

import pytest

from tests.site.books import copy_project, python, sample_site  # noqa: F401
from ttt.course.chapters import HOME

pytestmark = pytest.mark.slow


@pytest.fixture
def read(sample_site):  # noqa: F811
    return lambda name: (sample_site / name).read_text("utf-8")


def test_every_file_in_the_contents_becomes_a_page_at_its_own_name(sample_site):  # noqa: F811
    files = (path.relative_to(sample_site) for path in sample_site.rglob("*.html"))
    pages = sorted(path.as_posix() for path in files if "_static" not in path.parts)
    assert " ".join(pages) == (
        "de/index.html de/python.html de/search.html index.html mine.html more/plain.html "
        "python.html saved.html search.html"
    )


def test_a_new_language_needs_no_code_and_may_lack_chapters(read):
    german = read("de/python.html")
    assert all(text in german for text in ('<html lang="de"', "Gut spielen", '"../python.html"'))
    assert "My part" not in german
    assert 'href="../de/index.html"' in read("more/plain.html")
    assert [read("extra.txt"), read("de/extra.txt")] == ["en", "de"]


def test_references_lead_to_pages_labels_figures_and_games(read):
    assert 'href="../mine.html"><span class="std std-doc">My own chapter' in read("more/plain.html")
    assert 'href="../mine.html#boxes"' in read("more/plain.html")
    assert all(text in read("mine.html") for text in ("Fig. 1", 'href="index.html#moves=E3"'))


def test_a_link_to_a_lesson_saves_it_unless_it_names_a_place_in_it(read):
    assert '<a href="lessons/first/lesson.html" download="first-lesson.html">' in read("mine.html")
    assert '<a href="lessons/first/lesson.html#top">' in read("mine.html")


def test_a_page_loads_only_what_it_uses(read):
    pages = [read(name) for name in ("mine.html", "more/plain.html")]
    assert ["sphinx-design" in page for page in pages] == [False, True]
    assert ["_static/widgets/" in page for page in pages] == [True, False]


def test_search_finds_prose_but_no_output_and_no_folded_answer(read):
    index = read("searchindex.js")
    assert "A closed block stays closed. Aside" in index
    assert [word for word in ("xylo", "zucchini", "href") if word in index] == []


def test_a_broken_strategy_stops_the_build_with_its_place_and_the_game_that_beats_it(tmp_path):
    root = copy_project(tmp_path)
    shutil.rmtree(root / "book/ru")
    shutil.copy(HOME / "book/proof.md", root / "book/index.md")
    source = root / "ttt/classic/strategies.py"
    before, clause, after = source.read_text("utf-8").partition("    any_side,\n")
    assert clause
    source.write_text(before + after, "utf-8")

    result = python(root, "-m", "ttt", "build", tmp_path / "site", cwd=tmp_path)

    assert result.returncode == 2
    for words in ("index.md:", "this cell failed", "O can lose", "after the moves 1 5 9 3 7 4 8"):
        assert words in result.stderr
    assert "Traceback" not in result.stderr
    assert not (tmp_path / "site").exists()
    assert list(tmp_path.glob("cache/ttt-site-*")) == []
