"""The five rules, one press away from a game."""

from html import escape

import pytest
from playwright.sync_api import expect

from ttt.assign.paper.games import paper_pages
from ttt.locale import using_language
from ttt.widgets import Board, Play, Projector


def open_rules(page):
    page.locator("[data-action=rules]").click()
    return page.get_by_role("dialog")


@pytest.mark.parametrize("kind", [Board, Play, Projector])
def test_every_game_opens_the_rules_by_keyboard_and_draws_them_only_then(show, kind):
    page = show(kind())
    expect(page.locator("dialog")).to_have_count(0)
    page.get_by_role("button", name="Rules").press("Enter")
    expect(page.get_by_role("dialog", name="The five rules").get_by_role("img")).to_have_count(5)
    expect(page.locator(":focus")).to_have_text("Close")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(":focus")).to_have_text("Rules")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_rules_are_those_of_the_printed_card_and_fit_one_screen(show, axe, lang):
    with using_language(lang):
        board, printed = Board(), paper_pages()["rules-card.html"]
    page = show(board, lang=lang, dark=lang == "ru")
    dialog = open_rules(page)
    for line in dialog.locator("p").all_text_contents():
        assert escape(line.lstrip("12345 ")) in printed
    for width, height in ((1366, 650), (1024, 700), (740, 360), (768, 1024), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        expect(dialog).to_be_in_viewport(ratio=0.9999)  # rounding
        unseen = "it => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
        assert dialog.evaluate(unseen) == [0, 0], (width, height)
    axe(page)


def test_a_click_beside_the_rules_closes_them_and_makes_no_move(show):
    page = show(Board())
    open_rules(page).get_by_role("img").first.click()
    page.mouse.click(2, 2)
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("[data-record]")).to_have_attribute("data-record", "")
