"""Formulas between dollar signs in plain text, such as an exercise's prompt."""

import html
import re
from collections.abc import Iterable
from contextlib import suppress

from ttt.errors import InputError
from ttt.formulas.drawing import mathml
from ttt.locale import say

FORMULA = re.compile(r"\$\$[^$]+\$\$|(?<![\w$\\])\$(?!\s)[^$]+(?<![\s\\])\$(?![\d$])")
"""A formula in plain text. Its dollars must touch it, so "$5 or $10" and "5$, 10$" are none."""

# Between double quotes, TOML and Python turn the start of \times or \frac into a control character.
_EATEN_BACKSLASH = re.compile(r"[\a\b\f\v][a-z]|\t(?:imes|ext|frac|heta|riangle|an\b|o\b)|\right")
# So does the start of \ne, but a line of ordinary text may begin with the same letters.
_EATEN_IN_A_LINE = re.compile(r"\n(?:e|eq|eg|ot|otin|u|abla)\b")


def check_formulas(text: str) -> None:
    """Refuse plain text that has a formula which cannot be drawn."""
    formulas = FORMULA.findall(text)
    in_a_line = " ".join(typed for typed in formulas if not typed.startswith("$$"))
    if ("$" in text and _EATEN_BACKSLASH.search(text)) or _EATEN_IN_A_LINE.search(in_a_line):
        raise InputError(say("formula.eaten_backslash"))
    for typed in formulas:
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
