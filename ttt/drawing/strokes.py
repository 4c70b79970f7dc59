"""The lines and arrows that are drawn over a board."""

import math
from collections.abc import Mapping, Set
from html import escape

from ttt.drawing.scene import Stroke
from ttt.geometry import BLOCKS

Point = tuple[float, float]


def stroke_svg(stroke: Stroke, centres: Mapping[str, Point], faded: Set[str]) -> str:
    """A stroke between two of these centres, or nothing if it has no length."""
    style, start, end = stroke
    if start not in centres or end not in centres or centres[start] == centres[end]:
        return ""
    tail, head = centres[start], centres[end]
    if style == "arrow":
        # An arrow to a block stops short of the middle cell, so as not to point at that cell.
        path = _arrow(tail, head, 26 if end in BLOCKS else 10)
    else:
        path = f"M{_text(_towards(tail, head, -13))}L{_text(_towards(head, tail, -13))}"
    reach = "blocks" if start in BLOCKS else "cells"
    state = ' data-faded=""' if reach == "cells" and start[0] in faded else ""
    return f'<path data-stroke="{escape(style)}" data-joins="{reach}"{state} d="{path}"/>'


def _arrow(start: Point, end: Point, short_by: float) -> str:
    """An arrow's outline. It arches, and most of all along the diagonal that the letters are on."""
    length = math.dist(start, end)
    reach = max(length - short_by, min(length, 38))
    tip = _towards(start, end, reach)
    dx, dy = end[0] - start[0], end[1] - start[1]
    arch = min((reach - min(reach, 38)) * (0.5 if dx * dy > 0 else 0.2), 44)
    bend = _towards(start, end, reach / 2, -arch if dx > 0 else arch)

    def edge(side: int) -> list[str]:
        tail, middle = _towards(start, bend, 14, 1.5 * side), _towards(bend, tip, 0, 2.5 * side)
        neck, barb = _towards(tip, bend, 16, -3 * side), _towards(tip, bend, 19, -10 * side)
        return [_text(point) for point in (tail, middle, neck, barb)]

    return "M{}Q{} {}L{}L{}L{}L{}Q{} {}z".format(*edge(1), _text(tip), *reversed(edge(-1)))


def _towards(start: Point, end: Point, along: float, aside: float = 0) -> Point:
    """The point that is so far along the way from `start` to `end`, and so far to its right."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside


def _text(point: Point) -> str:
    """A point to the nearest half, rounded as JavaScript rounds."""
    return " ".join(f"{math.floor(2 * exact + 0.5) / 2:g}" for exact in point)
