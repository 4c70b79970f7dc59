"""A widget as a saved notebook shows it, with no kernel and none of our scripts or style sheets.

There are two copies of its HTML. One brings its styles. A notebook that is not trusted loses styles
and SVG but keeps images, so the other has each picture as an image.
"""

import re
from collections.abc import Collection

from ttt import assets

_PICTURE = re.compile(r"<svg\b([^>]*)>(.*?)</svg>", re.DOTALL)
_NOSCRIPT = re.compile(r"<noscript>.*?</noscript>", re.DOTALL)
# An empty cell of the large board shows nothing: it is only there to be pressed.
_EMPTY_CELL = re.compile(r'<g data-cell="\w+" transform="[^"]*"><rect [^>]*/><path/></g>')
_WIDTHS = {"ultimate": 380, "classic": 180, "scoreboard": 110, "thumbnail": 64}
_URL_ESCAPES = str.maketrans({"%": "%25", "#": "%23", "'": "%27", "&": "%26", "\n": "%0A"})


def styled_copy(html: str, front_ends: Collection[str]) -> str:
    """The HTML with its styles. They are in a layer, so they yield to those of live widgets."""
    return f"<style>@layer{{{assets.entry_with(front_ends).styles()}}}</style>{_still(html)}"


def plain_copy(html: str) -> str:
    """The HTML of one widget as words and images."""
    plain = _PICTURE.sub(_image, re.sub(r"^<div [^>]*>|</div>$", "", _still(html)))
    return f'<div class="ttt-plain">{plain}</div>'


def _still(html: str) -> str:
    return _EMPTY_CELL.sub("", _NOSCRIPT.sub("", html))


def _image(picture: re.Match[str]) -> str:
    """A picture on white paper, with its styles inside it."""
    given = dict(re.findall(r'([\w-]+)="([^"]*)"', picture[1]))
    attributes = given | {
        "xmlns": "http://www.w3.org/2000/svg",
        "class": f"ttt {given.get('class', '')}",
        "style": "background:#fff",
    }
    label = attributes.pop("aria-label", "")
    start = "<svg " + " ".join(f'{name}="{value}"' for name, value in attributes.items()) + ">"
    styles = assets.built("image.css")
    source = f"{start}<style>{styles}</style>{picture[2]}</svg>".translate(_URL_ESCAPES)
    width = given.get("width") or _WIDTHS.get(given.get("data-layout", ""), _WIDTHS["classic"])
    parent = picture.string[picture.string.rfind("<", 0, picture.start()) : picture.start()]
    if "ttt-thumbnail" in parent:
        width = _WIDTHS["thumbnail"]
    return f'<img alt="{label}" width="{width}" src=\'data:image/svg+xml,{source}\'>'
