"""Exercise files: the book's own bank, its translations, and an instructor's."""

import os
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ttt import locale
from ttt.errors import InputError, kind_of
from ttt.exercises import solving
from ttt.exercises.exercise import Exercise
from ttt.exercises.problems import with_facts
from ttt.files import read_text
from ttt.locale import language, listed, say

VERSION = 1
MAX_FILE_SIZE = 500_000
MAX_EXERCISES = 200

BANK = Path(__file__).with_name("bank")

_FOR_FRESH_FORMS = ("fresh", "reserve")
"""Fields that only the book's exercises have. The package `fresh` reads them from `originals`."""

# TOML's reader needs memory by the square of the number of parts in a key such as a.b.c.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}""")

Table = dict[str, Any]


def bank(chapter: str | None = None) -> tuple[Exercise, ...]:
    """The book's exercises in the current language: all of them, or one chapter's."""
    if chapter is None:
        return tuple(exercise for name in chapters() for exercise in bank(name))
    if chapter not in chapters():
        raise InputError(
            say("exercise_error.no_chapter", name=str(chapter), known=listed(chapters()))
        )
    return _chapter(chapter, language())


def load(path: str | os.PathLike[str]) -> tuple[Exercise, ...]:
    """The exercises in a file of your own, checked as the book's are."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(say("exercise_error.not_a_path", kind=kind_of(path)))
    return _exercises(Path(path), _tables(Path(path)))


@cache
def chapters() -> tuple[str, ...]:
    """The chapters that have exercises."""
    return tuple(sorted(path.stem for path in BANK.glob("*.toml")))


def contents() -> Iterator[tuple[str, str, str]]:
    """The id, chapter and topic of every exercise in the bank, without compiling any."""
    for chapter in chapters():
        for table in originals(chapter):
            yield table["id"], chapter, table.get("topic", chapter)


def translations(chapter: str, code: str) -> Table:
    """The fields that a language replaces, by exercise id."""
    path = locale.FOLDER / code / "bank" / f"{chapter}.toml"
    return _parse(path) if path.exists() else {}


@cache
def _chapter(chapter: str, code: str) -> tuple[Exercise, ...]:
    replaced, common = translations(chapter, code), {"chapter": chapter, "turn": True}
    tables = [common | _translated(one, replaced.get(one["id"], {})) for one in originals(chapter)]
    tables = [{name: one[name] for name in one if name not in _FOR_FRESH_FORMS} for one in tables]
    return _exercises(BANK / f"{chapter}.toml", list(map(with_facts, tables)))


@cache
def originals(chapter: str) -> list[Table]:
    """A chapter's exercises as they are written, before translation."""
    return _tables(BANK / f"{chapter}.toml")


@cache
def book_tables() -> dict[str, Table]:
    """The book's exercises as they are written in the bank, by id."""
    return {table["id"]: table for chapter in chapters() for table in originals(chapter)}


def _translated(original: Any, translation: Any) -> Any:
    """Tables are merged, and so are lists of tables, item by item."""
    if isinstance(original, dict):
        return original | {n: _translated(original.get(n), t) for n, t in translation.items()}
    if isinstance(original, list) and original and isinstance(original[0], dict):
        return [_translated(*pair) for pair in zip(original, translation, strict=True)]
    return translation


def _parse(path: Path) -> Table:
    # A word processor puts in no-break spaces, which TOML does not take for spaces.
    text = read_text(path, MAX_FILE_SIZE).replace("\xa0", " ")
    # A file copied from a chat or from the manual may have kept the fence round it.
    text = re.sub(r"\A(\s*)```\w*|```\s*\Z", r"\1", text)
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise InputError(say("exercise_error.deep_key", path=str(path), line=line))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(say("exercise_error.too_deep", path=str(path))) from None
    except ValueError as error:
        raise InputError(
            say("exercise_error.not_toml", path=str(path), why=str(error)[:200])
        ) from None


def _tables(path: Path) -> list[Table]:
    groups = [(name.lower(), value) for name, value in _parse(path).items()]
    tables: list[Table] = []
    for name, value in groups:
        if name == "version":
            if value not in (VERSION, str(VERSION)):
                raise InputError(say("exercise_error.version", path=str(path), version=VERSION))
        elif name in ("exercise", "exercises"):
            tables += value if isinstance(value, list) else [value]
        else:
            raise InputError(say("exercise_error.outside", path=str(path), name=name[:40]))
    if not 0 < len(tables) <= MAX_EXERCISES or not all(isinstance(t, dict) for t in tables):
        raise InputError(say("exercise_error.count", path=str(path), limit=MAX_EXERCISES))
    return tables


def _exercises(path: Path, tables: list[Table]) -> tuple[Exercise, ...]:
    found: dict[str, Exercise] = {}
    with solving.bounded(str(path), len(tables)) as allowance:
        for number, table in enumerate(tables, start=1):
            allowance.exercise = number
            try:
                exercise = Exercise(**table)
                if found.setdefault(exercise.id, exercise) is not exercise:
                    raise InputError(say("exercise_error.same_id", id=exercise.id))
            except InputError as error:
                place = {"path": str(path), "why": str(error)}
                raise InputError(say("exercise_error.in_file", number=number, **place)) from None
    return tuple(found.values())
