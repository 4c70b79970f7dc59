"""Places on a board, as an author names them."""

import re

from ttt.drawing.scene import Layout, Stroke
from ttt.errors import InputError, kind_of
from ttt.locale import say
from ttt.records import latin

_NAMES = {"ultimate": "[A-I][1-9]?", "classic": "[1-9]", "scoreboard": "[A-I]"}


def places_in(text: str, layout: Layout) -> list[str]:
    """The cells and blocks named in text such as "E3, c"."""
    if not isinstance(text, str):
        raise InputError(say("picture.not_text", kind=kind_of(text)))
    places = re.findall(r"[^\s,;\-–>]+", latin(text))
    for place in places:
        if not re.fullmatch(_NAMES[layout], place):
            raise InputError(say("picture.no_place", place=place[:20]))
    return places


def strokes_in(text: str, style: str, layout: Layout) -> list[Stroke]:
    """Strokes between the pairs of places in text such as "E3-C A-I"."""
    places = places_in(text, layout)
    if len(places) % 2:
        raise InputError(say("picture.no_pair", place=places[-1]))
    return [(style, start, end) for start, end in zip(places[::2], places[1::2], strict=True)]
