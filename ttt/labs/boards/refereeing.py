"""A board that knows no rules: the learner's functions decide everything on it."""

import traitlets

from ttt.drawing import svg
from ttt.errors import InputError
from ttt.labs.tables import Refereed
from ttt.locale import say, using_language
from ttt.widgets.base import Widget, caption_html, stage_html
from ttt.widgets.saving import Makers


class RefereedBoard(Widget):
    """The front end sends each press, and paints the view that comes back."""

    _front_end = "referee"

    _press = traitlets.Any(()).tag(sync=True)
    """A cell, "undo" or "restart", and a counter, so that a repeated press changes the trait."""
    _view = traitlets.Any().tag(sync=True)

    def __init__(self, table: Refereed) -> None:
        self._table = table
        super().__init__(_view=table.view(), _needs_python=True)

    def press(self, what: str) -> None:
        """Play a cell such as "E3", or "undo" or "restart"."""
        with using_language(self._language):
            self._table.press(what)
            self._view = self._table.view()

    @traitlets.observe("_press")
    def _on_press(self, change: traitlets.Bunch) -> None:
        self.press(change["new"][0])

    def _makers(self) -> Makers:
        raise InputError(say("save.needs_python"))

    def _skeleton(self) -> str:
        standing = (
            '<div class="ttt-game-state"><p class="ttt-status" role="status"></p>'
            f"{svg('scoreboard', self._view['scoreboard'])}</div>"
        )
        board = svg("ultimate", self._view["scene"])
        return caption_html(self._table.caption) + stage_html(board, standing)
