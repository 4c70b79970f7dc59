import pytest

from ttt import InputError
from ttt.course import chapters, settings
from ttt.site.contents import edition_contents


@pytest.fixture
def book(tmp_path, monkeypatch):
    """`book(toc, *files)` stands a book with this `_toc.yml` in for the real one."""

    def forget():
        settings.table_of_contents.cache_clear()
        chapters.contents.cache_clear()

    def write(toc, *files):
        for name in files:
            (tmp_path / "book" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "book" / name).write_text("# Title")
        (tmp_path / "_toc.yml").write_text(toc)
        for module in (chapters, settings):
            monkeypatch.setattr(module, "HOME", tmp_path)
        forget()

    yield write
    forget()


def test_the_contents_may_have_titles_addresses_patterns_and_no_parts(book):
    entries = "[{file: book/Mine.md, title: Short}, {url: 'https://example.org'}, {glob: week/*}]"
    book(f"root: index\nchapters: {entries}", "index.md", "Mine.md", "week/2.ipynb", "week/1.md")
    assert edition_contents("en")["chapters"] == [
        {"file": "book/Mine", "title": "Short"},
        {"url": "https://example.org"},
        {"file": "book/week/1"},
        {"file": "book/week/2"},
    ]
    assert [chapters.chapter(name).name for name in ("Mine", "book/week/1.md")] == [
        "Mine",
        "week/1",
    ]


def test_an_edition_keeps_the_sections_of_a_chapter_that_it_lacks(book):
    parts = "[{caption: Win more games, chapters: [{file: a, sections: [{file: b}]}]}]"
    book(f"root: index\nparts: {parts}", "ru/index.md", "ru/b.md")
    assert edition_contents("ru") == {
        "root": "book/ru/index",
        "parts": [{"caption": "Побеждай чаще", "chapters": [{"file": "book/ru/b"}]}],
    }


@pytest.mark.parametrize(
    ("toc", "message"),
    [
        ("root: index\nchapters:\n  - file: a\n - file: b", r"_toc\.yml:4: the table of contents"),
        ("root: index\nchapters: [mine]", "Write it as “- file: mine”"),
    ],
)
def test_a_slip_in_the_contents_is_named(book, toc, message):
    book(toc)
    with pytest.raises(InputError, match=message):
        chapters.chapters()
