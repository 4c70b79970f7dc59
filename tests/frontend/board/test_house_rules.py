"""House rules on a board, as two players meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.frontend.board.test_saved_game import come_back, paste
from tests.frontend.play.game_page import control, expect_record, link, open_link, play, said
from tests.frontend.play.ladder import chosen
from ttt.locale import using_language
from ttt.ultimate import Rules
from ttt.ultimate.card import HOUSE_CARD
from ttt.widgets import Board, Play, Projector

OPEN, BOTH, MOST = "play-in-won-blocks", "drawn-blocks-count", "most-blocks-wins"
A_IS_WON = "A2 B1 A3 C1 A1"
DRAWN_H, FIVE_TO_FOUR = HOUSE_CARD[3].record, HOUSE_CARD[5].record


def switch(page, name):
    return page.locator(f"[name=house-rule][value={name}]")


def notice(page):
    return page.locator(".ttt-house-notice")


def status(page):
    return page.locator(".ttt-status")


def test_a_position_is_tried_both_ways_and_switching_back_returns_the_moves(show, axe):
    page = show(Board(A_IS_WON, switches=OPEN, caption="Try it."), width=360)
    play(page, "B5")
    expect(said(page)).to_contain_text("Now press the tick box")
    expect(page.locator("[data-moved]")).to_have_count(0)
    switch(page, OPEN).press("Space")
    expect_record(page, A_IS_WON)
    expect(said(page)).to_contain_text("These rules do not allow move 6, B5")
    switch(page, OPEN).press("Space")
    expect_record(page, f"{A_IS_WON} B5")
    switch(page, OPEN).press("Space")
    play(page, "B5")
    expect(said(page)).to_contain_text("with this house rule it stays open until it is full")
    play(page, "A5")
    expect(said(page)).to_contain_text("Block A still belongs to X, who won it first.")
    expect(page.locator("[data-moved]")).to_have_count(1)
    play(page, "E2")
    expect(page.locator("[data-faded]")).to_have_count(0)
    axe(page)
    page.reload()
    expect_record(page, f"{A_IS_WON} A5 E2")
    control(page, "restart").click()
    expect(switch(page, OPEN)).to_be_checked()


def test_the_projector_judges_one_game_by_each_set_of_rules(show):
    page = show(Projector(FIVE_TO_FOUR))
    switch(page, MOST).check()
    expect(status(page)).to_have_text("X wins with more blocks: 5 to 4.")
    expect(said(page)).to_contain_text("the blocks are counted. X has 5, and O has 4.")
    paste(page, DRAWN_H)
    switch(page, BOTH).check()
    expect(status(page)).to_have_text("X wins, with blocks G, H and I.")
    expect(said(page)).to_contain_text("so it counts for both players")
    expect(notice(page)).to_have_text(re.compile("^House rules: a drawn block .*; if the moves"))


def test_a_link_and_the_saved_game_carry_house_rules(show, axe):
    page = show(Play(), hash=link(A_IS_WON))
    switch(page, OPEN).check()
    switch(page, MOST).check()
    play(page, "A5")
    expect(page).to_have_url(re.compile(rf"A1-A5&rules={OPEN}\+{MOST}&v=1$"))
    axe(page)
    friend = show(Play(ladder=True), hash="#" + page.url.partition("#")[2])
    come_back(page)
    for one in (page, friend):
        expect_record(one, f"{A_IS_WON} A5")
        expect(notice(one)).to_contain_text("a won block stays open")

    # A game that other rules cut short is kept, even just after Undo, and even if it is a friend's.
    control(page, "undo").click()
    for one in (page, friend):
        switch(one, OPEN).uncheck()
        come_back(one)
        control(one, "previous-game").click()
        expect_record(one, f"{A_IS_WON} A5")
        expect(switch(one, OPEN)).to_be_checked()


def test_games_that_were_stored_with_house_rules_open_with_them(show, stored_sample):
    page = show(Play(ladder=True), stored=stored_sample("house-rules-1"))
    expect_record(page, f"{A_IS_WON} A5")
    expect(page.locator("[name=house-rule]:checked")).to_have_count(2)
    control(page, "previous-game").click()
    expect(notice(page)).to_have_text("House rule: a drawn block counts for both players.")


def test_a_record_or_link_that_needs_other_rules_is_offered_under_them(show):
    page = show(Play(ladder=True), hash=link(f"{A_IS_WON} A5", "&computer=X"))
    expect(said(page)).to_contain_text("With other rules, every move of this game is allowed.")
    control(page, "other-rules").click()
    expect_record(page, f"{A_IS_WON} A5")
    expect(switch(page, OPEN)).to_be_checked()
    paste(page, f"{A_IS_WON} B5")
    expect(page.locator(".ttt-record")).to_contain_text("With the book’s own rules")
    control(page, "other-rules").click()
    expect_record(page, f"{A_IS_WON} B5")
    expect(notice(page)).to_be_hidden()
    paste(page, "E3 A1")
    expect(control(page, "other-rules")).to_have_count(0)


def test_the_computer_the_coach_and_the_overlays_say_that_they_know_only_the_books_rules(show):
    page = show(Play(switches="safe"), hash=link("E3 C5", f"&rules={MOST}"))
    for action in ("hint", "review"):
        control(page, action).click()
        expect(said(page)).to_contain_text("The coach knows only the book’s rules")
        play(page, "E1" if action == "hint" else "A2")
    control(page, "overlay").click()
    expect(page.locator(".ttt-switches")).to_contain_text("know only the book’s rules")
    expect(page.locator("[data-tone=safe]")).to_have_count(0)
    page.locator("[name=opponent][value='2']").click()
    expect(page.locator(".ttt-ladder")).to_contain_text("The computer knows only the book’s rules")
    expect(chosen(page, "opponent")).to_have_value("")
    open_link(page, link("E3", f"&computer=O&rules={MOST}"))
    expect(said(page)).to_contain_text("The computer knows only the book’s rules")
    expect_record(page, "E3 C5 E1 A2")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_rules_card_follows_the_house_rules_and_still_fits_one_screen(show, lang):
    with using_language(lang):
        page = show(Board(rules=Rules(True, True, True)), lang=lang)
    control(page, "rules").click()
    dialog = page.get_by_role("dialog")
    changed = dialog.locator("li").evaluate_all("all => all.map(it => it.dataset.houseRule)")
    assert changed == [None, None, BOTH, OPEN, MOST]
    for width, height in ((1366, 650), (740, 360), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        assert dialog.evaluate("it => it.scrollHeight - it.clientHeight") == 0, (width, height)
