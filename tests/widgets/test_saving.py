"""Saving a widget as a file, and what happens to a file that is there already."""

import os
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from ttt import InputError, assets, labs
from ttt.locale import using_language
from ttt.widgets import Board, Diagram, GuidedGame

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(widget, name):
    widget.save(name)
    return Path(name).read_text("utf-8")


def test_a_picture_has_only_shapes_whose_looks_are_plain_attributes():
    picture = ElementTree.fromstring(saved(Diagram("E3", arrows="E3-C"), "send.svg"))
    assert {part.tag.removeprefix(SVG) for part in picture} == {"desc", "rect", "path", "text"}
    assert (picture.get("width"), picture.get("height")) == ("540", "540")
    for name, value in {pair for part in picture for pair in part.attrib.items()}:
        assert name not in ("style", "class", "paint-order", "dominant-baseline")
        assert not re.search(r"var\(|calc\(|px|currentColor", value)
    assert picture.find(f"{SVG}rect").get("fill") == "#fff"
    assert picture[-1].get("fill") == "#6b34c2"  # the arrow


def test_a_caption_is_the_pictures_title_and_stays_text():
    with using_language("ru"):
        diagram = Diagram("E3", caption="<b>Куда</b> & \x00зачем?")
    picture = ElementTree.fromstring(saved(diagram, "send.SVG"))
    assert picture.findtext(f"{SVG}title") == "<b>Куда</b> & зачем?"
    assert "рестики" in picture.findtext(f"{SVG}desc")


def test_a_page_has_the_lightest_entry_and_a_still_picture_has_no_script():
    assert assets.built("guided.js") in saved(GuidedGame(), "first.html")
    assert assets.built("all.js") not in saved(Board(), "board.html")
    assert "<script" not in saved(Diagram("E3"), "send.html")


@pytest.mark.parametrize("name", ["send.svg", "send.html"])
def test_saving_again_replaces_our_own_file_whatever_its_line_endings(name):
    first = saved(Diagram("E3"), name)
    Path(name).write_bytes(first.replace("\n", "\r\n").encode())
    assert saved(Diagram("E5"), name) != first
    assert os.listdir() == [name]  # noqa: PTH208


@pytest.mark.parametrize(
    "change",
    [lambda _: "My own page", lambda ours: ours.replace("E3", "E4"), lambda ours: ours + "More"],
)
def test_a_file_that_somebody_made_or_changed_is_left_as_it_is(change):
    theirs = change(saved(Diagram("E3"), "send.html"))
    Path("send.html").write_text(theirs, "utf-8")
    with pytest.raises(InputError, match=r"send\.html is there already"):
        Diagram("E5").save("send.html")
    assert Path("send.html").read_text("utf-8") == theirs


def test_an_empty_file_may_be_filled():
    Path("board.html").touch()
    assert saved(Board(), "board.html").startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("widget", "path", "error"),
    [
        (Board, "board.svg", r"board\.svg: the name must end in \.html\. .*Diagram"),
        (Board, "", r"must end in \.html"),
        (Diagram, "send.png", r"send\.png: the name must end in \.svg .* or in \.html"),
        (Board, "gone/board.html", "there is no folder gone"),
        (Board, "folder.html", "is there already"),
        (Board, "a" * 300 + ".html", "cannot be written"),
        (Board, None, "type NoneType"),
    ],
)
def test_what_cannot_be_saved_is_refused_with_the_reason(widget, path, error):
    Path("folder.html").mkdir()
    with pytest.raises(InputError, match=error):
        widget().save(path)
    assert os.listdir() == ["folder.html"]  # noqa: PTH208


def test_the_referees_board_says_that_it_needs_python():
    board = labs.referee(lambda moves: "X", lambda grids: "." * 9, lambda *_: [], lambda _: None)
    with pytest.raises(InputError, match="asks your Python functions"):
        board.save("referee.html")
