"""The HTML in an ipuz file's texts, as plain text."""

import html
import re

from ttt.locale import say

_SCRIPTS = {
    "sup": ("^", "0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ"),
    "sub": ("_", "0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ"),
}
_ATTRIBUTES = r"(?:\s+[\w-]+\s*=[^<>]*)?\s*/?"
_EMPHASIS = re.compile(
    rf"</?(?:b|i|u|s|em|strong|big|small|strike|del|ins|mark|code|tt|font|span|a){_ATTRIBUTES}>",
    re.IGNORECASE,
)
_BREAK = re.compile(rf"</?(?:br|p|div|li|ul|ol|h[1-6]|hr|center){_ATTRIBUTES}>", re.IGNORECASE)
_SCRIPT = re.compile(r"<(sup|sub)>([^<]*)</\1>", re.IGNORECASE)
_PICTURE = re.compile(r"<img\s[^<>]*>", re.IGNORECASE)


def plain_text(markup: str) -> tuple[str, list[str]]:
    """The text, and the names of what it has lost. An unknown tag stays, as text.

    >>> plain_text("3<sup>2</sup> &amp; CO<sub>2</sub>")
    ('3² & CO₂', [])
    """
    text, emphases = _EMPHASIS.subn("", _BREAK.sub(" ", markup))
    text, pictures = _PICTURE.subn(_described, _SCRIPT.sub(_raised_or_lowered, text))
    lost = {"puzzle_file.formatting": emphases, "puzzle_file.pictures": pictures}
    text = re.sub(r"&#?\w{1,30};", lambda entity: html.unescape(entity[0]), text)
    return text, [say(key) for key in lost if lost[key]]


def _raised_or_lowered(tag: re.Match[str]) -> str:
    (sign, plain, shifted), text = _SCRIPTS[tag[1].lower()], tag[2].strip()
    if set(text) <= set(plain):
        return text.translate(str.maketrans(plain, shifted))
    if text in ("st", "nd", "rd", "th"):
        return text
    return sign + (text if len(text) == 1 else f"({text})")


def _described(picture: re.Match[str]) -> str:
    words = re.search(r"""\salt=(["'])(.+?)\1""", picture[0], re.IGNORECASE)
    return f"[{words[2] if words else say('puzzle_file.picture')}]"
