"""A scene as SVG.

Every place is a group whose `data-` attributes say what it holds, and `board.css` does the rest.
That is all the front end changes, along with the shape of each mark, the numbers and the
strokes.
"""

import re
from collections.abc import Iterable, Set
from functools import cache
from html import escape
from pathlib import Path

from ttt.drawing.scene import Layout, Scene, describe, faded_blocks
from ttt.drawing.strokes import Point, stroke_svg
from ttt.geometry import BLOCKS, PLACES, ROWS, block_at

SMALL_CELL = 40
"""The side of a cell on a 3×3 board."""
CELL = 46
"""The side of a cell on the large board. It leaves room in a corner for the block's letter."""
BLOCK = 3 * CELL
HEAVY = 6
"""The width of the lines between blocks."""
SIDE = 3 * BLOCK + 2 * HEAVY

# The marks are drawn around the origin, so that a group's translation is also its centre.
SHAPES = {
    "X": "M-9-9 9 9M9-9-9 9",
    "O": "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "=": "M-9-4H9M-9 4H9",
}

# A block's letter stands on a patch in its top left corner. A closed block has a longer patch,
# with room for its owner's mark.
_PATCHES = (
    '<path class="patch" d="M-69-69h17v9q0 8-8 8h-9z"/>'
    '<path class="owner" d="M-69-69h32v8q0 7.5-7.5 7.5H-69z"/>'
)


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
    picture = _draw(layout, scene, f"<style>{styles()}</style>")
    return picture.replace('<svg class="', f'<svg width="{width}" height="{width}" class="ttt ', 1)


@cache
def styles() -> str:
    """The board's style sheet."""
    return Path(__file__).with_name("board.css").read_text("utf-8")


def _draw(layout: Layout, scene: Scene, head: str) -> str:
    faded = faded_blocks(scene) if layout == "ultimate" else set()
    if layout == "ultimate":
        view = f"-2 -2 {SIDE + 4} {SIDE + 4}"
        body = _layer(layout, "blocks", scene, faded) + _grid()
        body += _layer(layout, "cells", scene, faded) + _numbers(scene) + _frames(scene, faded)
    else:
        side = 3 * SMALL_CELL
        view = f"-4 -4 {side + 8} {side + 8}"
        body = f'<rect class="paper" width="{side}" height="{side}" stroke-width="1.4"/>'
        body += _layer(layout, "cells" if layout == "classic" else "blocks", scene, faded)
        body += _lines("heavy", [SMALL_CELL, 2 * SMALL_CELL], side, 1.4)
    centres = _centres(layout)
    strokes = "".join(stroke_svg(stroke, centres, faded) for stroke in scene.get("strokes", ()))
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
        along = [SMALL_CELL // 2 + at * SMALL_CELL for at in range(3)]
    elif layer == "blocks":
        along = [BLOCK // 2 + at * (BLOCK + HEAVY) for at in range(3)]
    else:
        along = [CELL // 2 + at * CELL + at // 3 * HEAVY for at in range(9)]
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
    def draw(place: str, x: float, y: float) -> str:
        state = _state(place, scene, faded)
        if layout == "ultimate":
            inside = _square(BLOCK) if name == "blocks" else _square(CELL) + _mark(place, scene)
        else:
            note = scene.get("notes", {}).get(place)
            text = f'<text x="-17" y="17">{escape(note or place)}</text>'
            inside = _square(SMALL_CELL) + text + _mark(place, scene)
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


def _lines(weight: str, places: Iterable[int], length: int, width: float) -> str:
    """A line down and a line across the whole board at each of these distances from its corner."""
    path = "".join(f"M{at} 0v{length}M0 {at}h{length}" for at in places)
    return f'<path class="{weight}" d="{path}" stroke-width="{width}"/>'


def _grid() -> str:
    """The large board as it is drawn on squared paper: light cells under one big, heavy #."""
    starts = range(0, SIDE, BLOCK + HEAVY)
    return (
        _lines("light", [start + at for start in starts for at in (CELL, 2 * CELL)], SIDE, 0.5)
        + f'<path class="edge" d="M-1-1H{SIDE + 1}V{SIDE + 1}H-1z" stroke-width="2"/>'
        + _lines("heavy", [start - HEAVY // 2 for start in starts[1:]], SIDE, HEAVY)
    )


def _frames(scene: Scene, faded: Set[str]) -> str:
    """Each block's letter and frame and, once it is closed, its owner's two marks."""
    corner = -BLOCK // 2
    small = ' class="small" transform="translate(-46 -61.3) scale(.42)"'
    frames = (
        f'<g data-frame="{block}" transform="translate({x} {y})"{_state(block, scene, faded)}>'
        f'<rect class="frame" x="{corner + 2}" y="{corner + 2}"'
        f' width="{BLOCK - 4}" height="{BLOCK - 4}"/>'
        f'{_PATCHES}<text x="{corner + 8}" y="{corner + 13}">{block}</text>'
        + _mark(block, scene, small + ' stroke="currentColor"' * (block in scene.get("marks", {})))
        + _mark(block, scene, ' class="large" transform="scale(4)" opacity="0"')
        + "</g>"
        for row in _rows("ultimate", "blocks")
        for block, (x, y) in row.items()
    )
    return f'<g data-layer="frames" aria-hidden="true" stroke="none">{"".join(frames)}</g>'
