"""The pictures for a slide are those that the browser draws: Python's SVG, and the page's PNG."""

import pytest

from tests.frontend.play.game_page import LOST, WIN_IN_ONE, expect_record, link
from tests.frontend.saved.examples import difference
from ttt import classic
from ttt.widgets import Diagram, Play

E_DRAWN = (
    "H1 A8 H3 C1 A5 E7 G6 F7 G4 D5 E2 B5 E8 H7 G2 B8 H2 B2 A2 E5 E3 C2 I8 C7 G7 G9 I7 G3 C9 I9"
    " I6 F9 I2 I1 A9 I3 C6 F6 F5 E6 F4 D1 A4 D3 C4 D2 E9 I4 A6 F3 C5 E1 G8 G5 E4"
)
DIAGRAMS = {
    "empty": lambda: Diagram(),
    "send": lambda: Diagram("E3", arrows="E3-C A1-B2", point="B C5", lines="I1-I9"),
    "closed blocks": lambda: Diagram(E_DRAWN, point="A C5", lines="A-I"),
    "finished": lambda: Diagram(f"{WIN_IN_ONE} E5"),
    "classic": lambda: Diagram(classic.Game.from_record("5 2 1"), point="9", arrows="3-7"),
    "classic won": lambda: Diagram(classic.Game.from_record("5 2 1 3 9"), lines="4-6"),
}
# Puts the page's board alone on white paper, so large and so far from the corner.
ALONE = """([side, margin]) => {
    const picture = document.querySelector(".ttt-figure > svg");
    const paper = Object.assign(document.createElement("div"), { className: "ttt" });
    picture.style.cssText = `position: fixed; inset: ${margin}px; width: ${side}px`;
    paper.append(picture);
    document.body.replaceChildren(paper);
    document.body.style.background = "#fff";
}"""


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_saved_svg_looks_as_the_diagram_does_in_a_page(name, show, tmp_path):
    diagram = DIAGRAMS[name]()
    diagram.save(tmp_path / "slide.svg")
    # Two pixels to a unit of the drawing. The file has four units of margin.
    side = 2 * (128 if "classic" in name else 430)
    page = show(diagram, width=side + 16, height=side + 16)
    page.evaluate(ALONE, [side, 8])
    page.add_style_tag(content="text { font-family: Arial, Helvetica, sans-serif }")
    in_page = page.screenshot()
    page.emulate_media(color_scheme="dark")
    page.goto((tmp_path / "slide.svg").as_uri())
    page.evaluate("document.documentElement.style = 'width: 100vw; height: 100vh'")
    assert difference(page, in_page, page.screenshot()) < 0.0005


@pytest.mark.parametrize("action", ["overlay", "review"])
def test_the_play_page_saves_what_is_on_its_board_as_a_light_png(action, show):
    board = Play(show="lines-X lines-O dead safe" if action == "overlay" else "")
    record = E_DRAWN if action == "overlay" else LOST
    page = show(board, hash=link(record), dark=True, width=1314, height=1314)
    expect_record(page, record)
    if action == "review":
        page.click("[data-action=review]:visible")
        page.wait_for_selector(".ttt-figure [data-note]", state="attached")
    with page.expect_download() as download:
        page.click("[data-action=save-picture]")
    if action == "overlay":
        assert download.value.suggested_filename == "board-55-E4.png"
    page.emulate_media(color_scheme="light")
    page.evaluate(ALONE, [1290, 12])
    assert difference(page, download.value.path().read_bytes(), page.screenshot()) < 0.0005
