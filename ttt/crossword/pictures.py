"""Pictures that can stand as clues. The clue `[sun]` is drawn, and described to a screen reader."""

import unicodedata
from html import escape

from ttt.locale import say

_DRAWINGS = {
    "[fish]": "M4 20Q16 5 29 20Q16 35 4 20M29 20l8-7v14zM11 18v.1M15 14q3 6 0 12",
    "[house]": "M4 20 20 5 36 20M8 17v18h24V17M17 35V24h7v11M27 11V6h4v9",
    "[key]": "M3 20a7 7 0 1 0 14 0a7 7 0 1 0-14 0M17 20h20v7M31 20v5M8 20v.1",
    "[leaf]": "M9 31Q3 8 35 5Q34 36 9 31M4 36 27 13M15 25v-8M19 21h8",
    "[star]": "M20 3 24 15H37L27 23 31 36 20 28 9 36 13 23 3 15H16z",
    "[sun]": "M13 20a7 7 0 1 0 14 0a7 7 0 1 0-14 0M20 3v6m0 22v6M3 20h6m22 0h6"
    "M8 8l4 4m16 16 4 4M8 32l4-4m16-16 4-4",
}
_DESCRIPTIONS = {
    "[fish]": "crossword.picture_fish",
    "[house]": "crossword.picture_house",
    "[key]": "crossword.picture_key",
    "[leaf]": "crossword.picture_leaf",
    "[star]": "crossword.picture_star",
    "[sun]": "crossword.picture_sun",
}


def is_picture(clue: str) -> bool:
    """Whether a clue is one of the drawn pictures, or emoji with no words."""
    kinds = {unicodedata.category(sign) for sign in clue}
    return clue in _DRAWINGS or ("So" in kinds and not any(kind[0] == "L" for kind in kinds))


def clue_text(clue: str) -> str:
    """A clue in words alone."""
    return say(_DESCRIPTIONS[clue]) if clue in _DRAWINGS else clue


def clue_html(clue: str) -> str:
    """A clue as a page shows it. Whatever its author typed stays text."""
    if clue not in _DRAWINGS:
        return escape(clue)
    return (
        f'<svg class="clue-picture" viewBox="0 0 40 40" width="48" height="48" role="img"'
        f' aria-label="{escape(clue_text(clue))}" fill="none" stroke="currentColor"'
        f' stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{_DRAWINGS[clue]}"/></svg>'
    )
