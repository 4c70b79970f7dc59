"""The opponent, as a reader meets it."""

import pytest
from playwright.sync_api import expect

from tests.frontend.play.game_page import (
    ALL_LOSE,
    WATCH_WORKER,
    WIN_IN_ONE,
    control,
    expect_address,
    expect_record,
    link,
    open_link,
    play,
    record,
    said,
)
from tests.frontend.play.ladder import choose, chosen
from ttt.ultimate import Game
from ttt.widgets import Play

NO_WORKERS = {
    "missing": {"before": "delete window.Worker"},
    "throwing": {"before": "window.Worker = class { constructor() { throw new Error('no'); } }"},
}


def seats(page):
    return [chosen(page, name).input_value() for name in ("opponent", "side")]


def test_a_link_without_a_computer_opens_for_two_players(show):
    page = show(Play(), hash=link("E3 C5"))
    play(page, "E1")
    play(page, "A1")
    assert (record(page), seats(page)[0]) == ("E3 C5 E1 A1", "")


def test_a_link_carries_the_computers_side_and_level(show):
    page = show(Play(), hash=link("E3", "&computer=O&level=4"))
    expect_record(page, r"E3 C\d")
    assert seats(page) == ["4", "X"]
    open_link(page, link("E7", "&Level=3&computer=о"))
    expect_record(page, r"E7 G\d")
    expect_address(page, link(record(page), "&computer=O&level=3&v=1"))


def test_choosing_to_be_o_lets_the_computer_open_and_goes_into_the_address(show):
    page = show(Play())
    choose(page, opponent="1")
    assert record(page) == ""
    choose(page, side="O")
    expect_record(page, r"[A-I]\d")
    expect_address(page, link(record(page), "&computer=X&level=1&v=1"))
    expect(control(page, "undo")).to_be_hidden()


def test_a_bad_link_says_why_and_leaves_the_game_that_was_there(show):
    page = show(Play())
    play(page, "A5")
    for address, why in (
        ("#moves=E3&computer=Z", "The computer can play X or O."),
        ("#moves=E3&computer=O&level=9", "The levels are 1, 1.3, 1.6, 2, 2.3,"),
        ("#moves=E3&computer=XO", "The computer can play X or O."),
        ("#moves=E3-A1&computer=O", "Rule 2"),
        ("#moves=%3Cb%3E", "“<b” is not a move"),
        ("#moves=E3&v=2", "a newer version"),
    ):
        open_link(page, address)
        expect(said(page)).to_contain_text(why)
        assert record(page) == "A5"
    page.reload()
    expect(said(page)).to_contain_text("This link does not open a game.")
    assert (record(page), seats(page)[0]) == ("A5", "")


def test_a_link_opened_just_after_a_move_keeps_the_address(show):
    page = show(Play())
    page.evaluate("""async () => {
        document.querySelector("[data-cell=A5]").dispatchEvent(new Event("click", {bubbles: true}));
        location.hash = "#moves=Z9";
        await new Promise(done => requestAnimationFrame(() => setTimeout(done, 100)));
    }""")
    assert (record(page), page.url.partition("#")[2]) == ("A5", "moves=Z9")


@pytest.mark.parametrize("action", ["undo", "restart"])
def test_undo_and_restart_cancel_the_search_and_a_late_answer_is_dropped(show, action):
    page = show(Play(), hash=link("", "&computer=O&level=2"), before=WATCH_WORKER)
    page.clock.install()
    play(page, "E3")
    play(page, "C5")
    expect(said(page)).to_have_text("It is the Rabbit’s turn. Wait a moment.")
    page.wait_for_function("held.length === 1")
    control(page, action).click()
    assert page.evaluate("orders.map(order => order.job ?? 'stop')") == ["reply", "stop"]
    page.evaluate("() => { holding = false; held.pop()(); }")
    page.clock.run_for(2000)
    assert record(page) == ""
    play(page, "E7")
    expect_record(page, r"E7 G\d")


def test_undo_and_redo_step_over_the_computers_move(show):
    page = show(Play(), hash=link("E3 C5", "&computer=O&level=1"))
    control(page, "undo").click()
    assert record(page) == ""
    control(page, "redo").click()
    assert record(page) == "E3 C5"


@pytest.mark.parametrize("how", NO_WORKERS)
def test_it_plays_where_there_are_no_workers(show, how):
    page = show(Play(), hash=link("E3", "&computer=O&level=3"), **NO_WORKERS[how])
    expect_record(page, r"E3 C\d")


def test_it_plays_where_a_policy_forbids_workers(show, problems):
    page = show(Play(), hash=link("", "&computer=O&level=3"))
    page.evaluate("""() => {
        const policy = {httpEquiv: "Content-Security-Policy", content: "worker-src 'none'"};
        document.head.append(Object.assign(document.createElement("meta"), policy));
    }""")
    play(page, "E3")
    expect_record(page, r"E3 C\d")
    assert problems and all("worker-src" in problem for problem in problems)
    problems.clear()


def test_the_computer_takes_a_win_in_one_and_moves_when_all_moves_lose(show):
    page = show(Play(), hash=link(WIN_IN_ONE, "&computer=X&level=1"))
    expect_record(page, f"{WIN_IN_ONE} E5")
    open_link(page, link(ALL_LOSE, "&computer=O&level=4"))
    expect_record(page, f"{ALL_LOSE} ({'|'.join(Game.from_record(ALL_LOSE).legal_moves())})")


def test_a_reload_keeps_the_game_and_the_opponent_and_the_computer_goes_on(show):
    page = show(Play())
    choose(page, opponent="3")
    play(page, "E3")
    page.goto(page.url.partition("#")[0])
    expect_record(page, r"E3 C\d")
    before = record(page)
    expect_address(page, link(before, "&computer=O&level=3&v=1"))
    page.reload()
    assert (record(page), seats(page)) == (before, ["3", "X"])
