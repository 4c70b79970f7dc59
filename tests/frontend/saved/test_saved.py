"""A widget that Python has saved, in a tab of its own and in the frames of somebody's page."""

import re
import subprocess
import sys
from html import escape

import pytest
from playwright.sync_api import expect

from tests.frontend.play.game_page import WIN_IN_ONE, expect_record, play
from tests.frontend.saved.examples import WIDGETS
from tests.paths import ROOT
from ttt import crossword, exercises, widgets
from ttt.locale import using_language
from ttt.widgets import Board, Crossword, Play, Puzzles

SANDBOX = 'sandbox="allow-scripts"'


@pytest.fixture
def save(tmp_path):
    """`save(widget)` is the address of its file."""

    def address(widget, name="board.html"):
        widget.save(tmp_path / name)
        return (tmp_path / name).as_uri()

    return address


@pytest.fixture
def framed(page, tmp_path, serve):
    """Opens a long page with a field, and a small frame for each string of attributes."""

    def open_frames(*frames, top=0):
        tags = "".join(f'<iframe width="320" height="300" {one}></iframe>' for one in frames)
        (tmp_path / "outer.html").write_text(
            '<meta charset="utf-8"><link rel="icon" href="data:,"><input>'
            f'<div style="padding: {top}px 0 2000px">{tags}</div>',
            "utf-8",
        )
        page.goto(f"{serve(tmp_path)}outer.html")
        return [page.frame_locator(f"iframe >> nth={at}") for at in range(len(frames))]

    return open_frames


def test_every_widget_has_an_example():
    assert set(widgets.__all__) == WIDGETS.keys()


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_works_alone_in_a_small_sandboxed_frame(name, save, framed, page):
    with using_language("ru"):
        widget = WIDGETS[name]()
    save(widget)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    (frame,) = framed(f'src="board.html" {SANDBOX}')
    has_script = frame.locator("script").count()
    expect(frame.locator("[data-live]" if has_script else "[data-widget]")).to_be_visible()
    expect(frame.locator("html[lang=ru] h1")).to_have_text("board")
    assert frame.locator("a[href], [data-action=copy-link]:visible").count() == 0
    assert frame.locator("html").evaluate("(html) => html.scrollWidth <= innerWidth")
    assert page.evaluate("document.activeElement === document.body")
    assert [address.rpartition("/")[2] for address in requests] == ["outer.html", "board.html"]


def test_a_board_is_saved_as_it_stands_and_outlines_only_its_starting_position(save, page, axe):
    widget = Board("E3", point="C5", caption="</script><b>Go</b>")
    widget.record = "E3 C1"
    page.goto(save(widget))
    expect_record(page, "E3 C1")
    expect(page.locator(".ttt-caption")).to_have_text("</script><b>Go</b>")
    assert page.locator("[data-tone], [data-action=copy-link]").count() == 0
    axe(page)


def test_a_file_keeps_its_own_game_until_it_is_saved_with_another_position(save, page):
    widget = Play()
    one, other = save(widget, "one.html"), save(widget, "other.html")
    page.goto(one)
    play(page, "E3")
    page.goto(other)
    expect_record(page, "")
    page.goto(one)
    expect_record(page, "E3")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ":book" in key]
    widget.record = "A1"
    page.goto("about:blank")
    page.goto(save(widget, "one.html"))
    expect_record(page, "A1")


def test_two_frames_of_one_file_keep_a_game_each_and_add_nothing_to_the_history(save, framed, page):
    save(Play())
    one, other = framed('src="board.html"', 'src="board.html"')
    before = page.evaluate("[history.length, location.href]")
    play(one, "E3")
    play(other, "A1")
    page.reload()
    expect_record(one, "E3")
    expect_record(other, "A1")
    assert page.evaluate("[history.length, location.href]") == before


def test_the_computer_replies_in_a_frame_with_no_address_and_no_storage(save, framed, tmp_path):
    save(Play(computer="O"))
    source = escape((tmp_path / "board.html").read_text("utf-8"))
    (frame,) = framed(f'srcdoc="{source}" {SANDBOX}')
    play(frame, "E3")
    expect_record(frame, "E3 C.")


def test_a_frame_scrolls_to_its_verdict_and_leaves_the_outer_page_still(save, framed, page):
    save(Board(WIN_IN_ONE))
    (frame,) = framed('src="board.html"', top=650)
    frame.locator("[data-record] [data-cell=A1]").click()
    verdict = frame.locator(".ttt-side > .ttt-feedback[data-tone=bad]")
    assert verdict.evaluate("(line) => line.getBoundingClientRect().bottom <= innerHeight")
    assert page.evaluate("scrollY") == 0


def test_a_frame_takes_the_focus_when_it_is_clicked_and_never_later(save, framed, page):
    save(Crossword(crossword.sample("first")))
    (frame,) = framed(f'src="board.html" {SANDBOX}')
    frame.locator("[data-live] [data-square]").last.click()
    field = frame.locator(".ttt-sheet input")
    expect(field).to_be_focused()
    page.locator("input").click()
    field.evaluate("(field) => field.focus()")
    assert page.evaluate("document.activeElement.localName") == "input"


def test_a_solved_puzzle_has_no_link_to_the_books_play_page(save, page):
    puzzle = next(one for one in exercises.puzzles() if one.within == 1)
    page.goto(save(Puzzles(puzzle)))
    play(page, puzzle.solution[0])
    expect(page.locator(".ttt-afterword")).to_be_visible()
    assert page.locator("a").count() == 0


def test_the_manuals_stock_jupyter_book_has_a_board_that_plays_from_disk(page, tmp_path, problems):
    manual = (ROOT / "docs" / "saving.md").read_text("utf-8")
    (chapter,) = re.findall(r"^````markdown\n(.*?)^````$", manual, re.M | re.S)
    (tmp_path / "intro.md").write_text(chapter, "utf-8")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: intro\n")
    (tmp_path / "_config.yml").write_text("title: My project\n")
    (tmp_path / "_static").mkdir()
    Board("E3").save(tmp_path / "_static" / "board.html")
    build = "from jupyter_book.cli.main import main; main()"
    subprocess.run([sys.executable, "-c", build, "build", "-qW", tmp_path], check=True)
    page.goto((tmp_path / "_build/html/intro.html").as_uri())
    frame = page.frame_locator("iframe")
    play(frame, "C5")
    expect_record(frame, "E3 C5")
    # These are faults of the stock book's own page.
    problems[:] = [
        one for one in problems if not re.search("THEBE_JS_URL|pydata-sphinx-theme", one)
    ]
