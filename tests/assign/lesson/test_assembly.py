import re

import pytest
from bs4 import BeautifulSoup

from ttt.assign.lesson import lesson_pages
from ttt.assign.plan import Plan
from ttt.course.chapters import Chapter
from ttt.exercises import bank


@pytest.fixture
def chapters(tmp_path):
    texts = {"one": "# One\n\n## Step\n\n[a](two.md), [b](key.html), [c](one.md)", "two": "# Two"}
    for name, text in texts.items():
        (tmp_path / f"{name}.md").write_text(text)
    return [Chapter(name, "en", "", tmp_path / f"{name}.md") for name in texts]


def first_chapter(title, chapters):
    page = BeautifulSoup(lesson_pages(Plan(title, chapters, [], [])).plain, "html.parser")
    return "".join(map(str, page.select("#one > *")))


def test_a_lesson_links_only_to_the_chapters_that_it_has(chapters):
    assert first_chapter("7B", chapters) == (
        '<h2>One</h2><h3>Step</h3><p><a href="#two">a</a>, b, <a href="#one">c</a></p>'
    )


def test_a_lone_chapter_that_gives_the_lesson_its_title_keeps_its_headings(chapters):
    assert first_chapter("One", chapters[:1]) == (
        '<h1>One</h1><h2>Step</h2><p>a, b, <a href="#one">c</a></p>'
    )


def test_every_slot_is_filled_but_an_authors_comment_is_no_slot(chapters):
    chapters[1].path.write_text("# Two\n\n<!--slot:mine--> <!--slot:title-->")
    html = lesson_pages(Plan("7B", chapters, [], list(bank("board")))).plain
    assert re.findall(r"<!--slot:(\w+)-->", html) == ["mine", "title"]
