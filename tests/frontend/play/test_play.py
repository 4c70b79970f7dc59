"""The opponent and the coach, as a reader meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.frontend.play.ladder import choose, chosen
from ttt.locale import using_language
from ttt.ultimate import Game, solve
from ttt.widgets import Play

WIN_IN_ONE = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
ALL_LOSE = "I6 F9 I4 D9 I5 E9 D4 D1 A6 F7 G6 F8 H6 C9 D6 B9 D5 E8 H5 E7 G5 C7 G4 B7 A5 B8 H2 C8 H3"
# O wins with C3. C5 takes a block, but gives X a free choice and the game.
PUZZLE = (
    "B1 A9 I6 F5 E6 F8 H5 E9 I5 E5 E3 C4 D7 G8 H1 A8 H7 G2 B9 I4 D9 I1 A3 C6 F4 D5 E7 G5 E1 A7"
    " B2 B7 E4 D6 F7 I7 C8 H2 B3"
)
ONLY_B9_WINS = (
    "F9 I8 H1 A3 C7 G4 D3 C2 B1 A4 D2 B5 E4 D5 E7 G7 G5 E5 E1 A5 I9 I2 B4 D6 F7 G1 A1 A6 F8 H2"
)
# Notes each order to the worker. While `holding`, the worker's answers wait in `held`.
WATCH_WORKER = """window.orders = []; window.held = []; window.holding = true;
window.Worker = class extends Worker {
    postMessage(order) { orders.push(order); super.postMessage(order); }
    set onmessage(hear) {
        super.onmessage = event => holding ? held.push(() => hear(event)) : hear(event);
    }
};"""
NO_WORKERS = {
    "missing": {"before": "delete window.Worker"},
    "throwing": {"before": "window.Worker = class { constructor() { throw new Error('no'); } }"},
}


def link(record, more=""):
    return f"#moves={record.replace(' ', '-')}{more}"


def expect_address(page, ending):
    expect(page).to_have_url(re.compile(f"{re.escape(ending)}$"))


def board(page):
    return page.locator("[data-record]")


def record(page):
    return board(page).get_attribute("data-record")


def expect_record(page, pattern):
    expect(board(page)).to_have_attribute("data-record", re.compile(f"^{pattern}$"))


def play(page, move):
    board(page).locator(f"[data-cell={move}]").click()


def control(page, action):
    return page.locator(f"[data-action={action}]")


def said(page):
    return page.locator(".ttt-side > .ttt-feedback")


def seats(page):
    return [chosen(page, name).input_value() for name in ("opponent", "side")]


def turning_points(page):
    control(page, "review").click()
    expect(page.locator(".ttt-graph")).to_be_visible(timeout=60_000)
    return page.locator(".ttt-turning-points > div")


def test_a_link_without_a_computer_opens_for_two_players(show):
    page = show(Play(), hash=link("E3 C5"))
    play(page, "E1")
    play(page, "A1")
    assert (record(page), seats(page)[0]) == ("E3 C5 E1 A1", "")


def open_link(page, address):
    page.evaluate("address => { location.hash = address; }", address)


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


def test_a_hint_has_a_reason_and_tells_a_proof_from_an_estimate(show):
    page = show(Play())
    for game, words in (
        (WIN_IN_ONE, r"^Try E5\.\sE5 wins the game\.$"),
        (PUZZLE, r"^Try C3\.\sC3 sends X to block C\..* Tip 2: .*\sProved: .* O wins\.$"),
        (ONLY_B9_WINS, r"^Try B9\.\s.*That breaks tip 2.*\sProved: .* X wins\.$"),
        (ALL_LOSE, r"no move can save this.*\sProved: .* X wins\.$"),
        ("E3 C5", r"^Try E\d\.\s.*\sEstimate: X’s chances are about \d+%\.$"),
    ):
        open_link(page, link(game))
        expect_record(page, game)
        control(page, "hint").click()
        expect(said(page)).to_have_text(re.compile(words))
        move = said(page).inner_text()[4:6]
        expect(page.locator("[data-cell][data-tone=good]")).to_have_attribute("data-cell", move)
        assert record(page) == game


def test_on_the_tips_page_each_hint_speaks_of_the_tip_being_taught(site, page):
    page.goto(f"{site.as_uri()}/tips.html")
    boards = page.locator("[data-widget=play]").all()
    for shown, words in zip(boards, ("Tip 1", "Tip 2", "Tip 3", "Tip 4", "tip 3"), strict=True):
        shown.dispatch_event("ttt:reveal")
        control(shown, "hint").click()
        expect(said(shown)).to_contain_text(words)


def test_a_hint_that_comes_after_a_move_is_dropped(show):
    page = show(Play(WIN_IN_ONE), before=WATCH_WORKER)
    control(page, "hint").click()
    page.wait_for_function("held.length === 1")
    play(page, "B1")
    page.evaluate("held.pop()()")
    expect(said(page)).to_contain_text("X played B1.")
    expect(page.locator("[data-tone=good]")).to_have_count(0)


@pytest.mark.motion
def test_a_lost_puzzle_is_reviewed_from_its_start_and_won_at_the_second_try(show):
    page = show(Play(PUZZLE, computer="X", level=4, puzzle=True))
    expect(chosen(page, "opponent")).to_have_count(0)
    for action in ("undo", "review"):
        expect(control(page, action)).to_be_hidden()
    play(page, "C5")
    expect(page.locator(".ttt-status")).to_contain_text("The Dragon wins")
    expect(said(page)).not_to_contain_text("wins")

    point = turning_points(page)
    expect(point).to_have_count(1)
    for words in (
        "Move 40: O played C5. C3 was better.",
        "Tip 2",
        "After C5. Proved: with best play, X wins.",
        "After C3. Proved: with best play, O wins.",
    ):
        expect(point).to_contain_text(words)
    page.get_by_role("slider").press("Home")
    assert record(page) == PUZZLE
    control(page, "try-again").click()
    assert record(page) == PUZZLE
    play(page, "C3")
    expect_record(page, rf"{PUZZLE} C3 C\d")
    play(page, solve(Game.from_record(record(page))).best_line[0])
    expect(page.locator(".ttt-status")).to_contain_text("O wins")


def test_a_game_that_no_move_could_save_still_has_a_turning_point(show):
    lost = Game.from_record(ALL_LOSE)
    page = show(Play(lost, computer="X", level=4, puzzle=True))
    play(page, lost.legal_moves()[0])
    expect(page.locator(".ttt-status")).to_contain_text("The Dragon wins")
    expect(turning_points(page)).to_contain_text("The coach finds no better move here.")


def test_a_pasted_game_is_reviewed_for_both_sides_and_the_review_fits_a_phone(show, axe):
    page = show(Play(), hash=link("", "&computer=O"), width=360)
    page.locator("summary").click()
    page.locator("textarea").fill(f"{WIN_IN_ONE} E5".lower().replace(" ", ", "))
    control(page, "open-record").click()
    points = turning_points(page)
    assert 1 <= points.count() <= 3
    expect(points.filter(has_text=": O played").first).to_be_visible()
    bars = page.locator(".ttt-graph-bar")
    expect(bars).to_have_count(24)
    expect(bars.first).not_to_have_attribute("data-proved", "")
    expect(bars.nth(22)).to_have_attribute("data-proved", "")
    expect(bars.nth(22)).to_have_attribute("data-leader", "X")

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)
    page.emulate_media(color_scheme="dark")
    axe(page, only=["color-contrast"])

    page.get_by_role("slider").scroll_into_view_if_needed()
    page.add_style_tag(content="* { overflow-anchor: none }")  # Safari has no scroll anchoring
    before = page.get_by_role("slider").bounding_box()["y"]
    page.get_by_role("slider").fill("3")
    assert page.get_by_role("slider").bounding_box()["y"] == pytest.approx(before, abs=1)
    assert record(page) == "C3 C5 E4"
    position = page.locator(".ttt-review-figure > svg")
    expect(position.locator("[data-cell][data-mark]")).to_have_count(3)
    for part in (position, page.get_by_role("slider")):
        expect(part).to_be_in_viewport(ratio=0.9999)  # rounding
    choose(page, opponent="1")
    page.get_by_role("slider").fill("4")
    expect(control(page, "resume")).to_be_visible()  # looking back must not lose the game
    control(page, "restart").click()
    expect(page.locator(".ttt-review")).to_be_hidden()


def test_on_a_phone_the_hinted_cell_comes_into_view_and_the_words_are_russian(show, axe):
    with using_language("ru"):
        widget = Play(PUZZLE, computer="X")
    page = show(widget, "<p>…</p>" * 20, lang="ru", width=360, height=480)
    control(page, "hint").click()
    expect(said(page)).to_contain_text("Попробуй C3.")
    expect(board(page).locator("[data-cell=C3]")).to_be_in_viewport(ratio=0.9999)  # rounding
    axe(page)
