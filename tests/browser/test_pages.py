"""Every page of the real site, in every edition."""

import shutil

import pytest
from playwright.sync_api import expect

from ttt.course.chapters import chapters, edition_path, editions

PAGES = [
    f"{edition_path(language)}{page}"
    for language in editions()
    for page in [*(f"{found.name}.html" for found in chapters(language)), "search.html?q=X"]
]
PHONE = {"width": 360, "height": 640}
ZOOMED = {"width": 640, "height": 400}  # 1280 by 800 at 200%
DESKTOP = {"width": 1280, "height": 800}

OVERFLOWING = """() => {
    const width = document.documentElement.clientWidth;
    const boxes = document.querySelectorAll("html, main, .shown > *, div:has(> table), pre");
    return [...boxes]
        .filter((box) => box.scrollWidth > box.clientWidth + 1
            || box.getBoundingClientRect().left < 0 || box.getBoundingClientRect().right > width)
        .map((box) => box.outerHTML.slice(0, 80) + box.textContent.slice(0, 80));
}"""
SMALL_CELLS = """() => [...document.querySelectorAll("[data-cell][tabindex]")]
    .map((cell) => cell.getBoundingClientRect())
    .filter((box) => box.width > 0 && Math.min(box.width, box.height) < 24).length"""


def wait_until_alive(page):
    expect(page.locator(".ttt[data-widget]:not([data-live])")).to_have_count(0)


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_alive_from_disk_fits_small_screens_and_passes_axe(site, new_page, axe, address):
    page = new_page(width=360)
    page.goto(f"{site.as_uri()}/{address}")
    wait_until_alive(page)
    for size in (ZOOMED, PHONE):
        page.set_viewport_size(size)
        assert (page.evaluate(OVERFLOWING), page.evaluate(SMALL_CELLS)) == ([], 0), size
    axe(page)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(DESKTOP)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    axe(page, only=["color-contrast", "link-in-text-block", "landmark-unique", "region"])


@pytest.mark.parametrize("language", editions())
def test_next_leads_through_every_chapter_under_a_sub_path(site, serve, page, tmp_path, language):
    shutil.copytree(site, tmp_path / "my school" / "book")
    page.goto(f"{serve(tmp_path)}my%20school/book/{edition_path(language)}")
    titles = []
    while True:
        wait_until_alive(page)
        titles.append(page.locator("h1").inner_text())
        if not page.locator("a[rel=next]").count():
            break
        with page.expect_navigation():
            page.locator("a[rel=next]").click()
    assert titles == [found.title for found in chapters(language)]


@pytest.mark.parametrize("language", editions())
@pytest.mark.parametrize("over_http", [False, True])
def test_a_first_move_is_made_within_the_first_screen(site, serve, new_page, language, over_http):
    page = new_page(width=360)
    root = serve(site) if over_http else f"{site.as_uri()}/"
    page.goto(f"{root}{edition_path(language)}index.html")
    board = page.locator("[data-record]").first
    first, last = (board.locator(f"[data-cell={cell}]").bounding_box() for cell in ("A1", "I9"))
    assert last["x"] + last["width"] - first["x"] >= 320
    assert last["y"] + last["height"] <= PHONE["height"]
    board.locator("[data-cell=E3]").click()
    expect(board).to_have_attribute("data-record", "E3")
