"""The one place where a board is drawn. The front end only updates these pictures."""

from ttt.drawing.scene import Layout, Scene, Stroke, describe, scoreboard_scene
from ttt.drawing.svg import standalone_svg, svg

__all__ = ["Layout", "Scene", "Stroke", "describe", "scoreboard_scene", "standalone_svg", "svg"]
