"""Sending the front end to Jupyter once, however many widgets a notebook shows.

It travels in a widget of its own that is never displayed. So it lasts as long as the kernel does,
whichever outputs are cleared, and a page that is reloaded fetches it along with the other widgets.
"""

import sys
from functools import cache

import anywidget
import traitlets

from ttt import assets

# Every other widget has only this as its module. It borrows the `render` of its `_carrier`.
BORROWER = """export default {
  async render(view) {
    const { exports } = await view.host.getWidget(view.model.get("_carrier"));
    if (!view.signal.aborted) exports.render(view);
  },
};"""


class Carrier(anywidget.AnyWidget):
    """The code, messages and styles of every widget, in one language."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)


_carriers: dict[str, Carrier] = {}


def front_end_traits(language: str) -> dict[str, object]:
    """The traits by which a widget gets the front end.

    In marimo, each widget brings its own copy. A carrier would be closed when the cell that made it
    is run again, and its styles would not reach into the shadow roots of other widgets.
    """
    marimo = sys.modules.get("marimo")
    if marimo and marimo.running_in_notebook():
        return dict(_code_and_styles(language))
    # A carrier is made again if it was closed, as by `Widget.close_all()`.
    if language not in _carriers or _carriers[language].comm is None:
        _carriers[language] = Carrier(**_code_and_styles(language))
    return {"_carrier": _carriers[language]}


@cache
def _code_and_styles(language: str) -> dict[str, str]:
    entry = assets.every_widget()
    return {"_esm": entry.notebook_module(language), "_css": entry.styles()}
