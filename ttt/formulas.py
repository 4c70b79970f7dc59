"""TeX formulas as MathML, which every browser draws with no script and no request."""

import html
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from ttt.errors import InputError
from ttt.locale import say

FORMULA = re.compile(r"\$\$[^$]+\$\$|(?<![\w$\\])\$(?!\s)[^$]+(?<![\s\\])\$(?![\d$])")
"""A formula in plain text. Its dollars must touch it, so "$5 or $10" and "5$, 10$" are none."""

# TeX can ask for a link or for any style. A formula may only be looked at.
_NOT_KEPT = ("href", "style", "class", "id")


@lru_cache(maxsize=1000)
def mathml(tex: str, *, display: bool = False) -> str:
    """The formula as markup. With `display` it has a line to itself."""
    # Imported here, since it is slow to load and most books have no formula.
    from latex2mathml.converter import convert_to_element

    try:
        math = convert_to_element(tex, display="block" if display else "inline")
    except Exception:  # its errors have no base class of their own
        raise InputError(say("formula.unreadable", tex=tex.strip()[:60])) from None
    for part in math.iter():
        _tidy(part)
    if display:
        math.set("tabindex", "0")  # a wide one scrolls sideways, and the keyboard must reach it
    return tostring(math, encoding="unicode", method="html")


def check_formulas(text: str) -> None:
    """Refuse plain text that has a formula which cannot be drawn."""
    for typed in FORMULA.findall(text):
        _drawn(typed)


def formulas_in(texts: Iterable[str]) -> dict[str, str]:
    """The MathML of each formula in some plain texts, by the formula as it was typed.

    One that cannot be drawn is left out, and so stays text.
    """
    formulas = {}
    for typed in (typed for text in texts for typed in FORMULA.findall(text)):
        with suppress(InputError):
            formulas[typed] = _drawn(typed)
    return formulas


def with_formulas(text: str) -> str:
    """Plain text as HTML, with its formulas drawn."""
    formulas = formulas_in([text])
    parts = re.split(f"({FORMULA.pattern})", text)
    return "".join(formulas.get(part) or html.escape(part) for part in parts)


def _drawn(typed: str) -> str:
    return mathml(typed.strip("$"), display=typed.startswith("$$"))


def _tidy(part: Element) -> None:
    """Turn the library's entities into letters, so that the element can be written with escaping.

    The library's own writer escapes nothing, and would let `\\text{<b>}` become a tag.
    """
    part.text = part.text and html.unescape(part.text)
    part.attrib = {n: html.unescape(v) for n, v in part.attrib.items() if n not in _NOT_KEPT}
