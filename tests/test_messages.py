"""A message can be found by searching for its key, and every key in the source has a message."""

import re

from tests.paths import ROOT
from ttt.locale import DEFAULT_LANGUAGE, own_messages

KEYS = own_messages(DEFAULT_LANGUAGE).keys()
SOURCE = "\n".join(
    path.read_text("utf-8")
    for pattern in ("ttt/**/*.py", "ttt/**/*.html", "ttt/**/*.xml", "frontend/src/**/*.js")
    for path in ROOT.glob(pattern)
)


def test_every_key_is_written_whole_where_it_is_used():
    written = set(re.findall(r"""(?<=["'`])\w+\.[\w-]+(?=["'`])""", SOURCE))
    captions = {key for key in KEYS if key.startswith("book.part_")}  # named in _toc.yml
    assert KEYS - written - captions == set()


def test_every_key_that_is_asked_for_has_a_message():
    asked = set(re.findall(r"""\b(?:say|message)\(\s*["']([^"']+)["']""", SOURCE))
    assert "rules.taken" in asked
    assert asked - KEYS == set()


def test_no_key_is_put_together_from_parts():
    assert re.findall(r"""\b(?:say|message)\(\s*(?:f["']|`|["'][\w.]*["'] *[+~]).*""", SOURCE) == []
