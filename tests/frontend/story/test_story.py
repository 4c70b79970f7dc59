"""A game told move by move, with choices, and the overlays beside a board."""

import pytest
from playwright.sync_api import expect

from tests.frontend.picture.reader import cell, text
from ttt import InputError
from ttt.widgets import Board, Story

RECORD = "E3 C5 E7 G4 D3 C4 D7 G6 F1 A6"


def story():
    return Story(RECORD, 5, choices={9: "give-least"}, notes={6: "A threat!"}, switches="safe")


def press(page, action):
    """By keyboard, where two quick presses are not taken for one double click."""
    page.locator(f"[data-action={action}]").first.press("Enter")


def expect_moves(page, count):
    record = " ".join(RECORD.split()[:count])
    expect(page.locator("[data-record]")).to_have_attribute("data-record", record)


def at_the_choice(show):
    page = show(story())
    press(page, "skip")
    press(page, "skip")
    return page


def test_skipping_stops_at_each_note_and_cannot_pass_a_choice(show):
    page = show(story())
    expect_moves(page, 4)
    press(page, "skip")
    assert text(page, "feedback") == "A threat! Move 6. O played C4. Cell 4 sends X to block D."
    for action in ("skip", "skip", "next"):
        press(page, action)
    expect_moves(page, 8)
    assert text(page, "caption") == "You are X. Find the move that gives away the least."


def test_a_wrong_choice_plays_out_and_is_taken_back(show):
    page = at_the_choice(show)
    cell(page, "F3").click()
    assert "Then O can win block C with C6." in text(page, "feedback")
    expect(cell(page, "C6")).to_have_attribute("data-mark", "O")
    assert page.locator("[data-moved]").count() == 0
    press(page, "next")
    expect_moves(page, 8)


def test_another_right_choice_is_accepted_and_the_game_goes_on_with_its_own(show):
    page = at_the_choice(show)
    cell(page, "F2").click()
    assert text(page, "feedback").endswith("In our game X played F1, which is just as good.")
    assert page.locator("[data-moved]").count() == 1
    press(page, "next")
    expect_moves(page, 9)


def test_an_overlay_follows_the_position_outlasts_a_refusal_and_is_put_in_words(show):
    page = show(Board("E7 G5 E8 H5", show="lines-O", switches="safe"))
    lines, words = page.locator("[data-stroke^=open]"), page.locator(".ttt-switches p")
    cell(page, "A1").click()
    assert lines.count() == 8
    cell(page, "E9").click()
    assert lines.count() == 4
    assert words.inner_text().endswith("A–B–C (1), G–H–I (1), A–D–G (1), C–F–I (1).")
    for name in ("lines-O", "safe"):
        page.locator(f"[data-overlay={name}]").press("Enter")
    assert (lines.count(), page.locator("[data-tone=safe]").count()) == (0, 9)
    assert words.inner_text() == "Every cell that O may play is safe."


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"first": 11}, "from 1 to 10, so it has no move 11"),
        ({"first": 5, "notes": {2: "Early"}}, "from 5 to 10, so it has no move 2"),
        ({"choices": {9: "best-ever"}}, "best-ever"),
        ({"choices": {9: "give-least"}, "record": RECORD[:23] + " F3"}, "F3, does not meet"),
        ({"switches": "lines"}, "no switch “lines”"),
    ],
)
def test_a_story_that_cannot_be_told_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        Story(**{"record": RECORD} | options)
