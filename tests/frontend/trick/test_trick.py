"""Playing against the trick, playing it, and breaking it."""

from playwright.sync_api import expect

from tests.frontend.play.game_page import control, expect_record, play, record, said
from ttt.ultimate import Game, trick
from ttt.widgets import Trick


def opened(show, widget):
    page = show(widget, width=360)
    page.clock.install()
    return page


def turn(page, move):
    """Make a move, let the computer answer, and give the game."""
    page.locator(f"[data-cell={move}]").dispatch_event("click")
    page.clock.run_for(600)
    return Game(record(page), rules=trick.RULES)


def test_o_loses_and_the_text_that_follows_waits_until_then(show):
    page, game = opened(show, Trick("O")), Game("E5", rules=trick.RULES)
    while not game.result:
        assert not page.locator("[data-moved]").count()
        game = turn(page, game.legal_moves()[-1])
    trick.require_followed(game)
    expect(said(page)).to_contain_text(f"X played {game.moves[-1]} and won.")
    expect(page.locator("[data-moved]")).to_have_count(1)
    control(page, "undo").click()
    expect_record(page, " ".join(game.moves[:-2]))


def test_x_is_told_each_step_and_may_make_no_other_move(show, axe):
    page, steps = opened(show, Trick("X")), set()
    game = turn(page, "E3")
    assert not game.moves
    expect(said(page)).to_contain_text("E3 sends O to block C. The trick needs a different move.")
    control(page, "hint").click()
    expect(page.locator("[data-cell=E5]")).to_have_attribute("data-tone", "focus")
    while not game.result:
        game = turn(page, trick.move(game))
        steps.add(said(page).inner_text()[:6])
        if len(game.moves) == 16:
            expect(said(page)).to_contain_text(f"block {game.forced_block}, so that is your target")
    assert {"Step 1", "Step 2", "Step 3"} <= steps
    expect(said(page)).to_contain_text("You have won.")
    page.clock.resume()
    axe(page)


def test_rule_4_breaks_the_trick_at_the_move_that_wins_e(show):
    page = opened(show, Trick("O", breakable=True))
    for move in ("E1", "E2", "E4", "E3", "E6"):
        turn(page, move)
    expect(said(page)).to_contain_text("Switch the house rule off.")
    page.get_by_role("checkbox").uncheck()
    expect_record(page, "E5 E1 A5 E2 B5 E4 D5 E3 C5")
    expect(said(page)).to_contain_text("At move 8, E3 won block E")
    expect(page.locator("[data-moved]")).to_have_count(1)
    control(page, "restart").click()
    for move in ("E1", "E2", "E3"):
        turn(page, move)
    play(page, "A1")
    expect(said(page)).to_contain_text(
        "this game stops here. Press Restart to try again. At move 6"
    )
    expect_record(page, trick.quickest_break().record)
