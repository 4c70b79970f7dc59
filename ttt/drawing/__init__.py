"""The one place where a board is drawn. The front end only updates these pictures."""

from ttt.drawing.places import places_in, strokes_in
from ttt.drawing.scene import Layout, Scene, Stroke, describe, scoreboard_scene
from ttt.drawing.svg import standalone_svg, svg

__all__ = [
    "Layout",
    "Scene",
    "Stroke",
    "describe",
    "places_in",
    "scoreboard_scene",
    "standalone_svg",
    "strokes_in",
    "svg",
]
