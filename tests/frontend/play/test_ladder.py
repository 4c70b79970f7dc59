"""The ladder of animals, as a learner climbs it."""

import json

import pytest
from playwright.sync_api import expect

from tests.frontend.play.ladder import choose, chosen
from tests.frontend.play.test_play import (
    WIN_IN_ONE,
    control,
    expect_address,
    expect_record,
    link,
    play,
    record,
    said,
    seats,
)
from ttt.errors import InputError
from ttt.locale import using_language
from ttt.widgets import Play

RESULTS = "ttt:progress:book::work:results"


def results(levels, latest, **more):
    return {RESULTS: json.dumps({"levels": levels, "latest": latest, "v": 1, **more})}


def plate(page):
    return page.locator(".ttt-nameplate")


def test_a_newcomer_meets_the_snail_and_no_control_that_is_of_no_use_yet(show, axe):
    page = show(Play(ladder=True), width=360, touch=True)
    expect(plate(page)).to_have_text("Snail · easy")
    expect(page.locator("button:visible")).to_have_text(["Rules", "Hint"])
    expect(page.get_by_text("Moves and record")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)
    page.locator("[data-cell=E3]").tap()
    expect_record(page, r"E3 C\d")
    control(page, "hint").click()
    expect(said(page)).to_contain_text("Try")
    expect(page.locator(".ttt-status")).to_contain_text("Your turn.")


def test_the_page_opens_at_the_learners_animal_and_follows_a_win_in_another_tab(show):
    page = show(Play(ladder=True), stored=results({"1": "W", "1.3": "LL"}, "1.3"))
    assert seats(page) == ["1", "X"]
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    won = results({"1": "WW", "1.3": "LLW"}, "1.3")
    other_tab.evaluate("won => void Object.assign(localStorage, won)", won)
    expect(plate(page)).to_have_text("Frog · easy")
    expect(page.locator("[data-beaten]")).to_have_text(["Snail", "Chick"])
    expect(page.get_by_role("radio", name="Chick, beaten")).to_have_count(1)


def test_a_link_a_saved_game_and_a_plain_board_are_still_for_two_players(show, stored_sample):
    for page in (
        show(Play()),
        show(Play(ladder=True), hash="#moves=&v=1"),
        show(Play(ladder=True), hash="#moves=E3"),
        show(Play(ladder=True), stored=stored_sample("saved-game-1")),
    ):
        expect(chosen(page, "opponent")).to_have_accessible_name("A friend")
        expect(plate(page)).to_be_hidden()


@pytest.mark.parametrize(
    "other", [{"record": "E3"}, {"computer": "X"}, {"level": 3}, {"puzzle": True}]
)
def test_the_ladder_takes_no_game_of_the_authors(other):
    with pytest.raises(InputError, match="ladder=True: The ladder sets up the game itself"):
        Play(ladder=True, **other)


def test_a_win_is_cheered_in_view_counted_once_and_leads_to_the_next_animal(
    show, stored_sample, axe
):
    stored = stored_sample("opponent-results-1")
    page = show(Play(), hash=link(WIN_IN_ONE, "&computer=O&level=2"), stored=stored, width=360)
    play(page, "E5")
    card = page.locator(".ttt-outcome")
    expect(card.get_by_role("status")).to_have_text(
        "You have beaten the Rabbit!Your next opponent is the Hedgehog."
    )
    expect(card).to_be_in_viewport(ratio=0.9999)  # rounding
    assert page.evaluate("document.getAnimations().length") == 0  # the reader asks for no motion
    axe(page)
    control(page, "undo").click()
    play(page, "E5")
    expect_address(page, link(f"{WIN_IN_ONE} E5", "&computer=O&level=2&v=1"))
    page.reload()
    expect(page.locator(".ttt-ladder")).to_contain_text("you have won 2, drawn 1 and lost 1.")
    page.get_by_role("button", name="Play the Hedgehog").click()
    assert (record(page), seats(page)) == ("", ["2.3", "X"])
    expect(card).to_be_empty()
    expect(page.locator(".ttt-figure > svg")).to_be_in_viewport(ratio=0.9999)
    play(page, "E3")
    expect_record(page, r"E3 C\d")
    control(page, "previous-game").click()
    assert record(page) == f"{WIN_IN_ONE} E5"


def test_a_second_loss_offers_the_animal_below_in_russian(show):
    playing = {"line": WIN_IN_ONE, "computer": "X", "level": "1.3"}
    with using_language("ru"):
        widget = Play(ladder=True)
    stored = results({"1.3": "L"}, "1.3", playing=playing)
    page = show(widget, lang="ru", stored=stored, hash=link(WIN_IN_ONE, "&computer=X&level=1.3"))
    expect(control(page, "next-game")).to_have_text("Сыграть с Улиткой")
    expect(page.locator("[data-beaten], .ttt-cheer")).to_have_count(0)


def test_an_animal_that_takes_over_a_game_says_that_the_win_will_not_count(show):
    page = show(Play(ladder=True), hash=link(WIN_IN_ONE))
    choose(page, opponent="4")
    expect(said(page)).to_contain_text("The Dragon takes over this game.")
    play(page, "E5")
    expect(page.locator(".ttt-cheer")).to_have_text("You have won. Well played!")
    expect(page.locator(".ttt-outcome")).to_contain_text("does not count on the ladder")
    expect(page.locator("[data-beaten]")).to_have_count(0)


def test_the_arrow_keys_choose_an_animal_and_after_a_game_that_starts_a_new_one(show):
    won = link(f"{WIN_IN_ONE} E5", "&computer=O&level=1")
    page = show(Play(ladder=True), hash=won, stored=results({"1": "W"}, "1"))
    expect(page.locator(".ttt-outcome")).to_be_empty()  # the game in the link is someone else's
    chosen(page, "opponent").press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name("Chick")
    assert (record(page), seats(page)) == ("", ["1.3", "X"])


def test_a_new_opponent_after_a_game_starts_from_the_authors_position(show):
    page = show(Play(WIN_IN_ONE, computer="O"))
    play(page, "E5")
    choose(page, opponent="3")
    assert (record(page), seats(page)) == (WIN_IN_ONE, ["3", "X"])


def test_the_next_animal_follows_from_the_last_game(node):
    cases = [
        ({}, "stay", "1"),
        ({"1": "LL"}, "persevere", "1"),
        ({"1.3": "LW", "1": "W"}, "up", "1.6"),
        ({"2": "WLL"}, "down", "1.6"),
        ({"2": "LD"}, "stay", "2"),
        ({"4": "L"}, "persevere", "4"),  # a win here leads no higher
        ({"4": "W"}, "top", "4"),
    ]
    ask = "levels => suggestion({levels: Object.fromEntries(levels), latest: levels.at(-1)?.[0]})"
    found = node(["play/results"], ask, [list(levels.items()) for levels, *_ in cases])
    assert found == [{"advice": advice, "next": level} for _, advice, level in cases]
