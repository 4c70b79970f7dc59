"""One widget, two hosts: a true ipywidget in Jupyter, and finished HTML for a page."""

import inspect
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any, ClassVar

import anywidget
import traitlets

from ttt import assets
from ttt.locale import language, listed, say, using_language
from ttt.text import compact_json
from ttt.widgets.carrier import BORROWER, front_end_traits
from ttt.widgets.saving import FilePath, Makers, save, widget_page
from ttt.widgets.snapshot import plain_copy


class Record(traitlets.Unicode[str, Any]):
    """A trait for the moves so far, which may be set to a game as well as to its record."""

    def validate(self, obj: Any, value: Any) -> str:
        return super().validate(obj, getattr(value, "record", value))


class Widget(anywidget.AnyWidget):
    """A finished drawing plus its data, which the front end named by `_front_end` brings to life.

    A subclass sets what `_props` and `_skeleton` need before it calls `super().__init__`.
    """

    _front_end: ClassVar[str]

    _esm = traitlets.Unicode(BORROWER).tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _carrier = anywidget.WidgetTrait().tag(sync=True)
    _markup = traitlets.Unicode().tag(sync=True)
    _needs_python = traitlets.Bool(False).tag(sync=True)
    """Whether Python answers each move. If so, the front end warns when Python is silent."""

    def __init__(self, **traits: Any) -> None:
        assets.entry_with([self._front_end])  # refuses a name that was not built
        self._check_arguments(traits)
        self._language = language()
        super().__init__(**front_end_traits(language()), **traits)
        self._markup = self.html()
        if self._needs_python:
            self.on_msg(lambda *_: self.send({}))

    def _check_arguments(self, names: Iterable[str]) -> None:
        """Refuse what is neither a trait nor an argument. Traitlets would let a misspelling by."""
        for name in names:
            if not self.has_trait(name) and name != "model_id":
                widget, known = type(self).__name__, listed(_arguments(type(self)))
                raise TypeError(say("widget.no_argument", widget=widget, name=name, known=known))

    def _props(self) -> Mapping[str, object]:
        """The data that the front end needs, fit for JSON."""
        return {}

    def _skeleton(self) -> str:
        """What shows at once, without scripts, and in print."""
        raise NotImplementedError

    def html(self) -> str:
        """The widget as HTML, for a page that has the front end's script and styles."""
        with using_language(self._language):
            props = compact_json(self._props())
        return self.html_with(quoted_props(props))

    def save(self, path: FilePath) -> None:
        """Write the widget as one HTML file, which works offline and in an iframe."""
        with using_language(self._language):
            save(path, self._makers())

    def _makers(self) -> Makers:
        return {".html": lambda name: widget_page(self.html(), self._front_end, name)}

    def html_with(self, props: str) -> str:
        """As `html`, but with this text as the attribute that holds its data."""
        return self._drawing(f" data-props='{props}'")

    def _drawing(self, attributes: str = "") -> str:
        with using_language(self._language):
            return (
                f'<div class="ttt" lang="{self._language}" data-widget="{self._front_end}"'
                f"{attributes}>{self._skeleton()}</div>"
            )

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        still = plain_copy(self._drawing())
        return {**data, "text/html": still, "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def quoted_props(props: str) -> str:
    """JSON for `data-props`. Its single quotes spare JSON's many double quotes from escaping."""
    return escape(props, quote=False).replace("'", "&#39;")


def _arguments(kind: type) -> list[str]:
    """The arguments of a widget class and of its bases, and ipywidgets' `layout`."""
    names = []
    for base in kind.__mro__[: kind.__mro__.index(Widget)]:
        _, *arguments = inspect.signature(base.__init__).parameters.values()  # type: ignore[misc]
        names += [one.name for one in arguments if one.kind is not one.VAR_KEYWORD]
    return [*dict.fromkeys(names), "layout"]


def caption_html(caption: str) -> str:
    """The line above a widget that says what to look at or try."""
    return f'<p class="ttt-caption">{escape(caption)}</p>' if caption else ""


def needs_scripts_html() -> str:
    """The line that tells a reader without scripts why a widget does not respond."""
    return f'<noscript><p class="ttt-quiet">{say("exercise.needs_scripts")}</p></noscript>'


def stage_html(figure: str, side: str = "") -> str:
    """A picture with a panel beside it or, on a narrow screen, below it."""
    return (
        f'<div class="ttt-stage"><div class="ttt-figure">{figure}</div>'
        f'<div class="ttt-side">{side}</div></div>'
    )
