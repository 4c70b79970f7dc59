"""A scene as SVG.

Every place is a group whose `data-` attributes say what it holds, and `board.css` does the rest.
That is all the front end changes, along with the outline of each mark, the numbers and the
strokes.
"""

import math
import re
from functools import cache
from html import escape
from pathlib import Path

from ttt.drawing.scene import Layout, Scene, Stroke, describe
from ttt.geometry import BLOCKS, PLACES, ROWS, block_at

CELL = 40
BLOCK = 3 * CELL

# Outlines about the origin, so that a group's translation is also its centre.
SHAPES = {
    "X": "M-9-9 9 9M9-9-9 9",
    "O": "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "=": "M-9-4H9M-9 4H9",
}

Point = tuple[int, int]


def svg(layout: Layout, scene: Scene) -> str:
    """The picture, for a page that has the board's style sheet."""
    if layout == "picture":
        return re.sub(
            r' data-pick="([^"]*)"', lambda at: at[0] + _state(at[1], scene), scene["picture"]
        )
    return _draw(layout, scene, "")


def standalone_svg(layout: Layout, scene: Scene) -> str:
    """The picture with its own styles and paper, as a notebook or a file needs it."""
    width = 380 if layout == "ultimate" else 180
    picture = _draw(layout, scene, f"<style>{_styles()}</style>")
    return picture.replace('<svg class="', f'<svg width="{width}" height="{width}" class="ttt ', 1)


@cache
def _styles() -> str:
    return Path(__file__).with_name("board.css").read_text("utf-8")


def _draw(layout: Layout, scene: Scene, head: str) -> str:
    size = 3 * BLOCK if layout == "ultimate" else BLOCK
    if layout == "ultimate":
        under = _layer(layout, "blocks", scene)
        body = under + _lines(size, CELL, "light") + _lines(size, BLOCK, "heavy")
        body += _layer(layout, "cells", scene) + _numbers(scene) + _frames(scene)
    else:
        name = "cells" if layout == "classic" else "blocks"
        body = _layer(layout, name, scene) + _lines(size, CELL, "heavy")
    centres = _centres(layout)
    strokes = "".join(_stroke(stroke, centres) for stroke in scene.get("strokes", ()))
    return (
        f'<svg class="ttt-picture" xmlns="http://www.w3.org/2000/svg" data-layout="{layout}"'
        f' viewBox="-4 -4 {size + 8} {size + 8}" fill="none" stroke="currentColor" role="img"'
        f' aria-label="{escape(describe(scene))}" data-turn="{scene.get("turn", "")}"'
        f' data-lit="{len(scene.get("open", ()))}">{head}'
        f'<rect class="paper" width="{size}" height="{size}"/>{body}'
        f'<g data-layer="strokes">{strokes}</g></svg>'
    )


@cache
def _rows(layout: Layout, layer: str) -> list[dict[str, Point]]:
    """The places of a layer and their centres, row by row as a screen reader meets them."""
    if layout == "ultimate" and layer == "cells":
        names = [
            [f"{block_at(block)}{cell}" for block in blocks for cell in cells]
            for blocks in ROWS
            for cells in ROWS
        ]
    else:
        places = PLACES if layout == "classic" else BLOCKS
        names = [[str(places[place - 1]) for place in row] for row in ROWS]
    step = BLOCK if (layout, layer) == ("ultimate", "blocks") else CELL
    return [
        {name: (x * step + step // 2, y * step + step // 2) for x, name in enumerate(row)}
        for y, row in enumerate(names)
    ]


def _centres(layout: Layout) -> dict[str, Point]:
    rows = _rows(layout, "cells") + _rows(layout, "blocks")
    return {name: centre for row in rows for name, centre in row.items()}


def _square(side: int) -> str:
    return f'<rect x="{-side // 2}" y="{-side // 2}" width="{side}" height="{side}"/>'


def _state(place: str, scene: Scene) -> str:
    mark, tone = scene.get("marks", {}).get(place), scene.get("tones", {}).get(place)
    return "".join(
        [
            f' data-mark="{mark}"' if mark else "",
            ' data-open=""' if place in scene.get("open", ()) else "",
            ' data-last=""' if place == scene.get("last") else "",
            f' data-tone="{escape(tone)}"' if tone else "",
        ]
    )


def _mark(place: str, scene: Scene, extra: str = "") -> str:
    shape = SHAPES.get(scene.get("marks", {}).get(place, ""))
    return f'<path{extra} d="{shape}"/>' if shape else f"<path{extra}/>"


def _layer(layout: Layout, name: str, scene: Scene) -> str:
    def draw(place: str, x: int, y: int) -> str:
        state = _state(place, scene)
        if layout == "ultimate":
            inside = _square(BLOCK) if name == "blocks" else _square(CELL) + _mark(place, scene)
        else:
            note = scene.get("notes", {}).get(place)
            text = f'<text x="-17" y="17">{escape(note or place)}</text>'
            inside = _square(CELL) + text + _mark(place, scene)
            state += ' data-noted=""' if note else ""
        return f'<g data-{name[:-1]}="{place}" transform="translate({x} {y})"{state}>{inside}</g>'

    rows = _rows(layout, name)
    drawn = ("".join(draw(place, *centre) for place, centre in row.items()) for row in rows)
    return f'<g data-layer="{name}">' + "".join(f"<g>{row}</g>" for row in drawn) + "</g>"


def _numbers(scene: Scene) -> str:
    """On the large board: the notes, and the empty cells' numbers where just one block is lit."""
    centres, notes, lit = _centres("ultimate"), scene.get("notes", {}), scene.get("open", [])
    cells = [f"{lit[0]}{cell}" for cell in PLACES] if len(lit) == 1 else []
    shown = {cell: cell[1] for cell in cells if cell not in scene.get("marks", {})} | notes
    texts = (
        f'<text data-{"note" if cell in notes else "number"}="{cell}"'
        f' x="{centres[cell][0]}" y="{centres[cell][1]}">{escape(text)}</text>'
        for cell, text in shown.items()
    )
    return f'<g data-layer="numbers">{"".join(texts)}</g>'


def _lines(size: int, step: int, weight: str) -> str:
    path = "".join(f"M{at} 0v{size}M0 {at}h{size}" for at in range(0, size + 1, step))
    return f'<path class="{weight}" d="{path}" stroke-width="{2.5 if weight == "heavy" else 0.5}"/>'


def _frames(scene: Scene) -> str:
    """Each block's frame, and the tab with its letter and its owner's small mark."""
    frames = (
        f'<g data-frame="{block}" transform="translate({x} {y})"{_state(block, scene)}>'
        '<rect class="frame" x="-58" y="-58" width="116" height="116"/>'
        '<rect class="tab owner" x="-63" y="-64" width="28" height="14" rx="3"/>'
        '<rect class="tab" x="-63" y="-64" width="15" height="14" rx="3"/>'
        f'<text x="-55.5" y="-56.8">{block}</text>'
        + _mark(block, scene, ' transform="translate(-43 -57) scale(.38)"')
        + "</g>"
        for row in _rows("ultimate", "blocks")
        for block, (x, y) in row.items()
    )
    return f'<g data-layer="frames" aria-hidden="true">{"".join(frames)}</g>'


def _stroke(stroke: Stroke, centres: dict[str, Point]) -> str:
    style, start, end = stroke
    if start not in centres or end not in centres or centres[start] == centres[end]:
        return ""
    (x0, y0), (x1, y1) = centres[start], centres[end]
    length = math.hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length

    def point(along: float, aside: float = 0) -> str:
        x, y = x0 + dx * along - dy * aside, y0 + dy * along + dx * aside
        return f"{math.floor(x + 0.5)} {math.floor(y + 0.5)}"

    if style == "arrow":
        tip = length - 10
        path = f"M{point(15)}L{point(tip)}M{point(tip - 10, 7)}L{point(tip)}L{point(tip - 10, -7)}"
    else:
        path = f"M{point(-13)}L{point(length + 13)}"
    reach = "blocks" if start in BLOCKS else "cells"
    return f'<path data-stroke="{escape(style)}" data-joins="{reach}" d="{path}"/>'
