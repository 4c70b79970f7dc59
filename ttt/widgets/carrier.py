"""Sending the front end to Jupyter once, however many widgets a notebook shows.

It travels in a widget of its own that is never displayed. So it lasts as long as the kernel does,
whichever outputs are cleared, and a page that is reloaded fetches it along with the other widgets.
"""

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


def carrier(language: str) -> Carrier:
    """The carrier for a language. It is made again if it was closed, as by `Widget.close_all()`."""
    if language not in _carriers or _carriers[language].comm is None:
        entry = assets.every_widget()
        _carriers[language] = Carrier(_esm=entry.notebook_module(language), _css=entry.styles())
    return _carriers[language]
