"""A scene as SVG.

Every place is a group whose `data-` attributes say what it holds, and `board.css` does the rest.
That is all the front end changes, along with the shape of each mark, the numbers and the
strokes.
"""

import math
import re
from collections.abc import Iterable, Set
from functools import cache
from html import escape
from pathlib import Path

from ttt.drawing.scene import Layout, Scene, Stroke, describe, faded_blocks
from ttt.geometry import BLOCKS, PLACES, ROWS, block_at

CELL = 40
BLOCK = 3 * CELL
GAP = 18
"""The space between the blocks of the large board. The tabs with their letters stand in it."""

# The marks are drawn around the origin, so that a group's translation is also its centre.
SHAPES = {
    "X": "M-9-9 9 9M9-9-9 9",
    "O": "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "=": "M-9-4H9M-9 4H9",
}

# A block of the large board, with a tab at its top left that holds its letter.
_BLOCK_SHAPE = '<polygon points="-60,-72 -39,-72 -32,-60 60,-60 60,60 -60,60"/>'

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
    width = 420 if layout == "ultimate" else 180
    picture = _draw(layout, scene, f"<style>{_styles()}</style>")
    return picture.replace('<svg class="', f'<svg width="{width}" height="{width}" class="ttt ', 1)


@cache
def _styles() -> str:
    return Path(__file__).with_name("board.css").read_text("utf-8")


def _draw(layout: Layout, scene: Scene, head: str) -> str:
    faded = faded_blocks(scene) if layout == "ultimate" else set()
    if layout == "ultimate":
        size = 3 * BLOCK + 2 * GAP
        view = f"-8.5 -14 {size + 17} {size + 17}"
        corners = [(x, y) for y in range(0, size, BLOCK + GAP) for x in range(0, size, BLOCK + GAP)]
        body = _layer(layout, "blocks", scene, faded) + _lines(corners, "light")
        body += _layer(layout, "cells", scene, faded) + _numbers(scene) + _frames(scene, faded)
    else:
        view = f"-4 -4 {BLOCK + 8} {BLOCK + 8}"
        body = f'<rect class="paper" width="{BLOCK}" height="{BLOCK}" stroke-width="1.4"/>'
        body += _layer(layout, "cells" if layout == "classic" else "blocks", scene, faded)
        body += _lines([(0, 0)], "heavy")
    centres = _centres(layout)
    strokes = "".join(_stroke(stroke, centres, faded) for stroke in scene.get("strokes", ()))
    return (
        f'<svg class="ttt-picture" xmlns="http://www.w3.org/2000/svg" data-layout="{layout}"'
        f' viewBox="{view}" fill="none" stroke="currentColor" role="img"'
        f' aria-label="{escape(describe(scene))}" data-turn="{scene.get("turn", "")}"'
        f' data-lit="{len(scene.get("open", ()))}">{head}{body}'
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
    if layout != "ultimate":
        along = [CELL // 2 + at * CELL for at in range(3)]
    elif layer == "blocks":
        along = [BLOCK // 2 + at * (BLOCK + GAP) for at in range(3)]
    else:
        along = [CELL // 2 + at * CELL + at // 3 * GAP for at in range(9)]
    return [
        {name: (x, y) for x, name in zip(along, row, strict=True)}
        for y, row in zip(along, names, strict=True)
    ]


def _centres(layout: Layout) -> dict[str, Point]:
    rows = _rows(layout, "cells") + _rows(layout, "blocks")
    return {name: centre for row in rows for name, centre in row.items()}


def _square(side: int) -> str:
    return f'<rect x="{-side // 2}" y="{-side // 2}" width="{side}" height="{side}"/>'


def _state(place: str, scene: Scene, faded: Set[str] = frozenset()) -> str:
    mark, tone = scene.get("marks", {}).get(place), scene.get("tones", {}).get(place)
    return "".join(
        [
            f' data-mark="{mark}"' if mark else "",
            ' data-open=""' if place in scene.get("open", ()) else "",
            ' data-last=""' if place == scene.get("last") else "",
            f' data-tone="{escape(tone)}"' if tone else "",
            ' data-faded=""' if mark and place[0] in faded else "",
        ]
    )


def _mark(place: str, scene: Scene, extra: str = "") -> str:
    shape = SHAPES.get(scene.get("marks", {}).get(place, ""))
    return f'<path{extra} d="{shape}"/>' if shape else f"<path{extra}/>"


def _layer(layout: Layout, name: str, scene: Scene, faded: Set[str]) -> str:
    def draw(place: str, x: int, y: int) -> str:
        state = _state(place, scene, faded)
        if layout == "ultimate":
            inside = _BLOCK_SHAPE if name == "blocks" else _square(CELL) + _mark(place, scene)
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


def _lines(corners: Iterable[Point], weight: str) -> str:
    """The four lines inside each 3×3 grid, given its top left corner."""
    inset = 0 if weight == "heavy" else 2  # light lines stop short of the block's edge
    length = BLOCK - 2 * inset
    path = "".join(
        f"M{x + at} {y + inset}v{length}M{x + inset} {y + at}h{length}"
        for x, y in corners
        for at in (CELL, 2 * CELL)
    )
    return f'<path class="{weight}" d="{path}" stroke-width="{1.4 if weight == "heavy" else 0.5}"/>'


def _frames(scene: Scene, faded: Set[str]) -> str:
    """Each block's letter and, once it is closed, its frame and its owner's two marks."""
    frames = (
        f'<g data-frame="{block}" transform="translate({x} {y})"{_state(block, scene, faded)}>'
        '<rect class="frame" x="-60" y="-60" width="120" height="120" stroke="none"/>'
        '<polygon class="owner" points="-61,-71.5 -24,-71.5 -17,-60 -20,-56 -61,-56"'
        ' stroke="none"/>'
        f'<text x="-48.5" y="-58.2">{block}</text>'
        + _mark(block, scene, ' class="small" transform="translate(-32 -63.2) scale(.42)"')
        + _mark(block, scene, ' class="large" transform="scale(3.7)" opacity="0"')
        + "</g>"
        for row in _rows("ultimate", "blocks")
        for block, (x, y) in row.items()
    )
    return f'<g data-layer="frames" aria-hidden="true">{"".join(frames)}</g>'


def _stroke(stroke: Stroke, centres: dict[str, Point], faded: Set[str]) -> str:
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
    state = ' data-faded=""' if reach == "cells" and start[0] in faded else ""
    return f'<path data-stroke="{escape(style)}" data-joins="{reach}"{state} d="{path}"/>'
