"""An instructor's chapters, in the sample book."""

import json

import pytest
from playwright.sync_api import expect

from tests.site.books import python, sample_site  # noqa: F401


def test_tags_boxes_folds_pictures_and_a_stock_extension_work(sample_site, new_page, axe):  # noqa: F811
    page = new_page(width=360)
    page.goto((sample_site / "mine.html").as_uri())
    main = page.locator("main")
    expect(main.locator("[data-record=E3]")).to_be_visible()
    assert [word for word in ("moved", "square.png") if word in main.text_content()] == []
    for title, inside in (("Show the code", 'Board("E3")'), ("The answer", "It is zucchini.")):
        expect(main.get_by_text(inside)).to_be_hidden()
        main.get_by_text(title, exact=True).press("Enter")
        expect(main.get_by_text(inside)).to_be_visible()
    assert main.locator("img").evaluate_all("all => all.map(one => one.naturalWidth)") == [32, 90]

    page.evaluate("document.oncopy = () => { window.copied = document.activeElement.value }")
    main.locator(".copybtn").first.click()
    assert page.evaluate("window.copied") == 'Board("E3")'

    with page.expect_download() as saving:
        page.locator('a[download$=".ipynb"]').click()
    assert json.loads(saving.value.path().read_bytes())["nbformat"] == 4

    only = ["color-contrast", "image-alt"]
    axe(page, only=only)
    page.get_by_role("button", name="Dark theme").click()
    axe(page, only=only)

    page.get_by_role("link", name="Next Plain Markdown").click()
    main.get_by_text("Second").click()
    expect(main.get_by_text("Another tab.")).to_be_visible()
    axe(page)


@pytest.fixture(params=["site", "lesson"])
def sums(request, sample_site, tmp_path):  # noqa: F811
    """The address of the chapter with formulas, as a page of the site and as a lesson."""
    if request.param == "site":
        return (sample_site / "mine.html").as_uri()
    done = python(
        sample_site.parents[1], "-m", "ttt", "assign", "mine", "--out", "7b", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    return (tmp_path / "7b/lesson.html").as_uri()


def test_a_lesson_shows_an_authors_markdown_as_the_site_does(sums, new_page, axe):
    page = new_page(width=360)
    page.goto(sums)
    main = page.locator("main")
    assert main.locator("math[display=block] mfrac").bounding_box()["height"] > 25
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(main.locator("dt")).to_have_text("Send")
    expect(main.locator("pre", has_text="a link")).to_have_text("[a link](index.md)")
    expect(main.get_by_text("They are in the first chapter, and in (1).")).to_be_visible()
    main.get_by_role("link", name="[1]").or_(main.get_by_role("doc-noteref")).first.click()
    expect(page.locator(":target")).to_contain_text("Every cell is free.")
    axe(page)


def test_an_exercise_draws_the_formulas_in_all_its_words(sums, new_page):
    page = new_page(width=360)
    page.goto(sums)
    exercise = page.locator("[data-exercise=three-blocks]")
    expect(exercise.locator(".ttt-caption")).to_have_text("For a $5 or $10 prize: what is (93)?")
    exercise.locator("[data-action=hint]").click()
    expect(exercise.locator(".ttt-hints math")).to_have_text("9·8·7")
    exercise.locator("button:has(msup)").click()
    expect(exercise.locator(".ttt-feedback[data-tone=bad] math")).to_have_text("729")
