"""The board, as a reader meets it."""

import pytest
from playwright.sync_api import expect

from tests.frontend.picture.reader import cell
from tests.frontend.play.ladder import chosen
from ttt.widgets import Board, Play, Projector

A_IS_WON = "A2 B1 A3 C1 A1"
WIN_IN_ONE = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
# Taps to the right of a cell's centre. It sets the tap's time, so a slow machine does no harm.
TAP = """(cell, [milliseconds, drift]) => {
    const {x, y, width, height} = cell.getBoundingClientRect();
    const at = {clientX: x + width / 2 + drift, clientY: y + height / 2};
    const target = document.elementFromPoint(at.clientX, at.clientY);
    for (const type of ["pointerdown", "click"]) {
        const event = new PointerEvent(type, {...at, bubbles: true, pointerType: "touch"});
        target.dispatchEvent(Object.defineProperty(event, "timeStamp", {value: milliseconds}));
    }
}"""


def press(page, action):
    page.locator(f'[data-action="{action}"]').click()


def record(page):
    return page.locator("[data-record]").get_attribute("data-record")


def said(page):
    return page.locator(".ttt-side > .ttt-feedback")


@pytest.mark.motion
def test_a_move_is_drawn_and_announced_with_where_it_sends(show):
    page = show(Board())
    cell(page, "E3").click()
    assert record(page) == "E3"
    expect(cell(page, "E3")).to_have_attribute("data-mark", "X")
    expect(said(page)).to_have_text("X played E3. Cell 3 sends O to block C.")
    expect(page.locator("[data-frame][data-open]")).to_have_attribute("data-frame", "C")


def test_a_refused_move_costs_nothing_and_is_explained_by_its_rule(show):
    page = show(Board(A_IS_WON))
    for name, reason in (("B1", "already taken"), ("A5", "Rule 4")):
        cell(page, name).click()
        expect(said(page)).to_contain_text(reason)
        assert record(page) == A_IS_WON
    cell(page, "D1").click()
    expect(cell(page, "D1")).to_have_attribute("data-mark", "O")


def test_a_refusal_leaves_the_screen_with_its_position(show):
    page = show(Board("E3 C5"))
    cell(page, "A1").click()
    expect(page.locator('[data-stroke="arrow"]')).to_have_count(1)
    press(page, "undo")
    expect(page.locator("[data-tone]")).to_have_count(0)
    expect(said(page)).not_to_contain_text("Rule")


def test_the_winning_line_is_struck_through_on_the_board_and_the_scoreboard(show):
    page = show(Board(WIN_IN_ONE))
    cell(page, "E5").click()
    expect(page.locator('[data-stroke="X"][data-joins="blocks"]')).to_have_count(2)
    expect(page.locator(".ttt-status")).to_have_text("X wins, with blocks C, E and G.")
    cell(page, "B1").click()
    expect(said(page)).to_contain_text("Rule 5")


def test_pointing_at_a_cell_previews_where_it_sends(show):
    page = show(Board())
    cell(page, "E7").hover()
    expect(page.locator("[data-frame][data-tone]")).to_have_attribute("data-frame", "G")
    assert record(page) == ""


def test_one_tap_makes_a_move(show):
    page = show(Board(), width=360, touch=True)
    for name in ("E5", "E6", "F1"):
        cell(page, name).tap()
    assert record(page) == "E5 E6 F1"


@pytest.mark.parametrize("kind", [Board, Play, Projector])
def test_a_slow_double_tap_that_drifts_makes_one_move_and_is_not_refused(show, kind):
    page = show(kind(), width=360, touch=True)
    for milliseconds, drift in ((0, 0), (600, 0), (800, 23)):
        cell(page, "E5").evaluate(TAP, [milliseconds, drift])
    expect(said(page)).to_contain_text("X played E5.")
    assert record(page) == "E5"


def test_a_swipe_that_starts_on_the_board_scrolls_the_page(show):
    page = show(Board(), "<p style='height: 2000px'></p>", width=360, touch=True)
    fingers = page.context.new_cdp_session(page)
    for kind, y in [("touchStart", 350), *(("touchMove", y) for y in range(330, 150, -20))]:
        fingers.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 180, "y": y}]}
        )
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("scrollY > 100")
    assert record(page) == ""


def test_the_board_is_one_tab_stop_and_is_played_with_arrows(show):
    page = show(Board())
    for key in ("Tab", "ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name("E3 sends O to block C.")
    expect(page.locator("[data-frame][data-tone]")).to_have_attribute("data-frame", "C")
    page.keyboard.press("Enter")
    assert record(page) == "E3"
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_attribute("data-action", "rules")


def test_undo_redo_restart_and_the_move_list_step_through_the_game(show):
    page = show(Board("E3"))
    cell(page, "C5").click()
    cell(page, "E1").click()
    for action, expected in (("undo", "E3 C5"), ("redo", "E3 C5 E1"), ("restart", "E3")):
        press(page, action)
        assert record(page) == expected
    page.locator("summary").click()
    page.get_by_role("button", name="2. C5").click()
    page.keyboard.press("ArrowRight")
    assert record(page) == "E3 C5 E1"


def test_a_control_appears_when_it_can_be_used_and_then_keeps_its_place_and_the_focus(show):
    page = show(Board(), width=360)
    shown = page.locator("button:visible, summary:visible")
    expect(shown).to_have_text(["Rules"])
    before = cell(page, "E3").bounding_box()
    cell(page, "E3").click()
    expect(shown).to_have_text(["Rules", "Undo", "Restart", "Moves and record"])
    page.get_by_role("button", name="Undo").press("Enter")
    expect(shown).to_have_text(["Rules", "Undo", "Restart", "Redo", "Moves and record"])
    expect(page.locator(":focus")).to_have_text("Undo")
    assert cell(page, "E3").bounding_box() == before


def test_a_pasted_record_opens_and_a_bad_one_loses_nothing(show):
    page = show(Projector())
    page.locator("summary").click()
    for text in ("1. е3, с5", "E3 D5"):
        page.locator("textarea").fill(text)
        press(page, "open-record")
        assert record(page) == "E3 C5"
    expect(page.locator(".ttt-record .ttt-feedback")).to_contain_text("Move 2 (“D5”")
    page.reload()
    assert record(page) == "E3 C5"


def test_a_reload_does_not_lose_the_game(show):
    page = show(Board("E3"))
    cell(page, "C5").click()
    page.reload()
    assert record(page) == "E3 C5"


def test_links_and_saved_games_of_version_1_open_whole(show, stored_sample):
    for link, game in stored_sample("game-links-1").items():
        assert record(show(Play(), hash=link)) == game
    page = show(Play(), stored=stored_sample("saved-game-1"))
    assert record(page) == "E3 C5"
    press(page, "redo")
    assert record(page) == "E3 C5 E1"
    page = show(Play(), hash="#moves=E3-C5&v=1", stored=stored_sample("saved-game-1"))
    press(page, "redo")
    assert record(page) == "E3 C5 E1"
    page = show(Play(), stored=stored_sample("learner-games-1"))
    assert record(page) == "I9"
    press(page, "previous-game")
    assert (record(page), chosen(page, "opponent").input_value()) == ("E3 C5", "3")


def test_without_scripts_it_is_a_correct_picture_and_claims_no_more(show):
    page = show(Board(A_IS_WON), scripts=False)
    expect(page.locator("[data-cell][data-mark]")).to_have_count(5)
    expect(page.get_by_role("img", name="Blocks that X has won: A.").first).to_be_visible()
    expect(page.locator("[data-record]")).to_have_count(0)


def test_a_caption_stays_text(show):
    page = show(Board(caption="<b>'&amp;\"</b>"))
    expect(page.locator(".ttt-caption")).to_have_text("<b>'&amp;\"</b>")


@pytest.mark.parametrize("dark", [False, True])
def test_it_fits_a_phone_and_is_accessible_in_both_themes(show, axe, dark):
    page = show(Board(WIN_IN_ONE), width=360, dark=dark)
    page.locator("summary").click()
    cell(page, "A1").click()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert cell(page, "E5").bounding_box()["width"] >= 32
    pen = "rgb(127, 176, 255)" if dark else "rgb(26, 86, 196)"
    expect(cell(page, "E4").locator("path")).to_have_css("stroke", pen)
    page.emulate_media(media="print")
    expect(cell(page, "E4").locator("path")).to_have_css("stroke", "rgb(26, 86, 196)")


def test_a_refused_move_leaves_the_outline_on_the_cell_to_play(show):
    page = show(Board("E7 G5 E8 H5 E9", point="I5"))
    page.locator("[data-cell=E9]").click()
    expect(page.locator("[data-cell=E9]")).to_have_attribute("data-tone", "bad")
    expect(page.locator("[data-cell=I5]")).to_have_attribute("data-tone", "focus")


def test_undo_stops_at_the_position_that_a_caption_asks_about(show):
    page = show(Board("C3 C5", caption="Which move helps O less?"))
    undo = page.locator("[data-action=undo]")
    expect(undo).to_be_hidden()
    page.locator("[data-cell=E7]").click()
    undo.click()
    expect(undo).to_be_disabled()
    expect(page.locator("[data-record]")).to_have_attribute("data-record", "C3 C5")
