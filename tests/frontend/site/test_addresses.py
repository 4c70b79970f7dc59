"""Every exercise has an address, in the site and in a lesson."""

import pytest
from playwright.sync_api import expect

from ttt.cli import main
from ttt.exercises.reading import chapters, contents


def question(page, id):
    return page.locator(f'[data-exercise="{id}"] .ttt-caption')


@pytest.mark.parametrize("chapter", chapters())
def test_an_address_brings_each_exercise_of_a_chapter_into_view(site, new_page, chapter):
    page = new_page(width=360)
    for id in reversed([id for id, home, _ in contents() if home == chapter]):
        page.goto(f"{site.as_uri()}/{chapter}.html#exercise={id}")
        expect(question(page, id)).to_be_in_viewport()


def test_an_address_that_names_no_exercise_opens_the_chapter_at_its_top(site, page):
    page.goto(f'{site.as_uri()}/rules.html#exercise="%E0]')
    expect(page.locator("h1")).to_be_in_viewport()


def test_a_lesson_of_one_exercise_is_short_shows_it_and_gives_it_an_address(
    tmp_path, new_page, axe
):
    assert main(["assign", "rules", "--only", "rule-2-from-corner", "--out", str(tmp_path)]) == 0
    page = new_page(width=360)
    page.goto((tmp_path / "lesson.html").as_uri())
    expect(question(page, "rule-2-from-corner")).to_be_visible()
    expect(page.locator("[data-widget=board]:visible")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollHeight") < 2800
    axe(page)
    page.get_by_text("Rule 5: winning the game").click()
    expect(page.locator("[data-widget=board]:visible")).to_have_count(2)

    page = new_page(width=360)
    page.goto((tmp_path / "lesson.html").as_uri() + "#exercise=rule-2-from-corner")
    expect(question(page, "rule-2-from-corner")).to_be_in_viewport()
