"""The board that names its cells, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.frontend.picture.reader import cell, lit, press, text
from ttt.locale import using_language
from ttt.widgets import CellNames


def test_pointing_at_a_cell_names_it_and_the_name_stays_when_the_mouse_leaves(show):
    page = show(CellNames())
    assert text(page, "name") == "E3 Block E: centre. Cell 3: top right."
    cell(page, "G6").hover()
    page.mouse.move(0, 0)
    assert (text(page, "name"), lit(page)) == (
        "G6 Block G: bottom left. Cell 6: middle right.",
        "G",
    )


def test_one_tap_names_a_cell(show):
    page = show(CellNames(), width=360, touch=True)
    cell(page, "B8").tap()
    assert text(page, "name") == "B8 Block B: top middle. Cell 8: bottom middle."


def test_the_arrow_keys_name_cells_also_to_a_screen_reader(show):
    page = show(CellNames())
    press(page, "Tab", "ArrowRight")
    assert text(page, "name") == "F1 Block F: middle right. Cell 1: top left."
    expect(page.locator(":focus")).to_have_accessible_name(
        "F1. Block F: middle right. Cell 1: top left."
    )


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("ru", True)])
def test_it_passes_axe(show, axe, language, dark):
    with using_language(language):
        page = show(CellNames(), lang=language, dark=dark, width=360)
    axe(page)
