"""A game told step by step, by mouse, touch and keyboard, and in print."""

import pytest
from playwright.sync_api import expect

from tests.frontend.picture.reader import cell, lit, press, text
from ttt.locale import using_language
from ttt.widgets import Walkthrough

NO_FOCUS_VISIBLE = """{
    const matches = Element.prototype.matches;
    Element.prototype.matches = function (selector) {
        return matches.call(this, selector.replace(":focus-visible", ":unknown"));
    };
}"""


def step_on(page, times):
    for _ in range(times):
        page.locator("[data-action=next]").click(force=True)


def test_a_walkthrough_lights_a_block_only_when_its_sentence_says_why(show):
    page = show(Walkthrough("E3 C5"))
    seen = []
    for _ in range(7):
        seen.append(lit(page))
        page.locator("[data-action=next]").click(force=True)
    assert seen == ["ABCDEFGHI", "", "C", "C", "", "E", "E"]
    page.locator("[data-action=undo]").click()
    assert text(page, "quiet") == "Step 6 of 7"
    assert text(page, "feedback").startswith("C5 is the centre cell of its block")


def test_the_readers_own_move_waits_for_the_last_step_and_is_checked_and_explained(show):
    page = show(Walkthrough("E3 C5"))
    cell(page, "A1").click()
    assert "Your move comes at the last step" in text(page, "feedback")
    assert page.locator("[data-mark]:not([data-tone=ghost])").count() == 0
    step_on(page, 6)
    cell(page, "C1").click()
    assert text(page, "feedback").startswith("Rule 2: O played cell 5, the centre cell, so X")
    cell(page, "E8").click()
    assert text(page, "feedback") == (
        "X played E8. Cell 8 sends O to block H. You chose the block, but the cell is up to O."
    )
    assert lit(page) == "H"
    page.get_by_role("button", name="Try another move").click()
    assert (lit(page), cell(page, "E8").get_attribute("data-mark")) == ("E", None)


def test_a_walkthrough_is_finished_by_keyboard_alone_even_in_an_old_safari(show):
    page = show(Walkthrough("E3 C5"), before=NO_FOCUS_VISIBLE)
    press(page, "Tab", "Tab", *["Enter"] * 6)
    expect(page.locator(":focus")).to_have_accessible_name("E6, empty, allowed")
    expect(page.locator(".ttt-cursor")).to_have_count(1)
    press(page, "Enter")
    assert lit(page) == "F"


@pytest.mark.motion
def test_on_a_phone_a_walkthroughs_button_stays_put_and_a_move_takes_one_tap(show):
    page = show(Walkthrough("E3 C5"), width=360, touch=True)
    button, places = page.locator("[data-action=next]"), set()
    for _ in range(6):
        button.tap()
        places.add(button.evaluate("button => button.offsetTop"))
        expect(page.locator(".ttt-feedback")).to_be_in_viewport(ratio=1)
    assert len(places) == 1
    cell(page, "E1").tap()
    assert lit(page) == "A"


def test_without_scripts_a_walkthrough_lists_every_step_beside_the_last_position(show):
    page = show(Walkthrough("E3 C5"), scripts=False)
    assert (page.locator("li:visible").count(), lit(page)) == (7, "E")


def test_a_walkthrough_prints_whole_and_then_returns_to_its_step(show):
    page = show(Walkthrough("E3 C5"))
    step_on(page, 2)
    assert page.locator("li:visible").count() == 0
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert (page.locator("li:visible").count(), lit(page)) == (7, "E")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert lit(page) == "C"


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("ru", True)])
def test_it_passes_axe_before_and_after_the_readers_move(show, axe, language, dark):
    with using_language(language):
        page = show(Walkthrough("E3 C5"), lang=language, dark=dark, width=360)
    axe(page)
    step_on(page, 6)
    cell(page, "E1").click()
    axe(page)
