"""A picture for programs that read no CSS, as slide programs do not.

It is the book's own drawing, in which each shape has its colours and its place as attributes.
"""

import re
from collections.abc import Iterator, Mapping
from html import escape

from bs4 import BeautifulSoup, Tag

from ttt.drawing.cascade import Style, style_of
from ttt.drawing.scene import Layout, Scene, describe
from ttt.drawing.svg import svg
from ttt.text import one_line

_PIXELS = {"ultimate": 540, "classic": 320}
_MARGIN = 4
_PAINT = ("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray")
_FONT = ("font-size", "font-weight", "text-anchor")
_SHAPE = ("d", "x", "y", "width", "height", "rx", "opacity")
_INHERITED = ("--", "color", "dominant-baseline", "paint-order", *_PAINT, *_FONT)
_BASELINE = 0.35
"""How far below the middle of a digit its baseline is, as a share of the font's size."""


def plain_svg(layout: Layout, scene: Scene, title: str = "") -> str:
    """The picture on its own paper. The title is for a screen reader, and is not drawn."""
    (picture,) = BeautifulSoup(svg(layout, scene), "html.parser").select("svg")
    picture["class"] = "ttt ttt-picture"
    corner, _, side, _ = map(int, str(picture["viewbox"]).split())
    corner, side, pixels = corner - _MARGIN, side + 2 * _MARGIN, _PIXELS[layout]
    paper = style_of(picture, {})["--ttt-paper"]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}"'
            f' viewBox="{corner} {corner} {side} {side}" role="img">',
            f"<title>{escape(one_line(title))}</title>" if title else "",
            f"<desc>{escape(describe(scene))}</desc>",
            f'<rect x="{corner}" y="{corner}" width="{side}" height="{side}" fill="{paper}"/>',
            *_shapes(picture, {}, ""),
            "</svg>\n",
        ]
    )


def _shapes(element: Tag, inherited: Mapping[str, str], moved: str) -> Iterator[str]:
    """The shapes that show in an element. `moved` is the transform of the groups around it."""
    style = style_of(element, inherited)
    if style.get("display") == "none" or style.get("opacity") == "0":
        return
    steps = [f"{name}({style[name]})" for name in ("translate", "scale") if name in style]
    moved = " ".join([moved, *steps, style.get("transform", "")]).replace("px", "").strip()
    if element.name in ("svg", "g"):
        passed_on = {name: value for name, value in style.items() if name.startswith(_INHERITED)}
        for child in element.find_all(recursive=False):
            yield from _shapes(child, passed_on, moved)
    elif style.get("paint-order") == "stroke":
        yield from _shape(element, style | {"fill": "none"}, moved)
        yield from _shape(element, style | {"stroke": "none"}, moved)
    else:
        yield from _shape(element, style, moved)


def _shape(element: Tag, style: Style, moved: str) -> Iterator[str]:
    if style["fill"] == style["stroke"] == "none" or (element.name == "path" and "d" not in style):
        return
    names = [*_SHAPE, *(_PAINT[:2] if style["stroke"] == "none" else _PAINT)]
    if element.name == "text":
        names += _FONT
    plain = {name: re.sub(r"(?<=\d)px", "", style[name]) for name in names if name in style}
    if plain["stroke"] == "currentColor":
        plain["stroke"] = style["color"]
    if element.name == "text":
        plain["font-family"] = "Arial, Helvetica, sans-serif"
        if style.get("dominant-baseline") == "central":
            plain["y"] = f"{float(plain['y']) + _BASELINE * float(plain['font-size']):g}"
    if moved:
        plain["transform"] = moved
    attributes = " ".join(f'{name}="{value}"' for name, value in plain.items())
    yield f"<{element.name} {attributes}>{escape(element.text)}</{element.name}>"
