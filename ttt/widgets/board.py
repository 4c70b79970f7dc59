"""A board of Ultimate tic-tac-toe for two players at one screen."""

from collections.abc import Mapping
from html import escape
from typing import Any

import traitlets

from ttt.drawing import Scene, places_in, scoreboard_scene, svg
from ttt.errors import InputError
from ttt.locale import listed, say
from ttt.ultimate import Game
from ttt.ultimate.picture import status
from ttt.widgets.base import Record, Widget, caption_html, stage_html

OVERLAYS = ("lines-X", "lines-O", "dead", "safe")


class Board(Widget):
    """A board to play on, starting from a record or a game.

    `record` follows the reader's moves, and setting it redraws the board. `point` names cells or
    blocks to point out in the starting position, as in "E3 C". `switches` names the overlays
    that the reader can switch on, as in "lines-X lines-O dead safe". Those in `show` start on.
    """

    _front_end = "board"

    record = Record().tag(sync=True)

    def __init__(
        self,
        record: str | Game = "",
        *,
        caption: str = "",
        point: str = "",
        switches: str = "",
        show: str = "",
        **traits: Any,
    ) -> None:
        self._start = record if isinstance(record, Game) else Game.from_record(record)
        self._caption = caption
        self._pointed = places_in(point, "ultimate")
        self._switches = switches_prop(switches, show)
        super().__init__(record=self._start.record, **traits)

    @property
    def game(self) -> Game:
        """The game on the board now."""
        return Game.from_record(self.record)

    @traitlets.validate("record")
    def _tidy_record(self, proposal: Mapping[str, str]) -> str:
        return Game.from_record(proposal["value"]).record

    @property
    def _tones(self) -> dict[str, str]:
        return dict.fromkeys(self._pointed if self.record == self._start.record else (), "focus")

    def _props(self) -> Mapping[str, object]:
        return {"start": self.record, "tones": self._tones, **self._switches}

    def _skeleton(self) -> str:
        return caption_html(self._caption) + game_html(self.game, {"tones": self._tones})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.record!r})"


def switches_prop(switches: str, show: str) -> dict[str, dict[str, bool]]:
    """The overlays on offer, each with whether it starts on. It is empty if there are none."""
    named = f"{switches} {show}".split()
    if unknown := [name for name in named if name not in OVERLAYS]:
        raise InputError(say("widget.no_overlay", name=unknown[0][:40], known=listed(OVERLAYS)))
    offered = {name: name in show.split() for name in OVERLAYS if name in named}
    return {"switches": offered} if offered else {}


def game_html(game: Game, extra: Scene) -> str:
    """The board, the scoreboard and whose turn it is."""
    standing = (
        f'<div class="ttt-game-state" data-turn="{"" if game.result else game.turn}">'
        f'<p class="ttt-status">{escape(str(status(game)))}</p>'
        f"{svg('scoreboard', scoreboard_scene(game.scoreboard))}</div>"
    )
    return stage_html(svg("ultimate", game.scene() | extra), standing)
