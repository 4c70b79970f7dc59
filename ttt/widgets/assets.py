"""The front end for its two hosts: a page gets the parts that it uses, and Jupyter all of it.

A page uses the front ends that its widgets name. It uses a message if the key, and a style rule if
its `ttt` class names, stand whole in its HTML or in the code of those front ends.
"""

import json
import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ttt.drawing import svg
from ttt.home import PACKAGE
from ttt.locale import Catalogue, catalogue, using_language

_STATIC = PACKAGE / "static"

_WIDGET = re.compile(r'<\w+ (?:[^<>]*? )?data-widget="([\w-]+)"[^<>]*? data-props=')
_MAKES_PICTURES = "There is no blank picture"  # in frontend/src/picture/create.js
_SHARED = ("progress", "quiz")
_WORD = re.compile(r"[\w.-]+")
_NAME = re.compile(r"[\w-]+")
_CLASS_OR_WIDGET = re.compile(r'(?:\.(?=ttt)|\[data-widget="?)([\w-]+)')


class PageAssets(NamedTuple):
    """What a page needs for its widgets. Each is safe inside its `<script>` or `<style>`."""

    script: str
    styles: str


class _Chunks(NamedTuple):
    """The code in pieces, and the pieces that each host and front end needs, with its own last."""

    hosts: dict[str, list[int]]
    front_ends: dict[str, list[int]]
    code: list[str]


@cache
def built(name: str) -> str:
    """The text of a script or a style sheet that was built from `frontend/`."""
    return (_STATIC / name).read_text("utf-8")


def styles() -> str:
    """The style sheet of every widget."""
    return built("ttt.css")


def for_page(html: str, language: str, *, after_shared: bool = False) -> PageAssets:
    """The classic script and the styles that this HTML uses. With no widget there is no script.

    A script that runs `after_shared` leaves out what `shared_script` has.
    """
    names = sorted(set(_WIDGET.findall(html)))
    if not names:
        return PageAssets("", styles_for(html))
    code = _code("page", names)
    messages = messages_for(html + code, language)
    start = _start("page", names, language, messages)
    styles = styles_for(html + code + start)
    if not after_shared:
        return PageAssets(_enclosed(code + start), styles)
    own = _joined(_needed("page", names) - _needed("page", _SHARED))
    return PageAssets(_enclosed(f"const chunks=window.tttChunks;{own}{start}"), styles)


def shared_script(html: str) -> str:
    """The code that all chapters with exercises have in common, if this HTML uses all of it."""
    if not set(_SHARED) <= set(_WIDGET.findall(html)):
        return ""
    return _enclosed(_code("page", _SHARED) + "window.tttChunks=chunks;")


@cache
def notebook_module(language: str) -> str:
    """Every front end, with the messages that its code uses, in the form that anywidget loads."""
    names = _chunks().front_ends
    code = _code("notebook", names)
    start = _start("notebook", names, language, messages_for(code, language))
    return f"{code}export default {start};"


def messages_for(text: str, language: str) -> Catalogue:
    """The messages whose keys stand in some code or HTML."""
    words = set(_WORD.findall(text))
    return {key: template for key, template in catalogue(language).items() if key in words}


def styles_for(text: str, *, still: bool = False) -> str:
    """The widgets' style rules, less those that need a class or a widget that `text` lacks.

    If `text` is `still`, which no script will change, a rule also needs its tags and attributes.
    """
    found = _NAME.findall(text) if still else re.findall(r"\bttt[\w-]*", text)
    present = {*found, *re.findall(r'data-widget="([\w-]+)"', text)}

    def if_used(rule: re.Match[str]) -> str:
        return rule[0] if any(names <= present for names in _names_needed(rule[1], still)) else ""

    kept = re.sub(r"([^{}]+)\{[^{}]*\}", if_used, re.sub(r"/\*.*?\*/\s*", "", styles()))
    return re.sub(r"@[^{}]+\{\}", "", kept)


def check_front_end(name: str) -> None:
    """Refuse a name that the build does not know."""
    if name not in _chunks().front_ends:
        raise LookupError(
            f"There is no front end {name!r}. List it in frontend/src/widgets.js and bundle again."
        )


@cache
def _names_needed(selectors: str, still: bool) -> list[set[str]]:
    """The names that each selector must find. Those in `:is()` or `:not()` are not a must."""
    while (plainer := re.sub(r"\([^()]*\)", "", selectors)) != selectors:
        selectors = plainer
    each = re.sub(r":[\w-]+", "", selectors).split(",")
    if still:  # what comes before our first class may be a part of the host's page
        return [set(_NAME.findall(one[max(one.find(".ttt"), 0) :])) for one in each]
    return [set(_CLASS_OR_WIDGET.findall(one)) for one in each]


@cache
def _chunks() -> _Chunks:
    return _Chunks(**json.loads(built("chunks.json")))


def _code(host: str, names: Collection[str]) -> str:
    """The chunks of a host and of some front ends. One that several need is there once."""
    return "const chunks=[];" + _joined(_needed(host, names))


def _needed(host: str, names: Collection[str]) -> set[int]:
    needed = set(_chunks().hosts[host])
    for name in names:
        check_front_end(name)
        needed.update(_chunks().front_ends[name])
    return needed


def _joined(numbers: Collection[int]) -> str:
    return "".join(_chunks().code[number] for number in sorted(numbers))


def _enclosed(code: str) -> str:
    return f'(()=>{{"use strict";{code}}})();'


def _start(host: str, names: Collection[str], language: str, messages: Catalogue) -> str:
    """A call of the host's `start`."""
    front_ends = ",".join(f"{name}:chunks[{_chunks().front_ends[name][-1]}]" for name in names)
    empty = blanks(language) if _MAKES_PICTURES in _code(host, names) else {}
    setup = {"language": language, "messages": messages, "blanks": empty}
    data = json.dumps(setup, ensure_ascii=False, separators=(",", ":"))
    # Only these can end a `<script>` element early, or keep it from ending.
    data = re.sub(r"<(?=!|/?script)", r"\\u003c", data, flags=re.IGNORECASE)
    return f"chunks[{_chunks().hosts[host][-1]}].start({{{front_ends}}},{data})"


@cache
def blanks(language: str) -> dict[str, str]:
    """An empty picture of each layout, for the front end to fill."""
    with using_language(language):
        return {layout: svg(layout, {}) for layout in ("ultimate", "classic", "scoreboard")}
