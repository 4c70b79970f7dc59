"""Classic boards to play on: freely, against a strategy, or as the strategy."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

import traitlets

from ttt.classic import Game, Proof, prove
from ttt.classic.commentary import clause_text, clauses_of
from ttt.classic.picture import status
from ttt.classic.rules import as_game
from ttt.classic.strategies import Chooser
from ttt.drawing import Scene, svg
from ttt.geometry import SYMMETRIES
from ttt.locale import say
from ttt.widgets.base import Record, Widget, caption_html, stage_html
from ttt.widgets.classic.graph import Node, strategy_games, whole_game


class GraphBoard(Widget):
    """A board that walks a graph of positions, whose first node is the game `origin`."""

    record = Record().tag(sync=True)

    def __init__(
        self, nodes: list[Node], origin: Game, start: Game, caption: str, **traits: Any
    ) -> None:
        self._nodes, self._origin, self._caption = nodes, origin, caption
        super().__init__(record=start.record, **traits)

    @property
    def game(self) -> Game:
        """The game on the board now."""
        return Game.from_record(self.record)

    @traitlets.validate("record")
    def _tidy_record(self, proposal: Mapping[str, str]) -> str:
        game = Game.from_record(proposal["value"])
        self._check(game)
        return game.record

    def _check(self, game: Game) -> None:
        """Refuse a game that the graph does not hold."""

    def _props(self) -> Mapping[str, object]:
        origin = {"moves": self._origin.moves, "marks": self._origin.scene()["marks"]}
        return {
            "nodes": self._nodes,
            "symmetries": SYMMETRIES,
            "origin": origin,
            "start": self.record,
        }

    def _skeleton(self) -> str:
        return caption_html(self._caption) + self._board_html({}, "")

    def _board_html(self, marks: Scene, side: str) -> str:
        game = self.game
        standing = (
            f'<div class="ttt-game-state" data-turn="{"" if game.result else game.turn}">'
            f'<p class="ttt-status">{escape(str(status(game)))}</p></div>'
        )
        picture = svg("classic", game.scene() | marks)
        return stage_html(picture, standing + side)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.record!r}>"


class ClassicBoard(GraphBoard):
    """Classic tic-tac-toe for two players at one screen, starting from a record or a game.

    `record` follows the reader's moves, and setting it redraws the board.
    """

    _front_end = "classicBoard"

    def __init__(self, record: str | Game = "", *, caption: str = "", **traits: Any) -> None:
        super().__init__(whole_game(), Game(), as_game(record), caption, **traits)


class StrategyBoard(GraphBoard):
    """A board on which one side keeps to the strategy of a proof."""

    _proof: Proof

    def _check(self, game: Game) -> None:
        self._proof.require_covered(game, self._origin)

    def _props(self) -> Mapping[str, object]:
        clauses = [str(clause_text(clause)) for clause in clauses_of(self._proof.strategy)]
        return {**super()._props(), "player": self._proof.player, "clauses": clauses}


class _Match(StrategyBoard):
    """A game against the computer."""

    def __init__(self, strategy: Chooser, player: str, *, caption: str = "", **traits: Any) -> None:
        self._proof = proof = prove(strategy, player)
        nodes = strategy_games(proof, proof.cases, argued=False)
        super().__init__(nodes, Game(), Game(), caption, **traits)


class BeatStrategy(_Match):
    """The computer plays `player` by the strategy and names its clause at each move."""

    _front_end = "beatStrategy"


class FollowStrategy(_Match):
    """The reader plays `player` by the strategy, and is told when a move departs from it."""

    _front_end = "followStrategy"

    def _skeleton(self) -> str:
        clauses = (escape(str(clause_text(c))) for c in clauses_of(self._proof.strategy))
        reminder = (
            f"<details><summary>{escape(say('classic.reminder'))}</summary>"
            f'<ul class="ttt-clauses"><li>{"</li><li>".join(clauses)}</li></ul></details>'
        )
        return caption_html(self._caption) + self._board_html({}, reminder)


def thumbnail(scene: Scene) -> str:
    """A small picture that only decorates the words beside it: no cells to pick, no numbers."""
    unwanted = r' data-cell="\d"| role="img"| aria-label="[^"]*"|<text.*?</text>|<rect x[^>]*>'
    picture = re.sub(r"<g [^>]*><path/></g>", "", re.sub(unwanted, "", svg("classic", scene)))
    return f'<span class="ttt-thumbnail" aria-hidden="true">{picture}</span>'
