"""The files that are built from `frontend/`, and which of them a page or a notebook gets.

The widgets are built as a few entries, from `frontend/src/entries/`. Each entry has a script and a
style sheet, and declares the widgets that it can start and the messages that they can say.
"""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from markupsafe import escape

from ttt.drawing import svg
from ttt.home import PACKAGE
from ttt.locale import Catalogue, catalogue, using_language
from ttt.text import compact_json
from ttt.ultimate.card import CARD, HOUSE_CARD

_STATIC = PACKAGE / "static"
_WIDGET = re.compile(r'<\w+ (?:[^<>]*? )?data-widget="([\w-]+)"[^<>]*? data-props=')


@dataclass(frozen=True)
class Entry:
    """One build of the front end. Its script and styles are safe to put inside a page."""

    name: str
    widgets: frozenset[str]
    declared_messages: frozenset[str]
    """Whole groups, such as "board", and single keys, such as "board.undo"."""

    def styles(self) -> str:
        """The style sheet of its widgets."""
        return built(f"{self.name}.css")

    def messages(self, language: str) -> Catalogue:
        """The messages that it declares."""
        return messages_named(self.declared_messages, language)

    def page_script(self, language: str) -> str:
        """A classic script that starts the widgets of a page."""
        return f"{built(f'{self.name}.js')}tttEntry.startPage({self._arguments(language)});"

    def notebook_module(self, language: str) -> str:
        """A module in the form that anywidget loads."""
        start = f"tttEntry.startNotebook({self._arguments(language)})"
        return f"{built(f'{self.name}.js')}export default {start};"

    def _arguments(self, language: str) -> str:
        """See `mounter` in frontend/src/mount.js."""
        setup = {
            "language": language,
            "messages": self.messages(language),
            "blanks": blanks(language),
            "rules": [
                {"number": number, "house": rule.rules.text, "scene": rule.scene()}
                | {"text": rule.text, "example": rule.example}
                for number, rule in (*enumerate(CARD, start=1), *HOUSE_CARD.items())
            ],
        }
        data = compact_json(setup)
        # Only these can end a `<script>` element early, or keep it from ending.
        data = re.sub(r"<(?=!|/?script)", r"\\u003c", data, flags=re.IGNORECASE)
        return f"tttEntry.widgets,{data}"


def messages_named(names: Collection[str], language: str) -> Catalogue:
    """The messages whose keys, or whose whole groups, are among `names`."""
    return {
        key: template
        for key, template in catalogue(language).items()
        if key in names or key.partition(".")[0] in names
    }


@cache
def built(name: str) -> str:
    """The text of a script or a style sheet that was built from `frontend/`."""
    return (_STATIC / name).read_text("utf-8")


@cache
def entries() -> dict[str, Entry]:
    """The entries by name, in the order of `frontend/bundle.mjs`."""
    return {
        one["name"]: Entry(one["name"], frozenset(one["widgets"]), frozenset(one["messages"]))
        for one in json.loads(built("entries.json"))
    }


def every_widget() -> Entry:
    """The entry for lessons and notebooks, which may hold any widget."""
    return entries()["all"]


def widgets_in(html: str) -> set[str]:
    """The front ends of the widgets in this HTML."""
    return set(_WIDGET.findall(html))


def entry_for(html: str) -> Entry | None:
    """The lightest entry that has every widget in this HTML, or `None` if it has no widget."""
    names = widgets_in(html)
    return entry_with(names) if names else None


def with_script(html: str, script: str) -> str:
    """The HTML with a `<script>` element before its second widget, or else at its end.

    There the script can start the first widget while the browser has yet to read the others.
    """
    starts = [widget.start() for widget in _WIDGET.finditer(html)]
    place = starts[1] if len(starts) > 1 else len(html)
    return html[:place] + script + html[place:]


def whole_page(head: str, body: str, *, title: str, language: str, scope: str = "") -> str:
    """An HTML file. One with a `scope` keeps its learners' work apart from every other page's."""
    scoped = f' data-ttt-scope="{escape(scope)}"' if scope else ""
    return f"""<!doctype html>
<html{scoped} lang="{escape(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
{head}
</head>
<body>
{body}
</body>
</html>
"""


def entry_with(front_ends: Collection[str]) -> Entry:
    """The lightest entry that has all of these front ends."""
    for entry in entries().values():
        if entry.widgets.issuperset(front_ends):
            return entry
    names = ", ".join(map(repr, sorted(set(front_ends) - every_widget().widgets)))
    raise LookupError(
        f"There is no front end {names}. List it in frontend/src/entries/all.js and bundle again."
    )


@cache
def blanks(language: str) -> dict[str, str]:
    """An empty picture of each layout, for the front end to fill."""
    with using_language(language):
        return {layout: svg(layout, {}) for layout in ("ultimate", "classic", "scoreboard")}
