"""A board of Ultimate tic-tac-toe for two players at one screen."""

from collections.abc import Collection, Mapping, Sequence
from html import escape
from typing import Any, ClassVar

import traitlets

from ttt.drawing import Scene, places_in, svg
from ttt.errors import InputError
from ttt.locale import listed, say
from ttt.ultimate import Game, Rules
from ttt.ultimate.house import TITLES, checked_rules, refuse_house_rules
from ttt.ultimate.picture import score_scene, status
from ttt.ultimate.reading import is_link
from ttt.widgets.base import Record, Widget, caption_html, stage_html

OVERLAYS = ("lines-X", "lines-O", "dead", "safe")


class _GameRecord(Record):
    """A `Game` or a link that is given as the record brings its rules with it."""

    def set(self, obj: Any, value: Any) -> None:
        if isinstance(value, str) and is_link(value):
            value = Game(value)
        if not isinstance(value, Game):
            return super().set(obj, value)
        obj._checked(value)  # first, so that a refusal changes neither trait
        with obj.hold_sync(), obj.hold_trait_notifications():
            obj.rules = value.rules
            return super().set(obj, value)


class Board(Widget):
    """A board to play on, starting from a record or a game.

    `record` follows the reader's moves, and setting it redraws the board. `point` names cells or
    blocks to point out in the starting position, as in "E3 C". `switches` names the overlays
    that the reader can switch on, as in "lines-X lines-O dead safe". Those in `show` start on.

    `rules` has the house rules, and is synced too. `switches` may also name house rules, as in
    "most-blocks-wins", so that the reader can try a position both ways.
    """

    _front_end = "board"
    _house_switches: ClassVar[Collection[str]] = TITLES

    record = _GameRecord().tag(sync=True)
    rules = traitlets.Any(Rules()).tag(
        sync=True,
        to_json=lambda rules, _: rules.text,
        from_json=lambda names, _: Rules.named(names),
    )

    def __init__(
        self,
        record: str | Game = "",
        *,
        rules: Rules | None = None,
        caption: str = "",
        point: str = "",
        switches: str = "",
        show: str = "",
        **traits: Any,
    ) -> None:
        self._start = game_from(record, rules)
        self._caption = caption
        self._pointed = places_in(point, "ultimate")
        self._switches: dict[str, object] = {**switches_prop(switches, show, self._house_switches)}
        if house := [name for name in TITLES if name in switches.split()]:
            self._switches["houseSwitches"] = house
        super().__init__(record=self._start.record, rules=self._start.rules, **traits)

    @property
    def game(self) -> Game:
        """The game on the board now."""
        return Game(self.record, rules=self.rules)

    @traitlets.validate("record")
    def _tidy_record(self, proposal: Mapping[str, str]) -> str:
        return self._checked(Game(proposal["value"], rules=self.rules)).record

    @traitlets.validate("rules")
    def _check_rules(self, proposal: Mapping[str, Any]) -> Rules:
        return self._checked(Game(self.record, rules=checked_rules(proposal["value"]))).rules

    def _checked(self, game: Game) -> Game:
        """A subclass refuses here the games that it cannot show."""
        return game

    @property
    def _tones(self) -> dict[str, str]:
        return dict.fromkeys(self._pointed if self.record == self._start.record else (), "focus")

    def _props(self) -> Mapping[str, object]:
        rules = {"rules": self.rules.text} if self.rules.names else {}
        return {"start": self.record, "tones": self._tones, **rules, **self._switches}

    def _skeleton(self) -> str:
        return caption_html(self._caption) + game_html(self.game, {"tones": self._tones})

    def __repr__(self) -> str:
        rules = f", rules={self.rules!r}" if self.rules.names else ""
        return f"{type(self).__name__}({self.record!r}{rules})"


def game_from(record: str | Sequence[str] | Game, rules: Rules | None = None) -> Game:
    """The game that a widget is given. A `Game` keeps its own rules unless `rules` is given."""
    if not isinstance(record, Game):
        return Game.from_record(record, rules)
    return record if rules is None else Game(record.record, rules=rules)


def book_game(record: str | Game) -> Game:
    """The game for a widget that explains moves, which it can do only by the book's rules."""
    game = game_from(record)
    refuse_house_rules(game.rules)
    return game


def switches_prop(
    switches: str, show: str, others: Collection[str] = ()
) -> dict[str, dict[str, bool]]:
    """The overlays on offer, each with whether it starts on. It is empty if there are none.

    `others` are further names that `switches` may have, such as those of house rules.
    """
    named = [name for name in switches.split() if name not in others] + show.split()
    if unknown := [name for name in named if name not in OVERLAYS]:
        known = listed([*OVERLAYS, *(() if unknown[0] in show.split() else others)])
        raise InputError(say("widget.no_overlay", name=unknown[0][:40], known=known))
    offered = {name: name in show.split() for name in OVERLAYS if name in named}
    return {"switches": offered} if offered else {}


def game_html(game: Game, extra: Scene) -> str:
    """The board, the scoreboard, whose turn it is, and any house rules."""
    standing = (
        f'<div class="ttt-game-state" data-turn="{"" if game.result else game.turn}">'
        f'<p class="ttt-status">{escape(str(status(game)))}</p>'
        f"{svg('scoreboard', score_scene(game))}</div>"
    )
    if notice := game.rules.notice():
        standing += f'<p class="ttt-house-notice">{escape(str(notice))}</p>'
    return stage_html(svg("ultimate", game.scene() | extra), standing)
