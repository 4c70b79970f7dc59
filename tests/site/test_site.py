"""The real site, as files."""

import os
import re
import time
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from ttt.course.chapters import chapters, edition_path, editions
from ttt.site import cache as sites

WEIGHT_LIMIT = 1_300_000


@pytest.fixture(scope="module")
def pages(site):
    """Each chapter's page, parsed, by language and name."""
    return {
        (found.language, found.name): BeautifulSoup(
            path_of(site, found).read_bytes(), "html.parser"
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


def test_no_page_weighs_more_than_the_limit_with_all_it_loads(site, pages):
    for (language, name), page in pages.items():
        loaded = page.select("[src], link[rel=stylesheet], link[rel=icon]")
        addresses = {f"{name}.html", *(tag.get("src") or tag["href"] for tag in loaded)}
        files = [file_at(site, language, a) for a in addresses if not a.startswith("data:")]
        assert sum(file.stat().st_size for file in files) <= WEIGHT_LIMIT, (language, name)


def test_only_the_python_chapter_shows_code(pages):
    assert {name for (_, name), page in pages.items() if page.select(".highlight .kn")} == {
        "python"
    }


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
    prose = " ".join(found.prose for found in chapters(language))
    assert len(indexed) > 100
    assert {word for word in indexed if word not in prose} == set()


def test_old_builds_are_forgotten_and_nothing_else_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TTT_CACHE", str(tmp_path))
    monkeypatch.setattr(sites, "fingerprint", lambda: "9")
    for name in ["mine", *(f"ttt-site-{days}" for days in (2, 3, 4, 9))]:
        (tmp_path / name).mkdir()
        (tmp_path / name / "search.html").touch()
        then = time.time() - int(name[-1] if name != "mine" else 99) * 24 * 3600
        os.utime(tmp_path / name, (then, then))
    assert sites.built_site() == tmp_path / "ttt-site-9"
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "mine",
        "ttt-site-2",
        "ttt-site-3",
        "ttt-site-9",
    ]
