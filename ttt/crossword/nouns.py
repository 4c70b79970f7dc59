"""Whether a Russian answer is a noun in the nominative singular, by the pymorphy3 dictionary."""

from functools import cache
from typing import Any, Literal

Form = Literal["noun", "plural", "other_case", "not_noun", "unknown"]

# The dictionary marks nouns that have no singular, but not those whose singular is merely rare.
_RARE_SINGULAR = frozenset(
    {
        "аплодисменты",
        "бакенбарды",
        "грёзы",
        "деньги",
        "доспехи",
        "инициалы",
        "кавычки",
        "консервы",
        "макароны",
        "медикаменты",
        "родители",
        "сладости",
        "хлопья",
    }
)


def form(answer: str, short_i: bool) -> Form:
    """The most acceptable way to read a folded answer: ПЕЧЬ is a noun, though also a verb."""
    dictionary, word = _dictionary(short_i), answer.lower()
    if not dictionary.word_is_known(word):
        return "unknown"
    nouns = [reading for reading in dictionary.parse(word) if "NOUN" in reading.tag]
    named = [reading for reading in nouns if "nomn" in reading.tag]
    if any("sing" in r.tag or "Pltm" in r.tag or r.word in _RARE_SINGULAR for r in named):
        return "noun"
    return "plural" if named else "other_case" if nouns else "not_noun"


@cache
def _dictionary(short_i: bool) -> Any:
    from pymorphy3 import MorphAnalyzer  # type: ignore[import-untyped]

    return MorphAnalyzer(char_substitutes={"е": "ё"} | ({"и": "й"} if short_i else {}))
