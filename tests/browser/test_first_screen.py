"""The opening chapters put a board in front of the reader before any scrolling."""

import pytest
from playwright.sync_api import expect

from ttt.course.chapters import edition_path, editions


@pytest.mark.parametrize("language", editions())
@pytest.mark.parametrize(("width", "height"), [(360, 640), (1280, 720)])
def test_the_first_page_shows_a_whole_board_and_the_next_five_at_least_its_centre(
    site, new_page, language, width, height
):
    page = new_page(width=width, height=height)
    for name in ("index", "board", "rules", "example", "scoring", "first-game"):
        page.goto(f"{site.as_uri()}/{edition_path(language)}{name}.html")
        lowest = "I9" if name == "index" else "E5"
        expect(page.locator(f"[data-cell={lowest}]").first).to_be_in_viewport(ratio=0.99)
