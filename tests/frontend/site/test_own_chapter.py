"""An instructor's chapters, in the sample book."""

import json

from playwright.sync_api import expect

from tests.site.books import sample_site  # noqa: F401


def test_tags_boxes_folds_pictures_and_a_stock_extension_work(sample_site, new_page, axe):  # noqa: F811
    page = new_page(width=360)
    page.goto((sample_site / "mine.html").as_uri())
    main = page.locator("main")
    expect(main.locator("[data-record=E3]")).to_be_visible()
    assert [word for word in ("moved", "square.png") if word in main.text_content()] == []
    for title, inside in (("Show the code", 'Board("E3")'), ("The answer", "It is zucchini.")):
        expect(main.get_by_text(inside)).to_be_hidden()
        main.get_by_text(title).press("Enter")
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
