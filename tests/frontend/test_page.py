"""How a page starts its widgets, and how a widget looks where nothing starts it."""

import sys
from types import SimpleNamespace

from playwright.sync_api import expect

from ttt import assets
from ttt.exercises import Exercise
from ttt.widgets import Board, Quiz
from ttt.widgets.snapshot import styled_copy

WHERE = Exercise(id="where", kind="where-sent", record="E3", hints=["Look."])
COUNT_LIVE = """addEventListener("load", () => {
    window.live = document.querySelectorAll(".ttt[data-live]").length;
});"""


def test_every_widget_is_alive_by_the_time_the_page_has_loaded(show):
    page = show(Board(), Quiz(WHERE), Board("E3"), before=COUNT_LIVE)
    assert page.evaluate("live") == 3


def test_a_board_that_stands_before_the_script_starts_before_the_rest_is_read(page, tmp_path):
    count = "<script>window.early = document.querySelectorAll('[data-live]').length</script>"
    script = f"<script>{assets.every_widget().page_script('en')}</script>"
    body = assets.with_script(Board().html() + Board("E3").html() + count, script)
    (tmp_path / "page.html").write_text(f'<meta charset="utf-8">{body}', "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    assert page.evaluate("early") == 1
    assert page.locator("[data-live] [data-action=undo]").count() == 2


def test_a_copy_saved_from_the_open_page_starts_again(show, tmp_path):
    page = show('<a href="#end">End</a>', Board(), Quiz(WHERE), '<p id="end">Fin</p>')
    page.locator("[data-record] [data-cell=E3]").click()
    for name in ("copy.html", "copy of the copy.html"):
        # A browser also points the links of a copy at the address that it came from.
        saved = page.content().replace('href="#end"', f'href="{page.url}#end"')
        (tmp_path / name).write_text(saved, "utf-8")
        page.goto((tmp_path / name).as_uri())
    expect(page.get_by_role("link", name="End")).to_have_attribute("href", "#end")
    expect(page.locator("[data-record] [data-action=undo]")).to_have_count(1)
    page.locator("[data-exercise] [data-cell=C5]").click()
    expect(page.locator("[data-exercise]")).to_have_attribute("data-state", "solved")


def test_an_unknown_front_end_fails_and_leaves_the_others_alive(show, problems):
    misspell = "<script>document.querySelector('.ttt').dataset.widget = 'bored'</script>"
    page = show(Board(), Board(), misspell)
    assert page.locator("[data-live]").evaluate_all("all => all.map(e => e.dataset.widget)") == [
        "board"
    ]
    assert problems.pop() == 'script: There is no front end "bored".'


def test_a_saved_output_has_its_colours_with_nothing_else_in_the_page(page):
    page.set_content(styled_copy(Board("E3")._drawing(), ["board"]))
    expect(page.get_by_role("img", name="X has marks in E3.")).to_have_count(1)
    expect(page.locator("[data-cell=E3] > path")).to_have_css("stroke", "rgb(26, 86, 196)")
    expect(page.locator(".paper").first).to_have_css("fill", "rgb(255, 255, 255)")


def test_a_board_in_a_shadow_root_plays_and_takes_a_double_click_for_one_move(page, monkeypatch):
    """This is how marimo shows a widget: from its own traits alone, in a shadow root."""
    monkeypatch.setitem(sys.modules, "marimo", SimpleNamespace(running_in_notebook=lambda: True))
    page.set_content("<div id='cell'></div>")
    page.evaluate(
        """async (traits) => {
            const module = await import(`data:text/javascript,${encodeURIComponent(traits._esm)}`);
            const root = cell.attachShadow({mode: "open"});
            root.innerHTML = "<div></div>";
            const model = {get: name => traits[name], set() {}, on() {}, save_changes() {}};
            const {signal} = new AbortController();
            module.default.render({model, el: root.lastChild, signal});
        }""",
        Board().get_state(),
    )
    page.locator("[data-cell=E3]").dblclick()
    expect(page.locator("[data-record]")).to_have_attribute("data-record", "E3")
    expect(page.get_by_text("already taken")).to_have_count(0)
