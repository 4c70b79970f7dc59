"""A position to look at."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from ttt.drawing import Layout, Scene, places_in, strokes_in, svg
from ttt.errors import InputError
from ttt.locale import say
from ttt.ultimate import Game, Rules
from ttt.widgets.base import Widget, caption_html
from ttt.widgets.board import game_from
from ttt.widgets.saving import Makers


@runtime_checkable
class Drawable(Protocol):
    def scene(self) -> Scene: ...


class Diagram(Widget):
    """A still picture of a game of either kind, or of an Ultimate record.

    `point` names places to point out ("E3 C"). `arrows` and `lines` join pairs ("E3-C A-I").
    House `rules` are named before the caption.
    `save` also takes a name that ends in ".svg", and then writes a picture for a slide.
    """

    _front_end = "diagram"

    def __init__(
        self,
        game: str | Sequence[str] | Drawable = "",
        *,
        rules: Rules | None = None,
        caption: str = "",
        point: str = "",
        arrows: str = "",
        lines: str = "",
    ) -> None:
        if isinstance(game, Game) or not isinstance(game, Drawable):
            game = game_from(game, rules)
            caption = f"{game.rules.notice()} {caption}".strip()
        elif rules is not None:
            raise InputError(say("house_error.not_ultimate"))
        layout: Layout = "ultimate" if isinstance(game, Game) else "classic"
        scene = game.scene()
        scene["tones"] = dict.fromkeys(places_in(point, layout), "focus")
        scene["strokes"] = [
            *scene.get("strokes", ()),
            *strokes_in(arrows, "arrow", layout),
            *strokes_in(lines, "guide", layout),
        ]
        self._board_layout, self._scene, self._caption = layout, scene, caption
        super().__init__()

    def _skeleton(self) -> str:
        picture = svg(self._board_layout, self._scene)
        return f'{caption_html(self._caption)}<div class="ttt-figure">{picture}</div>'

    def _makers(self) -> Makers:
        from ttt.drawing.plain import plain_svg  # here, since it is slow to import

        return {
            **super()._makers(),
            ".svg": lambda _: plain_svg(self._board_layout, self._scene, self._caption),
        }
