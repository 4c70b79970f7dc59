"""The real site, as files."""

import json
import re
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from ttt.course.chapters import chapters, edition_path, editions
from ttt.course.notebooks import notebook


@pytest.fixture(scope="module")
def pages(site):
    """Each chapter's page, parsed without the insides of its drawings, by language and name."""
    return {
        (found.language, found.name): BeautifulSoup(
            re.sub(r"(?s)<svg.*?</svg>", "", path_of(site, found).read_text("utf-8")), "html.parser"
        )
        for language in editions()
        for found in chapters(language)
    }


def path_of(site, chapter):
    return site / edition_path(chapter.language) / f"{chapter.name}.html"


def file_at(site, language, address):
    return site / edition_path(language) / unquote(urlsplit(address).path)


def test_every_link_within_the_book_leads_to_a_file(site, pages):
    links = {
        (language, link["href"])
        for (language, _), page in pages.items()
        for link in page.select("a[href]:not([href^='http'], [href^='#'])")
    }
    assert ("ru", "../proof.html") in links
    assert [link for link in links if not file_at(site, *link).is_file()] == []


def test_no_address_starts_at_the_root_so_the_site_works_under_any_path(pages):
    assert [key for key, page in pages.items() if page.select("[href^='/'], [src^='/']")] == []


@pytest.mark.parametrize("language", editions())
def test_next_leads_through_the_path_and_each_other_group_and_then_to_the_map(pages, language):
    def following(name):
        link = pages[language, name].select_one("a[data-onward]")
        if link.get("rel") == ["next"]:
            return [name, *following(link["href"].removesuffix(".html"))]
        assert link["href"] == "index.html#course-map"
        return [name]

    walks = [following(first) for first in ("index", "board", "python")]
    assert [walk[-1] for walk in walks] == ["proof", "crosswords", "desk"]
    assert [name for walk in walks for name in walk] == [one.name for one in chapters(language)]


def test_every_chapter_offers_its_own_notebook(site, pages):
    for (language, name), page in pages.items():
        link = page.select_one("footer a[download]")
        saved = json.loads(file_at(site, language, link["href"]).read_bytes())
        assert link["download"] == f"{name}.ipynb"
        assert f"# {page.h1.text}" in "".join(saved["cells"][1]["source"])


def test_the_links_to_lessons_save_them(pages):
    links = [link for page in pages.values() for link in page.select("a[href$='/lesson.html']")]
    assert {link.get("download") for link in links} == {"first-lesson.html", "proof-lesson.html"}


def test_only_the_chapters_about_programming_show_code(pages):
    showing = {name for (_, name), page in pages.items() if page.select(".highlight .kn")}
    assert {name for name in showing if not name.startswith("lab-")} == {"python"}


def test_every_edition_shows_the_same_widgets(pages):
    widgets = {
        key: [w["data-widget"] for w in page.select("[data-widget]")] for key, page in pages.items()
    }
    assert [key for key, found in widgets.items() if found != widgets["en", key[1]]] == []


def test_no_markup_is_left_showing(pages):
    for key, page in pages.items():
        prose = [tag.text for tag in page.select("main section > :is(p, ul, ol, blockquote)")]
        assert not re.search(r"\*\*|\]\(|```|\{code-cell\}", " ".join(prose)), key


@pytest.mark.parametrize("language", editions())
def test_the_search_index_holds_no_word_that_is_not_in_the_prose(site, language):
    script = (site / edition_path(language) / "searchindex.js").read_text("utf-8")
    indexed = set(re.findall(r"[^\W\d_]+", " ".join(re.findall(r'"text": "(.*?)"}', script))))
    cells = [cell for one in chapters(language) for cell in notebook(one).cells]
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert len(indexed) > 100
    assert {word for word in indexed if word not in prose} == set()
