"""The puzzles page, as a learner uses it."""

import pytest
from playwright.sync_api import expect

from ttt import exercises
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


def test_a_wrong_move_is_answered_on_the_board_and_the_solution_comes_only_after_a_try(show, axe):
    page = show(Puzzles(), hash="#puzzle=b8a556&v=1.", width=360, reduced_motion="reduce")
    feedback = page.locator(".ttt-side > .ttt-feedback")
    expect(page.locator(".ttt-caption")).to_contain_text("Win the game in 2 moves. ★☆☆☆☆ Easy.")
    play(page, "B1")
    expect(feedback).to_contain_text("Rule 2")
    assert (offered(page), results(page)) == (["hint", "next"], [])

    play(page, "F2")
    expect(feedback).to_contain_text("O answers with B1, and now X cannot win with the next move.")
    expect(page.locator("[data-cell=B1]")).to_have_attribute("data-mark", "O")
    assert (offered(page), results(page)) == (["undo", "hint", "reveal"], ["missed"])
    press(page, "hint")
    expect(page.locator(".ttt-hints")).to_have_text(
        "You can win with the line of blocks G, H and I."
    )
    axe(page)

    play(page, "F1", "I9")  # the stored solution ends with I3
    expect(feedback).to_contain_text("Solved!")
    expect(page.locator(".ttt-afterword")).to_contain_text(
        "the quiet move. This puzzle will come back"
    )
    assert page.locator("[data-action=go-to]").all_inner_texts() == ["Start", "F1", "A7", "I9"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)

    page.reload()  # knowing the answer is not solving it
    play(page, "F1")
    press(page, "reveal")
    expect(feedback).to_have_text("Here is the solution, with both players’ moves: F1, A7, I3.")
    expect(page.locator("[data-action=next]")).to_be_focused()
    page.reload()
    play(page, "F1", "I3")
    assert results(page) == ["missed"]

    for hash in ("#puzzle=nothing", "#theme=pin"):
        page.goto(page.url.split("#")[0] + hash)
        expect(feedback).to_contain_text("does not have the puzzle or the theme")


def test_stored_tries_open_and_belong_to_one_learner_in_every_tab(show, stored_sample):
    page = show(Puzzles(), Learners(), stored=stored_sample("puzzle-tries-1"))
    panel, bar = page.locator(".ttt-puzzle-panel"), page.locator(".ttt-bar > span")
    expect(panel).to_contain_text("Your stars: ★☆☆☆☆ Solved: 2 of 1040")
    expect(bar).to_have_attribute("style", "width: 20%;")
    assert (on_show(page), results(page)) == ("294d02", ["solved", "solved", "missed"])
    assert offered(page) == ["hint", "next"]
    other = page.context.new_page()
    other.goto(page.url + "#puzzle=6e0a8c")

    play(page, "F8")
    expect(page.locator("[data-cell=H3]")).to_have_attribute("data-mark", "X")
    play(page, "F9")
    expect(other.locator(".ttt-puzzle-panel")).to_contain_text("Solved: 3 of")
    play(other, "C5")
    expect(panel).to_contain_text("Your stars: ★☆☆☆☆ Solved: 4 of")
    expect(bar).to_have_attribute("style", "width: 35%;")

    page.select_option("[name=theme]", "fork")
    assert page.url.endswith(f"#puzzle={on_show(page)}&theme=fork&v=1")
    skipped = on_show(page)
    assert skipped != "3f31cf"  # the easiest fork, which the chapter shows
    press(page, "next")
    assert (on_show(page) != skipped, page.url.endswith("&theme=fork&v=1")) == (True, True)
    press(page, "daily")
    expect(page.locator(".ttt-caption")).to_contain_text("This is the puzzle of the day.")

    page.locator(".ttt-who > summary").press("Enter")
    page.locator("[data-action=someone-new]").press("Enter")
    page.locator("[name=new-learner]").fill("Ann")
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("Your stars: ★☆☆☆☆ Solved: 0 of")
    expect(bar).to_have_attribute("style", "width: 5%;")


def test_only_a_puzzle_in_which_the_opponent_answers_offers_to_try_other_answers(show):
    page = show(Puzzles(), hash="#puzzle=7e60d4", reduced_motion="reduce")
    afterword = page.locator(".ttt-afterword")
    play(page, "C1")
    expect(afterword).to_have_text("In this puzzle: the last move.")
    page.evaluate("location.hash = '#puzzle=b8a556'")
    expect(page.locator(CARD)).to_have_attribute("data-puzzle", "b8a556")
    play(page, "F1", "I9")
    expect(afterword.get_by_role("link")).to_contain_text(
        "What if your opponent plays differently?"
    )


def test_no_block_is_lit_and_nobody_is_to_play_while_the_defence_is_drawn(show):
    page = show(Puzzles(), hash="#puzzle=dd0524", reduced_motion="reduce")
    status, lit = page.locator(".ttt-status"), page.locator("[data-block][data-open]")
    at_start = (status.inner_text(), lit.count())
    play(page, "E3")
    assert (status.inner_text(), lit.count()) == ("Try a different move.", 0)
    press(page, "undo")
    assert (status.inner_text(), lit.count()) == at_start


def test_a_new_puzzle_gives_a_hint_and_then_counts_as_missed(show):
    page = show(Puzzles(), hash="#puzzle=b8a556")
    press(page, "hint")
    expect(page.locator(".ttt-hints")).to_contain_text("G, H and I")
    assert (offered(page), results(page)) == (["hint", "next"], ["missed"])


def test_a_wrong_defence_is_played_out_a_move_at_a_time_and_the_saving_move_is_explained(show, axe):
    page = show(Puzzles(), hash="#puzzle=7a28b2", width=360)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    feedback, marks = (
        page.locator(".ttt-side > .ttt-feedback"),
        page.locator("[data-cell][data-mark]"),
    )
    expect(page.locator(".ttt-caption")).to_contain_text("stops X from winning within 3 moves.")
    at_start = marks.count()
    play(page, "H3", "A1")  # an illegal move cuts the first loss short
    page.clock.run_for(5000)
    expect(feedback).to_contain_text("Rule")
    assert marks.count() == at_start
    play(page, "H2")
    expect(page.locator(".ttt-status")).to_have_text("Watch how X wins.")
    for shown in range(1, 7):
        assert marks.count() == at_start + shown
        page.clock.run_for(1000)
    page.clock.resume()
    expect(page.locator(".ttt-status")).to_contain_text("C, F and I")
    press(page, "hint")
    expect(page.locator(".ttt-hints")).to_contain_text("aiming for block I")
    press(page, "undo")
    expect(page.locator("[data-cell=I1]")).not_to_have_attribute("data-mark", "X")

    play(page, "H8")
    expect(feedback).to_contain_text("Now O can get at least a draw")
    expect(page.locator(CARD)).to_have_attribute("data-puzzle-state", "solved")
    axe(page)
    page.reload()
    press(page, "reveal")
    expect(feedback).to_contain_text("The only move that saves the game is H8.")


def test_defending_has_its_own_stars_and_themes_and_leaves_the_wins_as_they_were(
    show, stored_sample
):
    page = show(Puzzles(), hash="#theme=defend", stored=stored_sample("puzzle-tries-1"))
    panel, bar = page.locator(".ttt-puzzle-panel"), page.locator(".ttt-bar > span")
    expect(page.locator("[data-action=defend]")).to_have_attribute("aria-pressed", "true")
    expect(panel).to_contain_text("Your stars for defending: ★☆☆☆☆ Solved: 0 of 330")
    assert on_show(page) == "29fa86"
    play(page, "C2")
    expect(bar).to_have_attribute("style", "width: 10%;")
    press(page, "defend")  # it is pressed already
    assert (on_show(page), results(page)) == ("29fa86", ["solved"])
    page.select_option("[name=theme]", "snatch")
    assert page.url.endswith("#puzzle=12a207&theme=snatch&v=1")

    press(page, "win")
    expect(panel).to_contain_text("Your stars: ★☆☆☆☆ Solved: 2 of 1040")
    expect(bar).to_have_attribute("style", "width: 20%;")
    assert (on_show(page), results(page)) == ("294d02", ["solved", "solved", "missed"])
    assert page.locator("option[value=snatch]").count() == 0


def test_every_twenty_points_of_difficulty_make_a_star(node):
    parts = node(["puzzles/stars"], "(points) => towardsNextStar(points)", [1, 10, 20, 21, 100])
    assert parts == pytest.approx([0.05, 0.5, 1, 0.05, 1])


def test_a_first_tap_does_not_tell_which_move_would_end_the_game(show):
    puzzle = next(one for one in exercises.puzzles() if one.within == 1)
    page = show(Puzzles(puzzle.id), width=360, touch=True, reduced_motion="reduce")
    cell = page.locator(f"[data-cell={puzzle.solution[0]}]")
    cell.tap()
    expect(page.locator(".ttt-tap-again")).to_have_text("Tap the same cell again to play there.")
    expect(cell).to_have_accessible_name(f"{puzzle.solution[0]}, empty, allowed")
