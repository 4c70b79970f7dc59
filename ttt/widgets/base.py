"""One widget, two hosts: a true ipywidget in Jupyter, and finished HTML for a page."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any, ClassVar

import anywidget
import traitlets

from ttt.locale import language, using_language
from ttt.widgets import assets


class Record(traitlets.Unicode[str, Any]):
    """A trait for the moves so far, which may be set to a game as well as to its record."""

    def validate(self, obj: Any, value: Any) -> str:
        return super().validate(obj, getattr(value, "record", value))


class Widget(anywidget.AnyWidget):
    """A finished drawing plus its data, which the front end named by `_front_end` brings to life.

    A subclass sets what `_props` and `_skeleton` need before it calls `super().__init__`.
    """

    _front_end: ClassVar[str]

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _markup = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._language = language()
        super().__init__(_esm=assets.notebook_module(language()), _css=assets.styles(), **traits)
        self._markup = self.html()

    def _props(self) -> Mapping[str, object]:
        """The data that the front end needs, fit for JSON."""
        return {}

    def _skeleton(self) -> str:
        """What shows at once, without scripts, and in print."""
        raise NotImplementedError

    def html(self) -> str:
        """The widget as HTML, for a page that has the front end's script and styles."""
        with using_language(self._language):
            props = json.dumps(self._props(), ensure_ascii=False, separators=(",", ":"))
            # Single quotes round the attribute spare JSON's many double quotes from escaping.
            quoted = escape(props, quote=False).replace("'", "&#39;")
            return (
                f'<div class="ttt" lang="{self._language}" data-widget="{self._front_end}"'
                f" data-props='{quoted}'>{self._skeleton()}</div>"
            )

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/html": self.html(), "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def caption_html(caption: str) -> str:
    """The line above a widget that says what to look at or try."""
    return f'<p class="ttt-caption">{escape(caption)}</p>' if caption else ""


def stage_html(figure: str, side: str = "") -> str:
    """A picture with a panel beside it or, on a narrow screen, below it."""
    return (
        f'<div class="ttt-stage"><div class="ttt-figure">{figure}</div>'
        f'<div class="ttt-side">{side}</div></div>'
    )
