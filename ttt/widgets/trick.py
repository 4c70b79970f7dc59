"""The trick by which X always wins if a won block stays open: a board for it, and its figures."""

from collections.abc import Mapping
from html import escape

from ttt.caching import cached
from ttt.errors import InputError
from ttt.locale import say
from ttt.ultimate import Game, trick
from ttt.widgets.base import Widget, caption_html
from ttt.widgets.board import Board
from ttt.widgets.numbers import number_text


class Trick(Board):
    """The reader plays `side`: O against the trick, or X by the trick with the board's help.

    With `breakable`, the reader can switch the house rule off, and so bring rule 4 back.
    """

    _front_end = "trick"

    def __init__(self, side: str = "O", *, breakable: bool = False, caption: str = "") -> None:
        self._side = str(side).upper()
        if self._side not in ("X", "O"):
            raise InputError(say("house_error.bad_side", text=repr(side)[:40]))
        opening = [trick.move(Game(rules=trick.RULES))] if self._side == "O" else []
        switches = trick.RULES.text if breakable else ""
        super().__init__(Game(opening, rules=trick.RULES), caption=caption, switches=switches)

    def _checked(self, game: Game) -> Game:
        trick.require_followed(game)
        return game

    def _props(self) -> Mapping[str, object]:
        return {**super()._props(), "side": self._side}

    def __repr__(self) -> str:
        return f"Trick({self._side!r}{', breakable=True' if self._switches else ''})"


class TrickProof(Widget):
    """A table of what comes of playing the trick against every defence."""

    _front_end = "comparison"

    def __init__(self, *, caption: str = "") -> None:
        self._caption = caption
        self.proof = trick.Proof(*cached("trick", lambda: list(trick.prove())))
        super().__init__()

    def _skeleton(self) -> str:
        rows = {
            "trick_proof.positions": self.proof.positions,
            "trick_proof.games": self.proof.games,
            "trick_proof.wins": self.proof.wins,
            "trick_proof.shortest": self.proof.shortest,
            "trick_proof.longest": self.proof.longest,
        }
        body = "".join(
            f'<tr><th scope="row">{escape(say(key))}</th><td>{number_text(figure)}</td></tr>'
            for key, figure in rows.items()
        )
        table = f'<table class="ttt-comparison"><tbody>{body}</tbody></table>'
        return caption_html(self._caption) + table
