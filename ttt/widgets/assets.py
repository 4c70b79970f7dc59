"""The front end as its two hosts need it: a classic script for a page, a module for Jupyter."""

import json
from functools import cache
from pathlib import Path

from ttt.drawing import svg
from ttt.locale import catalogue, speaking

_STATIC = Path(__file__).with_name("static")


@cache
def styles() -> str:
    """The style sheet of every widget."""
    return (_STATIC / "ttt.css").read_text("utf-8")


@cache
def script(language: str) -> str:
    """Brings every widget in a page to life. It is safe inside a `<script>` element."""
    return f"(()=>{{{_bundle()}\nttt.startPage({_setup(language)})}})();"


@cache
def notebook_module(language: str) -> str:
    """The same front end in the form that anywidget loads."""
    return f"{_bundle()}\nexport default ttt.forNotebook({_setup(language)});"


def _bundle() -> str:
    return (_STATIC / "ttt.js").read_text("utf-8")


def _setup(language: str) -> str:
    with speaking(language):
        blanks = {layout: svg(layout, {}) for layout in ("ultimate", "classic", "scoreboard")}
    setup = {"language": language, "messages": catalogue(language), "blanks": blanks}
    return json.dumps(setup, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
