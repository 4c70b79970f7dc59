"""What `board.css` says of each part of a picture, as a browser with a light theme finds it.

This knows only as much CSS as that one style sheet uses.
"""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cache

import soupsieve
from bs4 import Tag

from ttt.drawing.svg import styles

Style = dict[str, str]

_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(]*\))")
_INNERMOST_LIST = re.compile(r":(is|not|where)\(([^()]*)\)")
_VARIABLE = re.compile(r"var\((--[\w-]+)(?:,([^()]*))?\)")
_CALCULATION = re.compile(r"calc\(([^()]*)\)")


def style_of(element: Tag, inherited: Mapping[str, str]) -> Style:
    """An element's properties, with no `var()` or `calc()` left in them.

    Its own attributes count among them, and give way to the style sheet.
    """
    style = {**inherited, **{name: str(value) for name, value in element.attrs.items()}}
    for selector, declarations in _rules():
        if selector.match(element):
            style |= declarations
    return {name: _resolved(value, style) for name, value in style.items()}


@cache
def _rules() -> list[tuple[soupsieve.SoupSieve, Style]]:
    """The rules, the weakest first. Those for a dark theme match nothing outside a page."""
    rules = sorted(_read(styles()), key=lambda rule: _specificity(rule[0]))
    return [(soupsieve.compile(selector), declarations) for selector, declarations in rules]


def _read(css: str) -> Iterator[tuple[str, Style]]:
    for selectors, block in _RULE.findall(re.sub(r"/\*.*?\*/", "", css)):
        declarations = dict(re.findall(r"([\w-]+):([^;]*)", block))
        for selector in _COMMA_OUTSIDE_BRACKETS.split(selectors):
            yield selector, declarations


def _specificity(selector: str) -> tuple[int, int]:
    """How many classes, attributes and states a selector names, and how many kinds of element."""

    def strongest(found: re.Match[str]) -> str:
        return "" if found[1] == "where" else f" {max(found[2].split(','), key=_specificity)}"

    while _INNERMOST_LIST.search(selector):
        selector = _INNERMOST_LIST.sub(strongest, selector)
    rest, classes = re.subn(r"\[.*?\]|[.:][\w-]+", " ", selector)
    return classes, len(re.findall(r"\w+", rest))


def _resolved(value: str, style: Style) -> str:
    def looked_up(found: re.Match[str]) -> str:
        given = style.get(found[1], "initial").strip()
        return (found[2] or "") if given == "initial" else given

    while _VARIABLE.search(value):
        value = _VARIABLE.sub(looked_up, value)
    return _CALCULATION.sub(_calculated, value).strip()


def _calculated(found: re.Match[str]) -> str:
    """The value of a sum of products, such as `.9 - .72 * 1`."""
    terms = found[1].replace("px", "").replace(" - ", " + -1 * ").split(" + ")
    return f"{sum(math.prod(map(float, term.split('*'))) for term in terms):g}"
