"""A short journey through the real site in Firefox and in WebKit. All other tests use Chromium."""

import pytest

from ttt.course.page import standalone
from ttt.exercises import Exercise
from ttt.widgets import Board, Play, Quiz

# The computer thinks on the page's own thread if its worker fails, which would hide that failure.
WATCH_WORKERS = """
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", () => { window.workerAnswered = true });
        }
    };"""
# Catches the next download, and notes the colours of its picture at these points.
READ_PICTURE = """
    const points = arguments[0];
    HTMLAnchorElement.prototype.click = async function () {
        const image = Object.assign(new Image(), { src: this.href });
        await image.decode();
        const canvas = document.createElement("canvas");
        canvas.width = canvas.height = image.width;
        const pen = canvas.getContext("2d");
        pen.drawImage(image, 0, 0);
        window.colours = points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]);
    };"""
# A progress bar would be drawn again and again for as long as Python is busy.
HIDE_PROGRESS = """
    document.head.insertAdjacentHTML("beforeend", "<style>progress { display: none }</style>");"""
PASTE_OVER = """
    const box = document.activeElement;
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
    const paste = new Event("paste", { bubbles: true });
    box.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => arguments[0] } }));"""


@pytest.fixture(params=["served", "from disk"])
def book(request, site, serve):
    """The address of the site, ending in a slash."""
    return serve(site) if request.param == "served" else f"{site.as_uri()}/"


def test_a_learner_moves_solves_an_exercise_for_good_and_gets_the_computers_reply(tab, book):
    tab.open(f"{book}index.html")
    tab.click("[data-record] [data-cell=E3]")
    tab.find("[data-record^=E3]")

    exercise = "[data-exercise=board-first-block]"
    tab.open(f"{book}board.html")
    tab.click(f"{exercise} [data-cell=A1]")
    tab.find(f"{exercise}[data-state=wrong]")
    tab.click(f"{exercise} [data-cell=A5]")
    tab.find(f"{exercise}[data-state=solved]")
    tab.reload()
    tab.find(f"{exercise}[data-state=solved]")

    # From disk, Firefox gives each of these pages a storage of its own.
    tab.open(f"{book}ru/index.html")
    tab.wait(
        lambda: "1 из" in tab.find("[data-leads-to=board]").get_property("textContent"), "the map"
    )

    tab.open(f"{book}ru/play.html#moves=&computer=O&level=3")
    tab.run(WATCH_WORKERS)
    tab.click("[data-record] [data-cell=E7]")
    tab.find("[data-record^='E7 G']")
    assert tab.run("return window.workerAnswered")


def test_the_shelf_tells_nothing_to_a_file_that_is_not_of_the_book(tab, site, tmp_path):
    tab.open((site / "index.html").as_uri())
    assert tab.run("return frames.length") == 0
    neighbour = tmp_path / "neighbour.html"
    neighbour.write_text(f'<iframe src="{(site / "_static/shelf.html").as_uri()}"></iframe>')
    tab.driver.get(neighbour.as_uri())
    tab.run("window.heard = []; onmessage = ({ data }) => heard.push(data)")
    ask = "frames[0].postMessage({ pass: 'guess', address: arguments[0], copies: {} }, '*')"
    tab.run(ask, neighbour.as_uri())
    tab.run(ask, (site / "index.html").as_uri())
    tab.wait(lambda: tab.run("return frames[0].length"), "the shelf to read both messages")
    tab.driver.switch_to.frame(0)
    opened = tab.run("return [...document.querySelectorAll('iframe')].map((one) => one.src)")
    tab.driver.switch_to.default_content()
    assert [address.partition("?")[0] for address in opened] == [(site / "index.html").as_uri()]
    assert tab.run("return heard") == []


def test_a_lesson_is_opened_by_its_link_handed_in_and_marked_at_the_desk(tab, site, serve):
    desk = f"{serve(site)}desk.html"
    tab.open(desk)
    tab.click("details:has([data-pick=board-first-block]) > summary")
    tab.click("[data-pick=board-first-block]")
    tab.click("[data-pick=board-count]")
    tab.click("[data-action=copy-link]")
    link = tab.wait(lambda: tab.find("[name=link]").get_property("value"), "the link")

    tab.follow(link)
    tab.type("input[name=learner]", "Аня Ли")
    tab.click("[data-exercise=board-first-block] [data-cell=A5]")
    tab.find("[data-exercise=board-first-block][data-state=solved]")
    tab.click("[data-action=hand-in]")
    code = tab.wait(lambda: tab.find("[data-hand-in]").text, "the code")

    tab.open(desk)
    tab.type("textarea[name=hand-ins]", code)
    tab.click("[data-action=mark]")
    row = tab.find("#term tbody tr")
    assert "Аня Ли" in row.text
    assert tab.find("#term tbody tr input").get_property("value") == "1"


def test_a_fraction_in_an_exercise_has_one_number_above_the_other(tab, tmp_path):
    quiz = Quiz(Exercise(id="half", kind="number", prompt=r"What is $\frac{8}{2}$?", answer=4))
    (tmp_path / "half.html").write_text(standalone(quiz.html(), title="T", language="en"), "utf-8")
    tab.open((tmp_path / "half.html").as_uri())
    above, below = (tab.find(f"[data-exercise] mfrac > :nth-child({n})").rect for n in (1, 2))
    assert above["y"] + above["height"] <= below["y"]


def test_a_dark_board_from_disk_is_saved_as_a_light_picture(tab, tmp_path):
    Play().save(tmp_path / "play.html")
    tab.open(f"{(tmp_path / 'play.html').as_uri()}#moves=E3")
    tab.run("document.documentElement.dataset.theme = 'dark'")
    paper, cross, lit_block = [150, 120], [795, 519], [990, 120]
    tab.run(READ_PICTURE, [paper, cross, lit_block])
    tab.click("[data-action=save-picture]")
    colours = tab.wait(lambda: tab.run("return window.colours"), "the picture")
    assert [bytes(colour).hex() for colour in colours] == ["ffffffff", "1a56c4ff", "fff6c9ff"]


def test_a_saved_board_plays_in_a_sandboxed_frame(tab, tmp_path):
    Board("E3").save(tmp_path / "board.html")
    frame = '<iframe src="board.html" sandbox="allow-scripts" width="640" height="480"></iframe>'
    (tmp_path / "outer.html").write_text(frame)
    tab.driver.get((tmp_path / "outer.html").as_uri())
    tab.driver.switch_to.frame(0)
    tab.click("[data-record] [data-cell=C5]")
    assert tab.find("[data-record='E3 C5'] .ttt-status").text == "X to play, in block E."
    tab.driver.switch_to.default_content()


def test_a_lab_stops_code_that_never_ends_and_then_passes_the_mended_code(tab, python_site, serve):
    task = "[data-task=sends_to]"

    def check(body):
        tab.click(f"{task} [role=textbox]")
        tab.run(PASTE_OVER, f"from functools import cache\n@cache\ndef sends_to(move):\n{body}")
        tab.click(f"{task} [data-action=check]")
        return tab.find(f"{task} .ttt-report", seconds=120).text

    tab.open(f"{serve(python_site)}lab-rules.html")
    tab.run(HIDE_PROGRESS)
    assert "still running after 2 s" in check("  while True: print(move)")
    assert "keeps calling itself" in check("  return sends_to(move)")
    assert "still running after 6 s" in check(
        "  while True:\n    try:\n      while True: pass\n    except: pass"
    )
    assert "passes" in check("  return LETTERS[int(move[1]) - 1]")
    tab.reload()
    assert "LETTERS[int" in tab.find(f"{task}[data-state=solved] [role=textbox]").text
