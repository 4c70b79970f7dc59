"""The learner in the real site: their name in the header, their place, and their credit."""

from playwright.sync_api import expect

from ttt.crossword import sample

PLACE = "JSON.parse(localStorage['ttt:progress:book::work:place'] ?? '{}').step"


def test_the_header_names_the_learner_and_fetches_their_panel_only_when_asked(site, new_page, axe):
    page = new_page(width=360)
    page.goto((site / "ru/index.html").as_uri())
    button, header = page.locator("[data-action=learner]"), page.locator(".frame-header")
    expect(button).to_have_text("Гость")
    assert page.evaluate("window.tttPanel") is None
    button.press("Enter")
    page.get_by_label("Как тебя зовут?").fill(name := "Александра Константинопольская")
    page.keyboard.press("Enter")
    expect(button).to_have_text(name)
    axe(page)
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    height = header.bounding_box()["height"]
    button.evaluate("button => button.remove()")
    assert header.bounding_box()["height"] == height

    page.goto((site / "search.html").as_uri())
    button.click()
    expect(page.get_by_text(f"Hello, {name}!")).to_be_visible()
    page.mouse.click(5, 630)
    expect(page.locator("#learner-panel")).to_be_hidden()


def test_scrolling_past_unfinished_steps_does_not_move_the_place(site, new_page):
    page = new_page(width=360)
    page.goto((site / "rules.html").as_uri())
    steps = page.locator(".outline a")
    third = steps.nth(2).get_attribute("data-step")
    page.locator(f"section:has(> #{third}) [data-cell=E5]:visible").first.click(force=True)
    assert page.evaluate(PLACE) == third
    page.locator(".frame-footer").scroll_into_view_if_needed()
    expect(steps.last).to_have_attribute("aria-current", "step")
    assert page.evaluate(PLACE) == third


def test_a_settled_dispute_keeps_its_tick_counts_and_is_reset_with_its_chapter(site, page):
    page.goto((site / "scoring.html").as_uri())
    expect(page.locator(".ttt-who")).to_have_count(0)
    page.locator(".turn:not(.waiting) [data-cell=E4]").first.click()
    page.reload()
    ticked = page.locator(".take-turns .tried")
    expect(ticked).to_have_count(1)
    expect(page.locator(".ttt-credits")).to_contain_text("tried on the board: 1 of")
    front = page.context.new_page()
    front.goto((site / "index.html").as_uri())
    expect(front.locator("[data-leads-to=scoring]")).to_contain_text("1 of")

    page.locator("[data-action=learner]").click()
    page.locator("[data-action=reset-chapter]").click()
    page.locator("[data-action=erase]").click()
    expect(ticked).to_have_count(0)


def test_a_closed_case_and_a_finished_crossword_count_in_their_chapters(
    site, new_page, stored_sample
):
    page = new_page(stored=stored_sample("proof-tick-1"))
    page.goto((site / "proof.html").as_uri())
    expect(page.locator(".ttt-credits")).to_contain_text("Cases of the proof checked: 1 of")

    page.goto((site / "crosswords.html").as_uri())
    grid = page.locator("[data-widget=crossword]").first
    grid.locator(".ttt-pen").focus()
    puzzle = sample("first")
    for word in puzzle.words:
        page.keyboard.insert_text("".join(puzzle.letters[cell] for cell in word.cells))
        page.keyboard.press("Enter")
    page.reload()
    expect(grid).to_contain_text("The whole crossword is done!")
    expect(page.locator(".ttt-credits")).to_contain_text("Crosswords finished: 1 of")
