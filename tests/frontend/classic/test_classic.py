"""The classic boards, played as a reader would play them."""

import random

import pytest
from playwright.sync_api import expect

from ttt.classic import Game, prove, strategy_o, strategy_x
from ttt.locale import using_language
from ttt.widgets import (
    BeatStrategy,
    ClassicBoard,
    Comparison,
    FollowStrategy,
    ProofBoard,
    SymmetryBoard,
)

pytestmark = pytest.mark.motion

PROOF_X, PROOF_O = prove(strategy_x, "X"), prove(strategy_o, "O")
FIRST_CHOICE = "Math.random = () => 0"


def play(board, record):
    for cell in record.split():
        board.locator(f'[data-cell="{cell}"]').click()


def press(board, action, times=1):
    for _ in range(times):
        board.locator(f'[data-action="{action}"]').click()


def said(board):
    return board.locator(".ttt-feedback")


def record_of(board):
    return board.get_attribute("data-record")


def test_free_play_strikes_the_winning_three_through_and_can_be_replayed(show):
    board = show(ClassicBoard()).locator("[data-record]")
    expect(board.locator(".ttt-controls button:visible")).to_have_count(0)
    play(board, "9 9")
    expect(said(board)).to_have_text("Cell 9 is already taken.")
    play(board, "2 6 5 3")
    expect(board.locator(".ttt-status")).to_have_text("X wins, with cells 3, 6 and 9.")
    expect(board.locator('[data-stroke="X"]')).to_have_count(1)
    play(board, "1")
    expect(said(board)).to_contain_text("The game is over.")
    press(board, "undo", 2)
    expect(board.locator("[data-stroke]")).to_have_count(0)
    press(board, "redo")
    assert record_of(board) == "9 2 6 5"
    press(board, "restart")
    assert record_of(board) == ""


def test_the_strategy_names_its_clause_at_each_move_and_punishes_a_slip(show):
    page = show(BeatStrategy(strategy_x, "X"), before=FIRST_CHOICE)
    board = page.locator("[data-record]")
    expect(said(board)).to_contain_text("X takes cell 5, following the clause “Centre”")
    play(board, "6")
    expect(said(board)).to_contain_text("X takes cell 1, following the clause “Far corner”")
    play(board, "9")
    expect(said(board)).to_contain_text("“Defend”")
    expect(said(board)).to_contain_text("A fork! X threatens to win in cells 2 and 7")
    play(board, "2")
    expect(said(board)).to_contain_text("“Win”")
    expect(said(board)).to_contain_text("still unbeaten")
    press(board, "undo")
    assert record_of(board) == "5 6 1 9 3"


def test_a_flawed_strategy_can_be_beaten(show):
    flawed = BeatStrategy(lambda game: game.legal_moves()[0], "O")
    board = show(flawed).locator("[data-record]")
    play(board, "7 8 9")
    expect(said(board)).to_contain_text("You have beaten the strategy!")


def test_a_reader_who_departs_from_the_strategy_is_told_and_loses_no_turn(show):
    page = show(FollowStrategy(strategy_o, "O"), before=FIRST_CHOICE)
    board = page.locator("[data-record]")
    play(board, "9")
    expect(said(board)).to_contain_text("The strategy does not choose cell 9.")
    expect(said(board)).to_contain_text("So take cell 5.")
    assert record_of(board) == "1"
    chance = random.Random(1)
    while not (game := Game.from_record(record_of(board))).result:
        play(board, str(chance.choice(strategy_o(game))))
    expect(said(board)).to_contain_text("You followed the strategy all the way to the end.")
    expect(board.locator("[data-tone=bad]")).to_have_count(0)


def test_turning_and_flipping_sorts_eight_replies_into_two_groups(show):
    board = show(SymmetryBoard("5")).locator("[data-live]")
    press(board, "flip")
    expect(said(board)).to_contain_text("the O is now in cell 3.")
    press(board, "turn", 2)
    expect(said(board)).to_contain_text("You have found all the twins in this group.")
    play(board, "2")
    press(board, "turn", 3)
    expect(said(board)).to_contain_text("All 8 moves are sorted, and there are just 2 groups.")
    groups = [" ".join(g.split()) for g in board.locator(".ttt-group:visible").all_inner_texts()]
    assert groups == ["Group 1 O 1 O 3 O 9 O 7", "Group 2 O 2 O 6 O 8 O 4"]


def test_a_case_closed_in_any_view_is_ticked_in_the_whole_proof_and_stays_so(show):
    page = show(ProofBoard(PROOF_X, "5 8"), ProofBoard(PROOF_X))
    diagram, whole = page.locator("[data-record]").all()
    play(diagram, "3 7 9")
    expect(said(diagram)).to_contain_text("A fork! X threatens to win in cells 1 and 6")
    expect(diagram.locator('.ttt-figure [data-stroke="threat-X"]')).to_have_count(2)
    play(diagram, "1 6")
    expect(diagram.locator(".ttt-status")).to_have_text("X wins, with cells 3, 6 and 9.")
    page.reload()
    expect(whole.locator(".ttt-case-progress")).to_have_text("Cases closed: 1 of 4.")
    expect(whole.locator("[data-closed]")).to_contain_text("O 2 (or 4, 6, 8)")


def test_a_mirrored_move_points_at_its_own_case_and_goes_on_in_its_own_view(show):
    board = show(ProofBoard(PROOF_X)).locator("[data-record]")
    play(board, "5 3 7 8")
    expect(board.locator("[aria-current]")).to_contain_text("O 6 (or 8)")
    press(board, "next")
    assert record_of(board) == "5 3 7 8 1"
    expect(board.locator("[aria-current]")).to_have_attribute("data-closed", "")


def test_a_case_keeps_its_ending_and_its_text_back_until_it_is_closed(show):
    page = show(ProofBoard(PROOF_X, "5 2"))
    board, row = page.locator("[data-record]"), page.locator(".ttt-case")
    press(board, "next", 2)
    expect(row).to_have_text("X 7 (or 9) Not closed yet", use_inner_text=True)
    expect(row.locator("svg")).to_be_hidden()
    expect(page.locator("[data-moved]")).to_have_count(0)
    press(board, "next")
    expect(row).to_contain_text("O 3, X 1 X has a fork and wins.", use_inner_text=True)
    expect(board).to_have_attribute("data-moved", "")


def test_a_win_that_the_opponent_gave_away_closes_no_case(show):
    board = show(ProofBoard(PROOF_X, "5 2")).locator("[data-record]")
    play(board, "7 1 3")
    expect(board.locator(".ttt-status")).to_contain_text("X wins")
    expect(board.locator("[data-closed]")).to_have_count(0)


def test_a_tick_stored_by_the_first_release_is_still_read(show, stored_sample):
    page = show(ProofBoard(PROOF_X), stored=stored_sample("proof-tick-1"))
    expect(page.locator(".ttt-case-progress")).to_have_text("Cases closed: 1 of 4.")


def test_one_key_pressed_again_and_again_goes_through_the_whole_proof(show):
    page = show(ProofBoard(PROOF_O))
    page.locator('[data-action="next"]').focus()
    for _ in range(60):
        page.keyboard.press("Enter")
    expect(page.locator(".ttt-case-progress")).to_contain_text("All the cases are closed")
    expect(page.locator(".ttt-case:not([data-closed])")).to_have_count(0)


def test_a_case_chosen_by_keyboard_is_played_by_keyboard_in_view_on_a_phone(show):
    page = show(ProofBoard(PROOF_O), width=360)
    page.get_by_role("button", name="X 7 (or 9) Not closed yet").last.press("Enter")
    board = page.locator("[data-record]")
    assert record_of(board) == "2 5 7"
    expect(board.locator(".ttt-figure")).to_be_in_viewport(ratio=1)
    expect(said(board)).to_be_in_viewport()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(said(board)).to_contain_text(
        "never make a fork, and O cannot lose. This case is closed."
    )
    expect(page.get_by_role("button", name="X 7 (or 9), O 3")).to_contain_text("Closed")


def test_without_scripts_a_case_still_shows_how_it_ends(show):
    page = show(ProofBoard(PROOF_X, "5 2"), scripts=False)
    expect(page.locator(".ttt-case")).to_have_text("X 7 (or 9), O 3, X 1 X has a fork and wins.")
    expect(page.locator('.ttt-case [data-stroke="threat-X"]')).to_have_count(2)


@pytest.mark.parametrize(("lang", "dark", "width"), [("en", False, 1280), ("ru", True, 360)])
def test_every_classic_board_is_accessible_before_and_after_play(show, axe, lang, dark, width):
    with using_language(lang):
        boards = ClassicBoard(), BeatStrategy(strategy_x, "X"), FollowStrategy(strategy_x, "X")
        boards += ProofBoard(PROOF_O, "5 1 2"), SymmetryBoard("")
        page = show(*boards, Comparison(), lang=lang, dark=dark, width=width)
    expect(page.locator("[data-live]")).to_have_count(6)
    axe(page)
    for board in page.locator("[data-live]").all()[:5]:
        play(board, "8 3 7")
    page.locator("summary").click()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == width
