"""Every page of the real site, in every edition."""

from itertools import product

import pytest
from playwright.sync_api import expect

from ttt.course.chapters import contents, edition_path, editions

PARTS = list(dict.fromkeys(contents().values()))
# The lowest cell that each opening chapter shows before any scrolling.
FIRST_SCREEN = {"index": "I9"} | dict.fromkeys(
    ("board", "rules", "example", "scoring", "first-game"), "E5"
)
PHONE = {"width": 360, "height": 640}
ZOOMED = {"width": 640, "height": 400}  # 1280 by 800 at 200%
DESKTOP = {"width": 1280, "height": 720}
# The front page, which is in no part, and a child's chapters are at most nine screens long.
SHORT_PARTS = PARTS[:6]
TALL_PHONE = {"width": 360, "height": 740}

OVERFLOWING = """() => {
    const width = document.documentElement.clientWidth;
    const boxes = document.querySelectorAll(
        "html, main p:not(.ttt *), .shown > *, div:has(> table), pre");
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


@pytest.mark.parametrize("language", editions())
@pytest.mark.parametrize("part", PARTS)
def test_a_page_is_alive_from_disk_is_short_fits_small_screens_and_passes_axe(
    site, new_page, axe, part, language
):
    """The editions have the same boards, so axe sees one on a light phone, others dark and wide."""
    is_first = language == editions()[0]
    page = new_page(width=360, dark=not is_first)
    for name in [name for name in contents() if contents()[name] == part] + ["search"] * (not part):
        page.set_viewport_size(TALL_PHONE)
        page.goto(f"{site.as_uri()}/{edition_path(language)}{name}.html?q=X")
        wait_until_alive(page)
        if part in SHORT_PARTS and name != "search":
            assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 9, name
        for size in (DESKTOP, ZOOMED, PHONE) if is_first else (PHONE, ZOOMED, DESKTOP):
            page.set_viewport_size(size)
            assert page.evaluate(f"[({OVERFLOWING})(), ({SMALL_CELLS})()]") == [[], 0], (name, size)
            if name in FIRST_SCREEN and size != ZOOMED:
                lowest = page.locator(f"[data-cell={FIRST_SCREEN[name]}]").first
                expect(lowest).to_be_in_viewport(ratio=0.99)
        axe(page)


@pytest.mark.motion
def test_a_first_move_is_made_from_disk_and_under_a_sub_path(site, serve, new_page):
    page = new_page(width=360)
    roots = (site.as_uri(), serve(site.parent) + site.name)
    for root, language in product(roots, editions()):
        page.goto(f"{root}/{edition_path(language)}index.html")
        board = page.locator("[data-record]").first
        first, last = (board.locator(f"[data-cell={cell}]").bounding_box() for cell in ("A1", "I9"))
        assert last["x"] + last["width"] - first["x"] >= 320
        board.locator("[data-cell=E3]").click()
        expect(board).to_have_attribute("data-record", "E3")
        page.evaluate("localStorage.clear()")
