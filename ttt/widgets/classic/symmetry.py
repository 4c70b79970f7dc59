"""A board to turn and flip until the possible moves have fallen into their groups."""

from collections.abc import Mapping
from html import escape

from ttt.classic import Game
from ttt.classic.rules import as_game
from ttt.classic.symmetry import move_families
from ttt.drawing import svg
from ttt.errors import InputError
from ttt.geometry import SYMMETRIES, turned
from ttt.locale import say
from ttt.widgets.base import Widget, caption_html, stage_html
from ttt.widgets.classic.boards import thumbnail

QUARTER_TURN, FLIP = SYMMETRIES[1], SYMMETRIES[4]


class SymmetryBoard(Widget):
    """The moves after "5", or on the empty board, to be grouped by turning and flipping."""

    _front_end = "symmetryBoard"

    def __init__(self, record: str | Game = "5", *, caption: str = "") -> None:
        self._game = game = as_game(record)
        if game.result or any(turned(game.grid, s) != game.grid for s in SYMMETRIES):
            raise InputError(say("proof.lopsided", record=game.record))
        self._caption = caption
        super().__init__()

    def _props(self) -> Mapping[str, object]:
        game = self._game
        replies = {
            cell: {
                "scene": game.play(cell).scene(),
                "turn": QUARTER_TURN[cell - 1],
                "flip": FLIP[cell - 1],
            }
            for cell in game.legal_moves()
        }
        return {"player": game.turn, "replies": replies}

    def _skeleton(self) -> str:
        game = self._game
        groups = "".join(
            f'<div class="ttt-group"><p>{escape(say("proof.group", number=number))}</p>'
            f"<ul>{''.join(map(self._reply_html, family))}</ul></div>"
            for number, family in enumerate(move_families(game), start=1)
        )
        first = svg("classic", game.play(game.legal_moves()[0]).scene())
        return caption_html(self._caption) + stage_html(first, groups)

    def _reply_html(self, cell: int) -> str:
        picture = thumbnail(self._game.play(cell).scene())
        return f'<li data-reply="{cell}">{picture}{self._game.turn}&nbsp;{cell}</li>'
