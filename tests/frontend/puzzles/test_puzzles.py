"""The puzzles page, as a learner uses it."""

import pytest
from playwright.sync_api import expect

from ttt.widgets import Learners, Puzzles

pytestmark = pytest.mark.motion

CARD = "[data-widget=puzzles]"


def play(page, *moves):
    for move in moves:
        page.locator(f"[data-cell={move}]").press("Enter")


def press(page, action):
    page.locator(f"{CARD} [data-action={action}]").last.press("Enter")


def offered(page):
    buttons = page.locator(f"{CARD} .ttt-side > .ttt-controls > button:visible")
    return buttons.evaluate_all("all => all.map(one => one.dataset.action)")


def on_show(page):
    return page.locator(CARD).get_attribute("data-puzzle")


def results(page):
    chips = page.locator("[data-action=reopen]")
    return chips.evaluate_all("all => all.map(one => one.dataset.standing)")


def test_a_wrong_move_is_answered_on_the_board_and_help_comes_only_after_a_try(show, axe):
    page = show(Puzzles(), hash="#puzzle=b8a556&v=1.", width=360, reduced_motion="reduce")
    feedback = page.locator(".ttt-side > .ttt-feedback")
    expect(page.locator(".ttt-caption")).to_contain_text("Win the game in 2 moves. Computed diff")
    play(page, "B1")
    expect(feedback).to_contain_text("Rule 2")
    assert (offered(page), results(page)) == (["next"], [])

    play(page, "F2")
    expect(feedback).to_contain_text("O answers B1, and now X cannot win with the next move.")
    expect(page.locator("[data-cell=B1]")).to_have_attribute("data-mark", "O")
    assert (offered(page), results(page)) == (["undo", "hint", "reveal"], ["missed"])
    press(page, "hint")
    expect(page.locator(".ttt-hints")).to_have_text("Aim for the line of blocks G, H and I.")
    axe(page)

    play(page, "F1", "I9")  # the stored solution ends with I3
    expect(feedback).to_contain_text("Solved!")
    expect(page.locator(".ttt-afterword")).to_contain_text("the quiet move. It will come back")
    assert page.locator("[data-action=go-to]").all_inner_texts() == ["Start", "F1", "A7", "I9"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)

    page.reload()  # knowing the answer is not solving it
    play(page, "F1")
    press(page, "reveal")
    expect(feedback).to_have_text("The solution: F1, A7, I3.")
    expect(page.locator("[data-action=next]")).to_be_focused()
    page.reload()
    play(page, "F1", "I3")
    assert results(page) == ["missed"]

    for hash in ("#puzzle=nothing", "#theme=pin"):
        page.goto(page.url.split("#")[0] + hash)
        expect(feedback).to_contain_text("This link names no puzzle or theme")


def test_stored_tries_open_and_belong_to_one_learner_in_every_tab(show, stored_sample):
    page = show(Puzzles(), Learners(), stored=stored_sample("puzzle-tries-1"))
    panel = page.locator(".ttt-puzzle-panel")
    expect(panel).to_contain_text("Your level: 4 of 100 Solved: 2 of 1040")
    assert (on_show(page), results(page)) == ("294d02", ["solved", "solved", "missed"])
    assert offered(page) == ["next"]
    other = page.context.new_page()
    other.goto(page.url + "#puzzle=6e0a8c")

    play(page, "F8")
    expect(page.locator("[data-cell=H3]")).to_have_attribute("data-mark", "X")
    play(page, "F9")
    expect(other.locator(".ttt-puzzle-panel")).to_contain_text("Solved: 3 of")
    play(other, "C5")
    expect(panel).to_contain_text("Your level: 7 of 100 Solved: 4 of")

    page.select_option("[name=theme]", "fork")
    assert page.url.endswith(f"#puzzle={on_show(page)}&theme=fork&v=1")
    skipped = on_show(page)
    assert skipped != "3f31cf"  # the easiest fork, which the chapter shows
    press(page, "next")
    assert (on_show(page) != skipped, page.url.endswith("&theme=fork&v=1")) == (True, True)
    press(page, "daily")
    expect(page.locator(".ttt-caption")).to_contain_text("The puzzle of the day.")

    page.locator(".ttt-who > summary").press("Enter")
    page.locator("[data-action=someone-new]").press("Enter")
    page.locator("[name=new-learner]").fill("Ann")
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("Your level: 1 of 100 Solved: 0 of")
