"""The front end as its two hosts need it: a classic script for a page, a module for Jupyter."""

import json
from functools import cache
from pathlib import Path

from ttt.drawing import svg
from ttt.locale import catalogue, using_language

_STATIC = Path(__file__).with_name("static")


@cache
def built(name: str) -> str:
    """The text of a script or a style sheet that was built from `frontend/`."""
    return (_STATIC / name).read_text("utf-8")


def styles() -> str:
    """The style sheet of every widget."""
    return built("ttt.css")


@cache
def script(language: str) -> str:
    """Brings every widget in a page to life. It is safe inside a `<script>` element."""
    return f"(()=>{{{_bundle()}\nttt.startPage({_setup(language)})}})();"


@cache
def notebook_module(language: str) -> str:
    """The same front end in the form that anywidget loads."""
    return f"{_bundle()}\nexport default ttt.forNotebook({_setup(language)});"


def _bundle() -> str:
    return built("ttt.js")


def _setup(language: str) -> str:
    with using_language(language):
        blanks = {layout: svg(layout, {}) for layout in ("ultimate", "classic", "scoreboard")}
    setup = {"language": language, "messages": catalogue(language), "blanks": blanks}
    return json.dumps(setup, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
