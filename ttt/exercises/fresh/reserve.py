"""The fresh exercises that come with the book: some for practice, and others for a quiz.

Lessons that are already handed out hold these exercises. So the `reserve` fields in the bank must
not change: they say which exercises the forms are made from, and in what order.
"""

from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Literal

from ttt.caching import cached, fingerprint
from ttt.exercises.exercise import Exercise
from ttt.exercises.fresh.forms import Form, find_form, in_form
from ttt.exercises.fresh.tables import Position, book_positions
from ttt.exercises.reading import bank, chapters, originals
from ttt.locale import DEFAULT_LANGUAGE, language, using_language

RULES = ("rule-2", "rule-3", "rule-4", "rule-5")
FOR_EACH_RULE = 20

_TRIES = 3_000


def reserve(use: Literal["practice", "quiz"]) -> tuple[Exercise, ...]:
    """Twenty for each of rules 2 to 5, in the current language. The two uses share no position."""
    return _reserve(use, language())


@cache
def _reserve(use: str, code: str) -> tuple[Exercise, ...]:
    sources = {one.id: one for one in _sources()}
    return tuple(
        in_form(sources[name], Form(tuple(renaming), record))
        for name, renaming, record in _forms()[use]
    )


def _sources() -> list[Exercise]:
    """The exercises that have a `reserve` field, in its order. Only their chapters are compiled."""
    numbered = [
        (table["reserve"], bank(chapter)[at])
        for chapter in chapters()
        for at, table in enumerate(originals(chapter))
        if "reserve" in table
    ]
    return [exercise for _, exercise in sorted(numbered, key=lambda pair: pair[0])]


@cache
def _forms() -> dict[str, list[Any]]:
    with using_language(DEFAULT_LANGUAGE):
        inputs = [fingerprint(Path(__file__).parents[1]), sorted(book_positions())]
        return cached("reserve", lambda: _found(_sources()), inputs=inputs)


def _found(sources: list[Exercise]) -> dict[str, list[Any]]:
    forms: dict[str, list[Any]] = {"practice": [], "quiz": []}
    seen: set[Position] = set()
    for rule in RULES:
        found = _in_turn([one for one in sources if one.topic == rule], 2 * FOR_EACH_RULE, seen)
        forms["practice"] += found[:FOR_EACH_RULE]
        forms["quiz"] += found[FOR_EACH_RULE:]
    return forms


def _in_turn(sources: list[Exercise], wanted: int, seen: set[Position]) -> list[Any]:
    """One form of each source in turn. A source drops out when it has no new position left."""
    found: list[Any] = []
    for turn in count():
        for source in list(sources):
            if form := find_form(source, f"reserve {turn}", seen, tries=_TRIES):
                found.append([source.id, list(form.renaming), form.record])
            else:
                sources.remove(source)
            if len(found) == wanted:
                return found
        if not sources:
            break
    raise AssertionError("The book has too few exercises with fresh forms to fill the reserve.")
