"""The real site as a course: its outline, its map, and taking progress elsewhere."""

import json

from playwright.sync_api import expect

from ttt.course.chapters import contents
from ttt.exercises.reading import contents as exercises

PHONE = {"width": 360, "height": 740}
SOLVED = json.dumps({"v": 1, "state": "solved", "first": [], "last": [], "firstRight": True})


def test_a_learner_finishes_a_chapter_goes_on_and_continues_on_another_device(site, new_page, axe):
    page = new_page(**PHONE)
    page.goto((site / "index.html").as_uri())
    onward = page.locator("[data-action=continue]")
    expect(page.locator(".course-part a")).to_have_count(len(contents()) - 1)
    expect(onward).to_have_text("Start the course The five rules")
    page.locator("[data-leads-to=board]").click()
    expect(page.get_by_text("Chapter finished!")).to_be_hidden()

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    keys = [f"ttt:progress:book::exercise:{id}" for id, home, _ in exercises() if home == "board"]
    other_tab.evaluate("(work) => Object.assign(localStorage, work)", dict.fromkeys(keys, SOLVED))
    expect(page.get_by_text("Chapter finished! That was chapter 1 of")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    expect(page.locator(".frame-menu a:has([aria-label=Finished])")).to_have_text(["The board"])
    axe(page)

    page.locator(".frame-menu").get_by_role("link", name="The five rules").click()
    outline = page.get_by_role("navigation", name="Steps of this chapter")
    expect(outline.locator("summary")).to_have_text("1/6 · Rule 1: the first move")
    outline.locator("summary").click()
    axe(page, within=".outline")
    outline.get_by_role("link", name="Rule 3").click()
    expect(outline.locator("summary")).to_have_text("3/6 · Rule 3: winning a block")
    expect(outline.locator("summary")).to_be_in_viewport()
    page.locator(".frame-title").click()
    expect(onward).to_have_text("Continue The five rules")
    page.locator("[data-action=learner]").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save progress to a file").click()
    assert saving.value.suggested_filename == "ttt-progress.json"

    phone = new_page(**PHONE, dark=True)
    phone.goto((site / "ru/index.html").as_uri())
    phone.locator("[data-action=learner]").click()
    phone.locator("[name=own-name]").fill("Аня")
    phone.keyboard.press("Enter")
    field = phone.locator("[name=progress-file]")
    field.set_input_files({"name": "<b>.json", "mimeType": "text/plain", "buffer": b"[]"})
    expect(phone.get_by_text("Файл <b>.json не загружен")).to_be_visible()
    field.set_input_files(saving.value.path())
    phone.locator("[data-action=load-for]", has_text="Аня").click()
    expect(phone.locator(".course-map [data-finished]")).to_have_text(["Игровое поле Пройдено"])
    axe(phone)
    phone.keyboard.press("Escape")
    phone.locator("[data-action=continue]").click()
    expect(phone.get_by_role("heading", name="Правило 3")).to_be_in_viewport()


def test_search_and_links_reach_text_that_is_waiting(site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{site.as_uri()}/search.html?q=It makes no difference who has more marks")
    page.locator("#search-results a").first.click()
    expect(page.get_by_text("who has more marks in it")).to_be_in_viewport()
    page.goto(f"{site.as_uri()}/scoring.html#do-i-win-if-i-have-more-blocks")
    expect(page.get_by_role("heading", name="Do I win if I have more")).to_be_in_viewport()
    expect(page.get_by_text("only three blocks in a line can win")).to_be_hidden()


def test_a_chapter_without_exercises_is_finished_by_going_on(site, page):
    page.goto((site / "play.html").as_uri())
    page.locator("a[rel=next]").click()
    expect(page.locator(".frame-menu a:has(.tick)")).to_have_attribute("href", "play.html")


def test_the_last_exercise_of_a_rule_leads_on_to_the_next_rule(site, new_page):
    page = new_page(**PHONE)
    page.goto(f"{site.as_uri()}/rules.html#exercise=rule-1-corner")
    page.get_by_role("button", name="Yes").click()
    page.locator("[data-action=next]:visible").click()
    heading = page.get_by_role("heading", name="Rule 2")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()


def test_the_example_and_the_trial_round_lead_on_once_they_are_done(site, new_page):
    page = new_page(width=360)
    onward = page.locator("[data-action=go-on]")
    page.goto(f"{site.as_uri()}/example.html")
    for _ in range(6):
        page.get_by_role("button", name="Next step").press("Enter")
    expect(onward).to_be_hidden()
    page.locator("[data-widget=walkthrough] [data-cell=E1]").click()
    expect(onward).to_be_in_viewport(ratio=0.9)

    page.goto(f"{site.as_uri()}/first-game.html")
    trial = page.locator("[data-widget=trial]")
    for move, block in zip(("E3", "C5", "E1", "A2", "B9"), "CEABI", strict=True):
        expect(onward).to_be_hidden()
        trial.locator(f"[data-cell={move}]").dispatch_event("click")
        trial.locator(f"[data-block={block}]").dispatch_event("click")
    expect(onward).to_be_in_viewport(ratio=0.9)
    onward.click()
    expect(page.get_by_role("heading", name="Catch the slip")).to_be_focused()


def test_a_win_on_the_ladder_finishes_the_chapter_of_games(site, new_page):
    moves = "C3-C5-E4-D1-A4-D7-G8-H7-G2-B7-G5-E7-A6-F7-E6-F1-A5-E1-C6-F3-C9-I7"
    page = new_page()
    page.goto(f"{site.as_uri()}/play.html#moves={moves}&computer=O&level=1")
    expect(page.locator(".frame-menu .tick")).to_have_count(0)
    page.locator("[data-cell=E5]").click()
    expect(page.locator(".frame-menu a:has(.tick)")).to_have_text(["Play a game"])


def test_a_classmate_is_not_offered_the_undoing_of_another_learners_name(site, new_page):
    page = new_page(stored={"ttt:progress:book::exercise:rule-1-corner": SOLVED})
    page.goto(f"{site.as_uri()}/index.html")
    page.locator("[data-action=learner]").click()
    page.locator("[name=own-name]").fill("Anna")
    page.keyboard.press("Enter")
    expect(page.locator("[data-action=undo-join]")).to_have_count(1)
    page.locator("[data-action=someone-new]").click()
    page.locator("[name=new-learner]").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.locator("[data-action=learner]")).to_contain_text("Ben")
    expect(page.locator("[data-action=undo-join]")).to_have_count(0)


def test_on_a_phone_next_is_in_view_after_a_right_choice(site, new_page):
    page = new_page(width=360)
    page.goto(f"{site.as_uri()}/ru/rules.html#exercise=rule-4-sent-to-won")
    for option in page.locator("[data-exercise=rule-4-sent-to-won] [data-option]").all():
        option.dispatch_event("click")
    expect(page.locator("[data-action=next]:visible")).to_be_in_viewport(ratio=0.9)
