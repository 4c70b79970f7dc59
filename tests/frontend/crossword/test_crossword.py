import html
import json

import pytest
from playwright.sync_api import expect

from ttt import crossword
from ttt.locale import using_language
from ttt.widgets import Crossword, GridDemo

ANSWERS = ["STAR", "POND", "SHIP", "ROAD"]


def sample(name="first", lang="en"):
    with using_language(lang):
        return Crossword(crossword.sample(name))


def square(page, cell):
    return page.locator(f'[data-square="{cell}"]')


def tap(page, cell):
    """Presses where the cell is, since the text field lies over the current one."""
    square(page, cell).click(force=True)


def written(page, cells="A1 B1 C1 D1"):
    texts = (square(page, cell).locator("text").last.text_content() for cell in cells.split())
    return "".join(text or "-" for text in texts)


def feedback(page):
    return page.locator(".ttt-feedback").text_content()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_answers_are_in_no_text_until_an_attempt(show):
    for scripts in (False, True):
        page = show(sample(), scripts=scripts)
        seen = page.locator("body").inner_text() + page.locator(".ttt").text_content()
        seen += page.locator("body").aria_snapshot()
        assert "It twinkles" in seen
        assert [answer for answer in ANSWERS if answer in seen.upper()] == []


def test_a_word_is_revealed_only_after_an_attempt(show, axe):
    page = show(sample())
    reveal = page.locator("[data-action=reveal]")
    page.click("[data-action=check]")
    assert feedback(page) == "Write at least one letter of 1 across first."
    expect(reveal).to_be_hidden()
    tap(page, "A1")
    page.keyboard.type("stop\n")
    assert feedback(page).startswith("In 1 across, letters 3 and 4 are wrong")
    assert page.locator("[data-wrong]").count() == 2
    axe(page)
    reveal.click()
    assert (written(page), feedback(page)) == ("STAR", "The answer to 1 across is STAR.")
    expect(reveal).to_be_hidden()


def test_the_whole_puzzle_can_be_solved_by_keyboard_from_what_is_spoken(show, axe):
    page = show(sample(), dark=True)
    answers = dict(zip(["twinkles", "ducks", "sea", "Cars"], ANSWERS, strict=True))
    while not page.evaluate("document.activeElement.matches('input')"):
        press(page, "Tab")
    for _ in answers:
        label = page.get_by_role("textbox").get_attribute("aria-label")
        page.keyboard.type(next(a for hint, a in answers.items() if hint in label) + "\n")
    assert feedback(page).endswith("The whole crossword is done!")
    axe(page)


def test_arrows_move_over_gaps_and_space_switches_direction(show):
    page = show(sample())
    tap(page, "A1")
    press(page, "Space")
    expect(page.locator(".ttt-clue-bar p")).to_have_text("1 down It carries people across the sea")
    press(page, "ArrowDown ArrowRight o")
    assert written(page, "D1 D2") == "-O"
    expect(page.locator("[aria-live]")).to_have_text("Cell 3 of 4: blank.")
    press(page, "Backspace Backspace")
    assert written(page, "D1 D2") == "--"
    expect(page.locator("[aria-live]")).to_have_text(
        "Cell 1 of 4: blank. This cell is also in 1 across."
    )


def test_a_second_tap_switches_direction(show):
    page = show(sample(), touch=True, width=360)
    for direction in ("across", "down"):
        square(page, "A1").tap(force=True)
        expect(page.locator(".ttt-clue-bar b")).to_have_text(f"1 {direction}")


def test_a_phone_keyboard_that_composes_words_and_sends_no_keys_can_write(show):
    page = show(sample("letters", "ru"), lang="ru", touch=True, width=360)
    keyboard = page.context.new_cdp_session(page)
    square(page, "A1").tap(force=True)
    for text, shown in [("ё", "Е---"), ("ёш", "ЕШ--"), ("ё", "Е---"), ("ёжи", "ЕЖИ-")]:
        at = len(text)
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": at, "selectionEnd": at}
        )
        assert written(page) == shown
    keyboard.send("Input.insertText", {"text": "ёжик"})
    assert written(page) == "ЕЖИК"
    page.get_by_role("button", name="Половина").tap()
    page.keyboard.insert_text("тайм")
    assert written(page, "A4 B4 C4 D4") == "ТАЙМ"


def test_typing_goes_on_after_check_word_is_pressed_with_the_mouse(show):
    page = show(sample())
    tap(page, "A1")
    page.keyboard.type("stop")
    page.click("[data-action=check]")
    page.keyboard.type("star")
    assert written(page) == "STAR"
    page.locator("summary").click()
    page.click("[data-action=check]")
    page.keyboard.type("p")
    assert written(page, "A4") == "P"


def test_a_cell_takes_several_letters_where_the_puzzle_has_them(show):
    page = show(sample("several"))
    tap(page, "A1")
    page.keyboard.type("tennis\n")
    assert (written(page, "A1"), feedback(page)) == ("TEN", "Yes, 1 across is TENNIS.")


def test_given_letters_are_fixed_and_clues_stay_text(show):
    markup = "<img src=x onerror=alert(1)> '</script>"
    file = {
        "title": html.escape(markup),
        "dimensions": {"width": 1, "height": 2},
        "puzzle": [[{"cell": 1, "value": "O"}], [0]],
        "solution": [["O"], ["X"]],
        "clues": {"Down": [[1, html.escape(markup)]]},
        "zones": [{}],
    }
    page = show(Crossword(json.dumps(file)))
    tap(page, "A1")
    page.keyboard.type("ab")
    assert written(page, "A1 A2") == "OB"
    expect(page.locator(".ttt-clue-bar p")).to_have_text(f"1 down {markup}")
    expect(page.get_by_text("Left out: zones.")).to_be_visible()
    assert page.locator("img").count() == 0


def test_work_is_kept_and_is_cleared_only_on_a_second_press_which_can_be_undone(show):
    page = show(sample())
    tap(page, "A1")
    page.keyboard.type("star\npo")
    page.reload()
    assert written(page, "A1 D1 A4 B4 C4") == "SRPO-"
    page.click("[data-action=clear]")
    assert written(page) == "STAR"
    page.click("[data-action=clear]")
    assert written(page) == "----"
    page.get_by_role("button", name="Bring my letters back").click()
    page.reload()
    assert written(page, "A1 D1 A4 B4 C4") == "SRPO-"
    for _ in range(2):
        page.click("[data-action=clear]")
    page.reload()
    assert written(page) == "----"


def test_two_tabs_write_into_one_grid(show):
    page = show(sample())
    other = page.context.new_page()
    other.goto(page.url)
    tap(page, "A1")
    page.keyboard.type("st")
    expect(square(other, "B1")).to_have_text("T")
    tap(other, "A4")
    other.keyboard.type("p")
    expect(square(page, "A4")).to_contain_text("P")
    assert written(page, "A1 B1 A4") == "STP"


def test_work_of_version_1_opens_whole(show, stored_sample):
    puzzle = crossword.parse("CAT\nA.O\nRAP")
    page = show(Crossword(puzzle), stored=stored_sample("crossword-work-1"))
    assert written(page, "A1 B1 C1 A2") == "COT-"
    tap(page, "B1")
    page.click("[data-action=reveal]")
    assert written(page, "A1 B1 C1") == "CAT"


def test_blocked_storage_does_not_stop_the_solver(show):
    page = show(sample(), before="Storage.prototype.setItem = () => { throw new Error('full') }")
    tap(page, "A1")
    page.keyboard.type("star\n")
    assert feedback(page) == "Yes, 1 across is STAR."


def test_print_has_the_grid_and_then_the_clues_across_first(show):
    page = show(sample())
    page.emulate_media(media="print")
    grid, across, down = (
        page.locator(part).bounding_box()
        for part in (".ttt-grid", "[aria-label=Across]", "[aria-label=Down]")
    )
    assert grid["y"] + grid["height"] <= across["y"] <= down["y"]
    assert page.locator("[data-action]:visible, input:visible").count() == 0


@pytest.mark.parametrize(("lang", "dark"), [("en", False), ("ru", True)])
def test_every_grid_fits_a_phone_with_cells_large_enough_to_tap(show, axe, lang, dark):
    with using_language(lang):
        widgets = [sample("course", lang), sample("pictures", lang), GridDemo.symmetries()]
        widgets += [Crossword(("A" * 15 + "\n") * 2), switches(), GridDemo.ring("AB CB DB")]
    page = show(*widgets, lang=lang, width=360, dark=dark)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    widths = "cells => cells.map(cell => cell.getBoundingClientRect().width)"
    assert min(page.locator("[data-square], [data-action=switch]").evaluate_all(widths)) >= 24
    axe(page)


def switches():
    return GridDemo.switches(crossword.sample("bridge"), "D1 A2 D3 G4")


def test_switching_cells_changes_numbers_crossings_connection_and_symmetry(show, axe):
    page = show(switches())
    facts = page.locator(".ttt-facts li")
    for cell in ("A2", "G4"):
        page.get_by_role("button", name=cell).press("Enter")
    expect(facts).to_have_text(
        [
            "The grid is all in one piece.",
            "These words are not crossed twice: 1 across and 7 across.",
            "Symmetry: half turn.",
            "Across: 1, 3, 5, 6, 7.",
            "Down: 2, 3, 4, 5.",
        ]
    )
    page.get_by_role("button", name="D3", pressed=True).click()
    expect(facts.first).to_have_text("The grid has fallen into 2 pieces.")
    expect(page.get_by_role("button", name="D3", pressed=False)).to_be_focused()
    axe(page)


def test_the_numbers_change_with_the_reading_order(show):
    page = show(GridDemo.numbering(crossword.sample("window")))
    expect(square(page, "A3")).to_have_text("4")
    page.get_by_role("button", name="Japan").click()
    expect(square(page, "A3")).to_have_text("2")


def test_letters_that_look_alike_are_accepted_and_others_get_a_word_about_the_keyboard(show):
    page = show(Crossword("МОСТ\nО...\nР...\nЕ..."))
    tap(page, "A1")
    page.keyboard.type("mf")
    assert feedback(page).startswith("The letter F is from another alphabet.")
    press(page, "Home")
    page.keyboard.type("moct\n")
    assert feedback(page) == "Yes, 1 across is МОСТ."


def test_on_a_phone_the_clue_stays_in_sight_while_the_grid_does(show):
    page = show(sample("course"), width=360, height=240)
    page.locator("[data-square]").last.evaluate("cell => cell.scrollIntoView({ block: 'end' })")
    expect(page.locator("[data-square]").first).not_to_be_in_viewport()
    expect(page.locator(".ttt-clue-bar")).to_be_in_viewport(ratio=1)
