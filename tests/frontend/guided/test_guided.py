"""The front page's game, played as a beginner plays it."""

import re

import pytest
from playwright.sync_api import expect

from ttt.ultimate import Game, players
from ttt.widgets import GuidedGame

HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (action, time) => wait(action, Math.min(time ?? 0, 20));
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}"""


def game_on(page):
    return Game(page.locator("[data-record]").get_attribute("data-record"))


def move(page, cell):
    """Play a cell, and wait for the snail's answer if there is one."""
    after = game_on(page).play(cell)
    page.locator(f"[data-cell={cell}]").dispatch_event("click")
    answered = after.record if after.result else re.compile(f"^{after.record} ..$")
    expect(page.locator("[data-record]")).to_have_attribute("data-record", answered)


def rules_on_show(page):
    return page.locator("[data-rule]:visible").evaluate_all("all => all.map(p => +p.dataset.rule)")


@pytest.mark.parametrize(("edition", "size"), [("", (1366, 650)), ("ru/", (360, 640))])
def test_a_newcomer_meets_the_five_rules_wins_and_then_gets_continue(
    site, new_page, axe, edition, size
):
    page = new_page(width=size[0], height=size[1])
    page.add_init_script(HURRY)
    page.goto((site / f"{edition}index.html").as_uri())
    met = rules_on_show(page)
    while not (game := game_on(page)).result:
        move(page, players.greedy(game)[0])
        met += rules_on_show(page)
        expect(page.locator(".ttt-speech")).to_be_in_viewport(ratio=0.99)
    assert (game.result, met[:2], set(met)) == ("X", [1, 2], {1, 2, 3, 4, 5})
    expect(page.locator("[data-action=next-opponent]")).to_be_in_viewport(ratio=0.99)
    axe(page)

    page.locator("[data-action=next-opponent]").click()
    expect(page.locator("[data-widget=play]")).to_contain_text("Цыплёнок" if edition else "Chick")
    page.goto((site / f"{edition}index.html").as_uri())
    onward = page.locator("[data-action=continue]")
    expect(onward).to_contain_text("Продолжить" if edition else "Continue")
    expect(onward).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-cell=E5]")).to_be_hidden()
    expect(page.locator(".ttt-welcome a")).to_have_text(
        "Сыграть партию" if edition else "Play a game"
    )
    axe(page)
    page.locator("[data-action=first-game]").click()
    assert (game_on(page).record, rules_on_show(page)) == ("", [1])


def test_the_game_can_be_skipped(site, page):
    page.goto((site / "index.html").as_uri())
    page.locator("[data-action=skip]").click()
    expect(page.locator("[data-action=continue]")).to_be_in_viewport()


def test_one_tap_moves_and_a_double_tap_moves_once(show):
    page = show(GuidedGame(), width=360, touch=True)
    box = page.locator("[data-cell=A3]").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(page.locator("[data-record]")).to_have_attribute("data-record", re.compile("^A3 C.$"))
    expect(page.locator(".ttt-speech")).not_to_have_attribute("data-mood", "refused")


def test_a_move_in_the_wrong_block_is_refused_with_rule_2_in_words(show):
    page = show(GuidedGame(), before=HURRY)
    move(page, "E3")
    game = game_on(page)
    assert f"O played {game.moves[-1]}" in page.locator(".ttt-speech").aria_snapshot()
    page.locator(f"[data-cell={'A1' if game.forced_block != 'A' else 'B1'}]").click()
    expect(page.locator(".ttt-speech")).to_contain_text("Not there!")
    expect(page.locator("[data-rule='2']")).to_contain_text("so you must play in the")
    assert game_on(page) == game


def test_the_game_outlasts_a_reload_shows_in_a_second_tab_and_can_be_undone(show):
    page = show(GuidedGame(), before=HURRY)
    expect(page.locator("[data-action=undo]")).to_be_hidden()
    move(page, "E3")
    game = game_on(page)
    tab = page.context.new_page()
    tab.goto(page.url)
    page.reload()
    assert (game_on(page), game_on(tab), rules_on_show(page)) == (game, game, [2])
    page.locator("[data-action=undo]").click()
    expect(tab.locator("[data-record]")).to_have_attribute("data-record", "")


def test_a_stored_game_of_version_1_opens(show, stored_sample):
    page = show(GuidedGame(), stored=stored_sample("guided-game-1"))
    expect(page.locator("[data-record]")).to_have_attribute("data-record", "E3 C5")


def test_it_is_played_by_keyboard(show):
    page = show(GuidedGame(), before=HURRY)
    page.locator("[data-cell][tabindex='0']").focus()
    for length in (2, 4):
        page.keyboard.press("Enter")
        moves = re.compile(f"^(\\w\\d ?){{{length}}}$")
        expect(page.locator("[data-record]")).to_have_attribute("data-record", moves)
