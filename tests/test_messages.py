"""A message can be found by searching for its key, and every key in the source has a message."""

import re

from tests.paths import ROOT
from ttt.locale import DEFAULT_LANGUAGE, catalogue, own_messages, say, using_language

KEYS = own_messages(DEFAULT_LANGUAGE).keys()
SOURCE = "\n".join(
    path.read_text("utf-8")
    for pattern in ("ttt/**/*.py", "ttt/**/*.html", "ttt/**/*.xml", "frontend/src/**/*.js")
    for path in ROOT.glob(pattern)
)


def test_every_key_is_written_whole_where_it_is_used():
    written = set(re.findall(r"""(?<=["'`])\w+\.[\w-]+(?=["'`])""", SOURCE))
    captions = {key for key in KEYS if key.startswith("book.part_")}  # named in _toc.yml
    places = set(re.findall(r"\{\w+:([\w.]+)\}", str(own_messages(DEFAULT_LANGUAGE))))
    assert KEYS - written - captions - places == set()


def test_every_key_that_is_asked_for_has_a_message():
    asked = set(re.findall(r"""\b(?:say|message)\(\s*["']([^"']+)["']""", SOURCE))
    assert "rules.taken" in asked
    assert asked - KEYS == set()


def test_no_key_is_put_together_from_parts():
    assert re.findall(r"""\b(?:say|message)\(\s*(?:f["']|`|["'][\w.]*["'] *[+~]).*""", SOURCE) == []


def test_a_message_can_call_each_player_by_a_word(monkeypatch):
    monkeypatch.setitem(catalogue("en"), "test.turn", "{player|Crosses|Noughts} play {move}.")
    said = [say("test.turn", player=player, move="E3") for player in "XO"]
    assert said == ["Crosses play E3.", "Noughts play E3."]


def test_a_message_can_say_where_a_cell_or_a_block_stands():
    names = {"opponent": "X", "player": "O", "cell": 3, "target": "C"}
    assert say("verdict.sent", **names) == (
        "X played cell 3, the top right cell, so O must answer in block C, the top right block."
    )
    with using_language("ru"):
        assert say("verdict.sent", **names) == (
            "Крестики заняли клетку 3, правую верхнюю, "
            "поэтому нолики должны пойти в блок C, правый верхний."
        )
