"""The trial round, by mouse, touch and keyboard, and how it is stored."""

import json

import pytest
from playwright.sync_api import expect

from tests.frontend.picture.reader import cell, lit, press, text
from ttt import crossword
from ttt.locale import using_language
from ttt.widgets import ClassicBoard, Crossword, Progress, TrialRound, Walkthrough

SAVED_ROUND = "ttt:progress:book::work:trial-round"


def play_and_name(page, *turns):
    """Each turn is a move and the block named for it, as in "E3 C"."""
    for move, block in map(str.split, turns):
        cell(page, move).click(force=True)
        page.locator(f"[data-block={block}]").click(force=True)


def saved(record, named):
    return {SAVED_ROUND: json.dumps({"record": record, "named": named, "v": 1})}


def test_the_trial_round_shows_nothing_of_the_block_until_it_is_named(show):
    page = show(TrialRound())
    cell(page, "E3").hover()
    assert page.locator("[data-stroke], [data-block][data-tone]").count() == 0
    expect(cell(page, "E3")).to_have_accessible_name("E3, empty, allowed")
    cell(page, "E3").click()
    assert text(page, "caption").startswith("Where does E3 send O?")
    assert (lit(page), page.locator("[data-stroke]").count()) == ("", 0)
    assert "may go in" not in page.locator(".ttt").aria_snapshot()
    page.locator("[data-block=C]").click()
    assert (text(page, "feedback"), lit(page)) == ("Right! Cell 3 sends O to block C.", "C")


def test_a_wrong_block_is_marked_and_a_refused_move_costs_nothing(show):
    page = show(TrialRound())
    play_and_name(page, "E3 F")
    assert text(page, "feedback").startswith("Not quite. E3 is the top right cell of its block")
    expect(page.locator("[data-block=F]")).to_have_attribute("data-tone", "bad")
    assert (lit(page), page.locator("[data-stroke=arrow]").count()) == ("C", 1)
    cell(page, "A1").click()
    assert text(page, "feedback").startswith("Rule 2")
    assert (text(page, "caption"), text(page, "quiet")) == (
        "O to play, in block C.",
        "Right answers in all: 0 of 1.",
    )


def test_a_slip_restarts_the_run_and_five_in_a_row_stay_won(show):
    page = show(TrialRound())
    play_and_name(page, "E3 C", "C5 A", "E1 A")
    assert (
        text(page, "tally")
        == "Right answers in a row: 1. Can you get 5? Right answers in all: 2 of 3."
    )
    play_and_name(page, "A2 B", "B9 I", "I4 D", "D7 G", "G6 G")
    assert text(page, "tally") == (
        "5 in a row! You are ready for a real game. Right answers in all: 6 of 8."
    )
    page.locator("[data-action=restart]").click()
    assert (text(page, "tally"), lit(page)) == (
        "Right answers in a row: 0. Can you get 5?",
        "ABCDEFGHI",
    )


def test_a_move_that_points_at_a_closed_block_is_answered_with_free_choice(show):
    page = show(TrialRound(), stored=saved("E7 G5 E8 H5 E9", list("GEHEI")))
    free = page.get_by_role("button", name="Free choice")
    expect(free).to_be_hidden()
    cell(page, "I5").click()
    free.press("Enter")
    assert text(page, "feedback") == (
        "Right! Cell 5 points at block E, which is closed, so X has a free choice."
    )
    assert text(page, "quiet") == "Right answers in all: 6 of 6."
    expect(page.locator("[data-cell]:focus")).to_have_count(1)


def test_the_move_that_ends_the_game_sends_nowhere(show):
    record = "E3 C6 F3 C5 E7 G4 D9 I4 D1 A4 D5 E4 E5 B5 F1 A6"
    page = show(TrialRound(), stored=saved(record, ["A"] * 16))
    cell(page, "F2").click()
    assert text(page, "caption") == "X wins, with blocks D, E and F."
    cell(page, "B1").click()
    assert text(page, "feedback").startswith("Rule 5")


def test_the_trial_round_is_played_by_keyboard_alone(show):
    page = show(TrialRound())
    press(page, "Tab", "ArrowUp", "Enter")
    assert text(page, "caption").startswith("Where does E2 send O?")
    expect(page.locator(":focus")).to_have_accessible_name("Block E")
    press(page, "ArrowUp", "Enter")
    assert text(page, "feedback") == "Right! Cell 2 sends O to block B."
    expect(page.locator(":focus")).to_have_accessible_name("B5, empty, allowed")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_on_a_phone_the_trial_board_stays_put_and_the_reason_is_in_sight(show, language):
    with using_language(language):
        page = show(TrialRound(), lang=language, width=360, touch=True)
    places = set()
    for name in ("E3", "F5"):
        cell(page, name).tap()
        places.add(page.locator(".ttt-figure").evaluate("figure => figure.offsetTop"))
    assert (len(places), lit(page)) == (1, "C")
    expect(page.locator(".ttt-feedback[data-tone=bad]")).to_be_in_viewport(ratio=1)


def test_a_round_outlasts_a_reload_and_goes_on_in_another_tab(show):
    page = show(TrialRound())
    other = page.context.new_page()
    other.goto(page.url)
    play_and_name(page, "E3 C")
    expect(other.locator(".ttt-caption")).to_have_text("O to play, in block C.")
    play_and_name(other, "C5 E")
    expect(page.locator(".ttt-tally")).to_contain_text("2 of 2")
    page.reload()
    assert (lit(page), text(page, "quiet")) == ("E", "Right answers in all: 2 of 2.")


def test_the_next_learner_finds_every_board_fresh_and_the_first_gets_their_work_back(show):
    sample = Crossword(crossword.sample("first"))
    page = show(TrialRound(), sample, Walkthrough("E3"), ClassicBoard(), Progress("first-game"))
    trial, grid, walkthrough, classic, progress = page.locator("[data-widget]").all()
    play_and_name(trial, "E3 C")
    grid.get_by_role("textbox").press_sequentially("st")
    walkthrough.locator("[data-action=next]").click()
    cell(classic, "5").click()
    progress.locator("summary").click()
    progress.get_by_role("button", name="Someone new").click()
    progress.locator("[name=new-learner]").fill("Ann")
    press(page, "Enter")
    assert (lit(trial), text(walkthrough, "quiet")) == ("ABCDEFGHI", "Step 1 of 4")
    expect(grid.locator("[data-square=B1]")).to_have_text("")
    expect(classic).to_have_attribute("data-record", "")
    progress.get_by_role("button", name="Guest").click()
    assert (lit(trial), text(trial, "quiet")) == ("C", "Right answers in all: 1 of 1.")
    expect(grid.locator("[data-square=B1]")).to_have_text("T")


def test_a_round_of_version_1_opens_at_its_question(show, stored_sample):
    page = show(TrialRound(), stored=stored_sample("trial-round-1"))
    assert text(page, "caption").startswith("Where does E1 send O?")
    assert text(page, "quiet") == "Right answers in all: 1 of 2."


def test_a_damaged_round_gives_a_fresh_one(show):
    page = show(TrialRound(), stored=saved("E3 A1", ["C"]))
    assert text(page, "caption") == "X starts, in any cell."


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("ru", True)])
def test_it_passes_axe_before_and_after_an_answer(show, axe, language, dark):
    with using_language(language):
        page = show(TrialRound(), lang=language, dark=dark, width=360)
    cell(page, "E3").click()
    axe(page)
    page.locator("[data-block=F]").click()
    axe(page)
