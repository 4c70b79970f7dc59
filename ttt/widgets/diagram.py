"""A position to look at."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from ttt.drawing import Layout, Scene, places_in, strokes_in, svg
from ttt.ultimate import Game
from ttt.widgets.base import Widget, caption_html


@runtime_checkable
class Drawable(Protocol):
    def scene(self) -> Scene: ...


class Diagram(Widget):
    """A still picture of a game of either kind, or of an Ultimate record.

    `point` names places to point out ("E3 C"). `arrows` and `lines` join pairs ("E3-C A-I").
    """

    _front_end = "diagram"

    def __init__(
        self,
        game: str | Sequence[str] | Drawable = "",
        *,
        caption: str = "",
        point: str = "",
        arrows: str = "",
        lines: str = "",
    ) -> None:
        game = game if isinstance(game, Drawable) else Game.from_record(game)
        layout: Layout = "ultimate" if isinstance(game, Game) else "classic"
        scene = game.scene()
        scene["tones"] = dict.fromkeys(places_in(point, layout), "focus")
        scene["strokes"] = [
            *scene.get("strokes", ()),
            *strokes_in(arrows, "arrow", layout),
            *strokes_in(lines, "guide", layout),
        ]
        self._picture = f'{caption_html(caption)}<div class="ttt-figure">{svg(layout, scene)}</div>'
        super().__init__()

    def _skeleton(self) -> str:
        return self._picture
