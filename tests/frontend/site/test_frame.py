"""What stands around every chapter: the menu, the switches and search."""

import pytest
from playwright.sync_api import expect

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""


@pytest.fixture
def visit(site, new_page):
    def open_page(address, **options):
        page = new_page(**options)
        page.goto(f"{site.as_uri()}/{address}")
        return page

    return open_page


def test_the_menu_opens_on_a_small_screen_and_leads_to_a_chapter(visit, axe):
    page = visit("search.html", width=360, touch=True)
    link = page.get_by_role("navigation", name="Chapters").locator("a[href='proof.html']")
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Menu").tap()
    axe(page)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 640, "height": 400})
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    axe(page)
    link.tap()
    page.wait_for_url("**/proof.html")


def test_the_keyboard_reaches_the_skip_link_first_and_then_the_menu(visit):
    page = visit("ru/index.html", width=360)
    menu = page.get_by_role("navigation", name="Главы", exact=True)
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Перейти к тексту")).to_be_in_viewport()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(menu.locator("[aria-current=page]")).to_have_text("Начало")
    expect(menu).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(page.get_by_role("button", name="Меню")).to_be_focused()
    for key in ("Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("main")).to_be_focused()


def test_without_scripts_there_is_a_picture_and_a_way_to_every_chapter(visit):
    page = visit("index.html", width=360, scripts=False)
    expect(page.locator("main .ttt svg").first).to_be_in_viewport()
    expect(page.locator("nav a[href='proof.html']")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_chosen_theme_is_kept_from_page_to_page(site, serve, page):
    page.goto(serve(site))
    page.get_by_role("button", name="Dark theme").click()
    page.get_by_role("link", name="Русский").click()
    expect(page.get_by_role("button", name="Тёмная тема")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("body")).to_have_css("color", "rgb(228, 232, 239)")


def test_a_double_click_switches_the_theme_once_even_where_storage_is_blocked(site, page):
    page.add_init_script(BLOCK_STORAGE)
    page.goto((site / "index.html").as_uri())
    page.get_by_role("button", name="Dark theme").dblclick()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_printout_is_the_chapter_alone_in_dark_ink(visit):
    page = visit("index.html", dark=True)
    page.emulate_media(media="print")
    expect(page.locator("header:visible, nav:visible")).to_have_count(0)
    expect(page.locator("h1")).to_have_css("color", "rgb(31, 39, 51)")
    expect(page.locator("main .ttt svg").first).to_be_visible()


def test_the_language_switch_leads_to_the_same_page_and_game(visit, site):
    page = visit("play.html#moves=E3-C5")
    for name, folder in (("Русский", "ru/"), ("English", "")):
        page.get_by_role("banner").get_by_role("link", name=name).click()
        page.wait_for_url(lambda url, f=folder: url.startswith(f"{site.as_uri()}/{f}play.html"))
        expect(page.locator("[data-record='E3 C5']")).to_have_count(1)


def test_search_from_disk_finds_other_forms_of_a_word_and_leads_to_the_place(visit):
    page = visit("index.html")
    page.get_by_role("searchbox").fill("Sending")
    page.keyboard.press("Enter")
    expect(page.locator("mark").get_by_text("sends", exact=True).first).to_be_visible()
    page.locator("#search-results a[href^='rules.html']").first.click()
    expect(page.locator("main")).to_have_attribute("data-chapter", "rules")


def test_the_language_switch_keeps_the_section(visit):
    page = visit("scoring.html", width=360)
    section = page.locator("section[id] > section[id]").nth(2)
    page.goto(f"{page.url}#{section.get_attribute('id')}")
    for name in ("Русский", "English"):
        with page.expect_navigation():
            page.get_by_role("banner").get_by_role("link", name=name).click()
        expect(section.get_by_role("heading").first).to_be_in_viewport()
        expect(page.locator("h1")).not_to_be_in_viewport()


def test_search_keeps_its_results_on_back_and_its_query_in_another_language(visit):
    page = visit("search.html?q=draw")
    page.get_by_role("searchbox").fill("E3")
    results = page.locator("#search-results a")
    found = results.all_inner_texts()
    with page.expect_navigation(url=lambda url: "search.html" not in url):
        results.first.click()
    page.go_back()
    expect(results).to_have_text(found)
    page.get_by_role("link", name="Русский").click()
    expect(page.get_by_role("searchbox", name="Найти в книге")).to_have_value("E3")


def test_russian_search_takes_e_for_yo_and_one_case_for_another(visit):
    page = visit("ru/search.html")
    forms = {"еще": "ещё", "ЕЩЁ": "ещё", "клётка": "клетка", "клеткам": "клетку"}
    for typed, found in forms.items():
        page.get_by_role("searchbox").fill(typed)
        assert found in [word.lower() for word in page.locator("mark").all_inner_texts()]


def test_a_query_stays_text_and_finding_nothing_is_said(visit):
    page = visit("search.html?q=<b>zzzz</b>(%5B")
    expect(page.get_by_role("status")).to_have_text(
        "Nothing found. Try another word, or fewer words."
    )
    expect(page.get_by_role("searchbox")).to_have_value("<b>zzzz</b>([")


def test_search_lists_a_section_once_and_always_quotes_it(visit):
    page = visit("search.html")
    for query in ("block", "practise", "rule"):
        page.get_by_role("searchbox").fill(query)
        titles = page.locator("#search-results a").all_inner_texts()
        assert len(set(titles)) == len(titles) > 3
        assert all(page.locator("#search-results li > p").all_inner_texts())


def test_search_puts_first_the_earliest_heading_that_has_the_query(visit):
    page = visit("search.html?q=five rules")
    first = page.locator("#search-results a").first
    expect(first).to_have_attribute("href", "rules.html")
    page.get_by_role("searchbox").fill("forks")
    expect(first).to_have_text("Classic tic-tac-toe › Threats and forks")


def test_the_menu_of_a_phone_closes_at_a_tap_beside_it_or_on_the_open_chapter(visit):
    page = visit("rules.html", width=360, touch=True)
    menu = page.get_by_role("navigation", name="Chapters")
    for close in (lambda: page.touchscreen.tap(350, 56), menu.locator("[aria-current=page]").tap):
        page.get_by_role("button", name="Menu").press("Enter")
        expect(menu).to_be_visible()
        close()
        expect(menu).to_be_hidden()
