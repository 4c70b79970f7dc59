"""Letters as they go into cells: upper case, and mostly without their diacritics."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from ttt.errors import InputError, kind_of
from ttt.locale import say

UNKNOWN = "?"
"""Stands in a cell whose letter the file does not give."""

# Marked letters that have a place of their own in a language's alphabet.
_OWN_LETTERS = {
    "da": "ÅÆ",
    "es": "Ñ",
    "fi": "ÅÄÖ",
    "no": "ÅÆ",
    "pl": "ĄĆĘŃÓŚŹŻ",
    "sv": "ÅÄÖ",
}
_SPELLED_OUT = {"de": {"Ä": "AE", "Ö": "OE", "Ü": "UE"}}


def spellings(language: str, short_i: bool) -> dict[str, str]:
    """What each capital becomes, where that is not simply the letter without its marks."""
    kept = {letter: letter for letter in "ЙЇЎ" + _OWN_LETTERS.get(language, "")}
    merged = {"Й": "И"} if short_i else {}
    return {"ẞ": "SS", "Œ": "OE", "Æ": "AE"} | kept | _SPELLED_OUT.get(language, {}) | merged


def fold(text: str, language: str = "en", *, short_i: bool = False) -> str:
    """Text as a crossword spells it. Й becomes И only with `short_i`.

    The result can be longer than the text (ß is SS), so count cells after folding.

    >>> fold("Café"), fold("Straße", "de"), fold("ёлка", "ru"), fold("чайка", "ru")
    ('CAFE', 'STRASSE', 'ЕЛКА', 'ЧАЙКА')
    """
    if not isinstance(text, str):
        raise InputError(say("puzzle_file.not_a_string", kind=kind_of(text)))
    special = spellings(language, short_i)
    capitals = unicodedata.normalize("NFC", text.upper())
    return "".join(special.get(letter) or _unmarked(letter) for letter in capitals)


def alphabet(letter: str) -> str:
    """The first word of a letter's Unicode name, such as "LATIN" or "CYRILLIC"."""
    return unicodedata.name(letter, "").partition(" ")[0]


def guess_language(cells: Iterable[str]) -> str:
    """Russian for mostly Cyrillic letters, unless some are Ukrainian; otherwise English."""
    text = "".join(cells).upper()
    counts = Counter(alphabet(letter) for letter in text)
    if counts["CYRILLIC"] <= counts["LATIN"]:
        return "en"
    return "uk" if re.search("[ІЇЄҐ]", text) else "ru"


def _unmarked(letter: str) -> str:
    # Only European accents go: in other scripts a mark is part of the letter.
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", letter))
    return unicodedata.normalize("NFC", bare)
