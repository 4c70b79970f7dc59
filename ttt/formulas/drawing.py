"""One formula as MathML."""

import html
import re
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from ttt.formulas.tex import for_library, unreadable

# TeX can ask for a link or for any style. A formula may only be looked at.
_NOT_KEPT = ("href", "style", "class", "id")
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}
_LONGEST_UNBROKEN = 9  # numbers, letters and signs
_BREAKS_BEFORE = tuple("+−=<>≤≥≈×·")


@lru_cache(maxsize=1000)
def mathml(tex: str, *, display: bool = False) -> str:
    """The formula as markup. With `display` it has a line to itself."""
    # Imported here, since it is slow to load and most books have no formula.
    from latex2mathml.converter import convert_to_element

    source = for_library(tex)
    try:
        math = convert_to_element(source, display="block" if display else "inline")
    except Exception:  # the library's errors have no base class of their own
        raise unreadable(tex) from None
    for part in list(math.iter()):
        surplus = len(part) - _PARTS.get(part.tag, len(part))
        if surplus < 0:
            raise unreadable(tex)
        if surplus:  # the library leaves the brackets of a matrix beside it, under its power
            base = Element("mrow")
            base.extend(part[: surplus + 1])
            part[: surplus + 1] = [base]
        _make_safe(part)
    for row in math.iter("mrow"):
        _mend_spaces(row)
    if display:
        math.set("tabindex", "0")  # a wide one scrolls sideways, and the keyboard must reach it
    pieces = [math] if display else _breakable(math)
    return "<wbr>".join(tostring(one, encoding="unicode", method="html") for one in pieces)


def _make_safe(part: Element) -> None:
    """Turn the library's entities into letters, so that the element can be written with escaping.

    The library's own writer escapes nothing, and would let `\\text{<b>}` become a tag.
    """
    part.text = part.text and re.sub(r"\\([%&$#_])", r"\1", html.unescape(part.text))
    part.attrib = {n: html.unescape(v) for n, v in part.attrib.items() if n not in _NOT_KEPT}


def _mend_spaces(row: Element) -> None:
    """As in TeX, `4{,}5` has no space after its comma, and `\\sin x` has one after the name."""
    if [part.text for part in row] == [","]:
        row[0].tag = "mn"
    for name, after in pairwise(row):
        is_function = name.tag == "mi" and (name.text or "").isalpha() and len(name.text or "") > 1
        if is_function and after.tag != "mo":
            name.text = f"{name.text}\N{NARROW NO-BREAK SPACE}"


def _breakable(math: Element) -> list[Element]:
    """A long formula cut before its signs, since a line cannot break inside a `<math>`."""
    (row,) = math
    if len(row) <= _LONGEST_UNBROKEN:
        return [math]
    pieces = [Element("math", math.attrib)]
    pieces[0].append(row[0])
    for before, part in pairwise(row):
        follows_term = before.tag != "mo" or before.text == ")"
        if follows_term and part.tag == "mo" and part.text in _BREAKS_BEFORE:
            part.set("form", "infix")
            pieces.append(Element("math", math.attrib))
        pieces[-1].append(part)
    return pieces
