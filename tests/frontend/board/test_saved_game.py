"""The reader's game is theirs: nothing but their own move replaces it, and it can be had back."""

import json

from playwright.sync_api import expect

from tests.frontend.play.game_page import PUZZLE, control, expect_address, expect_record, open_link
from tests.frontend.play.ladder import choose, chosen
from ttt.ultimate import Game
from ttt.widgets import Board, Play, Projector

MINE = "A2 B3 C4"
WON = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7 E5"


def play(page, moves):
    for move in moves.split():
        page.locator(f"[data-record] [data-cell={move}]").click()


def come_back(page):
    page.goto(page.url.partition("#")[0])


def paste(page, text):
    page.locator("details").evaluate("tools => { tools.open = true; }")
    page.locator("textarea").fill(text)
    control(page, "open-record").click()


def test_a_link_replaces_the_saved_game_only_at_the_readers_move_and_it_can_be_had_back(show, axe):
    page = show(Play(), width=360)
    play(page, MINE)
    expect(control(page, "my-game")).to_be_hidden()
    open_link(page, "#moves=E5&computer=O&level=3")
    expect_record(page, r"E5 E\d")
    choose(page, opponent="1")
    control(page, "restart").click()
    axe(page)
    control(page, "my-game").click()
    expect_record(page, MINE)
    expect(chosen(page, "opponent")).to_have_value("")
    come_back(page)
    expect_record(page, MINE)

    for link, move in (("E3", "C5"), ("I9", "I1")):
        open_link(page, f"#moves={link}")
        expect_record(page, link)
        play(page, move)
    come_back(page)
    expect_record(page, "I9 I1")
    for earlier in ("E3 C5", MINE):
        control(page, "previous-game").click()
        expect_record(page, earlier)
    expect(control(page, "previous-game")).to_be_disabled()
    play(page, "D1")
    come_back(page)
    expect_record(page, f"{MINE} D1")
    control(page, "previous-game").click()
    expect_record(page, "I9 I1")


def test_a_restart_keeps_the_game_before_but_a_move_taken_back_does_not(show):
    page = show(Play())
    play(page, "A2 B3 C9")
    control(page, "undo").click()
    play(page, "C4")
    expect(control(page, "previous-game")).to_be_hidden()
    control(page, "restart").click()
    play(page, "E5")
    control(page, "previous-game").click()
    expect_record(page, MINE)


def test_many_tries_in_a_shared_game_do_not_push_out_the_readers_own(show):
    page = show(Play())
    play(page, MINE)
    shared = "E7 G5 E8 H5 E9 I5"
    for move in Game(shared).legal_moves()[:12]:
        open_link(page, f"#moves={shared.replace(' ', '-')}")
        expect_record(page, shared)
        play(page, move)
        expect_address(page, f"{move}&v=1")
    for _ in range(10):
        control(page, "previous-game").press("Enter")
    expect_record(page, MINE)


def test_short_tries_do_not_push_out_the_long_game_that_they_branch_from(node, random_games):
    positions = random_games[0]
    own, start = positions[-1], positions[-20]
    tries = [
        after.play(reply).record
        for after in map(start.play, start.legal_moves())
        for reply in after.legal_moves()
    ]
    tries = [line for line in tries if not own.record.startswith(line)][:12]
    set_aside = """lines => lines
        .reduce((games, line) => withSetAside(games, {line, settings: {}}, {line: ""}), [])
        .map(({line}) => line)"""
    (kept,) = node(["board/earlier-games"], set_aside, [[own.record, *tries]])
    assert (len(tries), kept) == (12, [*reversed(tries[-9:]), own.record])


def test_a_typed_game_outlasts_a_move_a_new_opponent_and_a_reload(show):
    page = show(Play())
    page.locator("summary").click()
    page.locator("textarea").fill("e3, c5")
    play(page, "A2")
    choose(page, opponent="1")
    page.reload()
    expect(page.locator("textarea")).to_have_value("e3, c5")
    expect(page.locator(".ttt-record")).to_contain_text("not on the board yet")
    control(page, "open-record").click()
    play(page, "E1")
    expect(page.locator("textarea")).to_have_value("E3 C5 E1")


def test_copy_link_takes_the_typed_game_or_selects_what_is_wrong_with_it(show):
    page = show(Play())
    page.locator("summary").click()
    box, news = page.locator("textarea"), page.locator(".ttt-record .ttt-feedback")
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    for typed, wrong in (('E3\n[X "😀"] C5 a-1 A2', "a-1"), ("EE EA BB", "BB")):
        box.fill(typed)
        control(page, "copy-link").click()
        expect(news).to_contain_text("Move 3")
        expect(box).to_be_focused()
        assert (box.input_value(), box.evaluate(selected)) == (typed, wrong)
    box.fill("EE EA")
    control(page, "copy-link").click()
    expect(news).to_have_text("Copied.")
    assert box.evaluate(selected).endswith("#moves=E5-E1&v=1")


def test_a_pasted_game_is_for_two_players_has_no_old_tail_and_names_its_notation(show):
    page = show(Play(), hash="#moves=C3-C5-E4-D1-A4&computer=X&level=1")
    play(page, "D7")
    expect_record(page, r"C3 C5 E4 D1 A4 D7 G\d")
    paste(page, "NE/NE NE/C")
    expect(page.locator(".ttt-record .ttt-feedback")).to_contain_text("read as compass points")
    expect(chosen(page, "opponent")).to_have_value("")
    expect(page.locator(".ttt-moves > [translate=no]")).to_have_text(["1. C3", "2. C5"])
    expect_address(page, "#moves=C3-C5&v=1")
    page.reload()
    expect_record(page, "C3 C5")
    come_back(page)
    expect_record(page, r"C3 C5 E4 D1 A4 D7 G\d")


def test_a_review_loses_neither_the_saved_game_nor_a_second_try(show):
    page = show(Play())
    play(page, MINE)
    open_link(page, f"#moves={WON.replace(' ', '-')}&at=22&v=1.")
    expect_record(page, WON[:-3])
    page.evaluate("""() => {
        for (const action of ["hint", "review"])
            document.querySelector(`[data-action=${action}]`).click();
    }""")
    page.get_by_role("slider").fill("2")
    expect_record(page, "C3 C5")
    expect(page.locator(".ttt-side > .ttt-feedback")).to_be_empty()
    other_tab = page.context.new_page()
    other_tab.goto(page.url.partition("#")[0])
    expect_record(other_tab, MINE)
    other_tab.close()

    page.locator("[data-action=try-again]").first.click()
    game = Game(page.locator("[data-record]").get_attribute("data-record"))
    other = next(move for move in game.legal_moves() if not WON.startswith(game.play(move).record))
    play(page, other)
    control(page, "back-to-review").click()
    page.locator("[data-action=try-again]").first.click()
    control(page, "my-game").click()
    expect_record(page, game.play(other).record)


def test_a_second_tab_follows_the_game_and_leaves_the_computers_move_to_the_first(show):
    page = show(Play())
    other_tab = page.context.new_page()
    other_tab.add_init_script("window.Worker = class { constructor() { window.asked = true; } }")
    other_tab.goto(page.url)
    choose(page, opponent="1")
    play(page, "E3")
    expect_record(other_tab, r"E3 C\d")
    assert other_tab.evaluate("window.asked") is None


def test_the_saved_game_and_a_rule_board_belong_to_a_learner(show):
    page = show(Play(), Board("E3"))
    main, rule_board = page.locator("[data-record]").all()
    main.locator("[data-cell=A2]").click()
    rule_board.locator("[data-cell=C5]").click()
    expect_address(page, "#moves=A2&v=1")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    for name, records, address in (("Bo", ["", "E3"], ""), ("", ["A2", "E3 C5"], "A2")):
        learners = json.dumps({"current": name, "names": ["", "Bo"], "v": 1})
        other_tab.evaluate("value => localStorage.setItem('ttt:learners:book', value)", learners)
        expect_address(page, f"#moves={address}&v=1")
        expect(rule_board).to_have_attribute("data-record", records[1])
        page.reload()
        assert [board.get_attribute("data-record") for board in (main, rule_board)] == records


def test_a_long_move_list_leaves_the_board_on_a_small_projector(show):
    page = show(Projector(PUZZLE), width=1024, height=768)
    page.locator("summary").click()
    control(page, "full-screen").click()
    page.wait_for_function("document.fullscreenElement")
    control(page, "open-record").scroll_into_view_if_needed()
    picture = page.locator(".ttt-figure > svg")
    expect(picture).to_be_in_viewport(ratio=1)
    assert picture.bounding_box()["width"] > 650
