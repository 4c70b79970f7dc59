"""An exercise's fields with their places renamed, and the position that they show."""

import re
from functools import cache, lru_cache
from typing import Any

from ttt.exercises.reading import Table, chapters, originals
from ttt.geometry import BLOCKS, FREE, PLACES, SYMMETRIES, Symmetry, block_at, turned
from ttt.home import HOME

Position = tuple[tuple[str, str], ...]
"""Places and their signs, the same however the board is turned."""

_RECORD = re.compile(r'\(\s*"([A-I][1-9](?: [A-I][1-9])*|[1-9](?: [1-9])+)"')
_LATER = ("middle-game", "house-rules")
"""Chapters that are newer than fresh forms. Avoiding their positions too would change the forms
that a seed gives, and lessons that are handed out hold those."""
_PLACE_FIELDS = ("record", "moves", "move", "target", "block", "point", "unframed")
_IN_BRACES = re.compile(r"\{(?:[A-I][1-9]?|[1-9])\}")


def renamed(places: str, renaming: Symmetry) -> str:
    """Cells and blocks under their new names. A renaming is any order of the nine places."""
    return places.translate(_translation(renaming))


@lru_cache(maxsize=16)
def _translation(renaming: Symmetry) -> dict[int, int]:
    old = "".join([*map(str, PLACES), *BLOCKS])
    return str.maketrans(old, "".join([*map(str, renaming), *map(block_at, renaming)]))


def renamed_table(table: Table, renaming: Symmetry) -> Table:
    def converted(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return renamed_table(value, renaming)
        if isinstance(value, list):
            return [converted(name, item) for item in value]
        if not isinstance(value, str):
            return value
        if name == "scoreboard":
            return turned(scoreboard_in(table), renaming)
        if name in _PLACE_FIELDS:
            return renamed(value, renaming)
        return _IN_BRACES.sub(lambda found: renamed(found[0], renaming), value)

    return {name: converted(name, value) for name, value in table.items()}


def scoreboard_in(table: Table) -> str:
    return "".join(table["scoreboard"].split())


def positions_in(table: Table) -> set[Position]:
    """What the picture shows and, where moves are listed, what it showed before them."""
    if "scoreboard" in table:
        signs = zip(BLOCKS, scoreboard_in(table), strict=True)
        return {_position([(block, sign) for block, sign in signs if sign != FREE])}
    record = "" if "facts" in table else table.get("record", "")
    records = [record, f"{record} {table['moves']}" if table["kind"] == "first-illegal" else ""]
    games = (one.split() for one in records if one)
    return {_position([(move, "XO"[n % 2]) for n, move in enumerate(game)]) for game in games}


@cache
def book_positions() -> frozenset[Position]:
    """The positions of the book's exercises, and of the boards in its chapters."""
    tables = [one for name in chapters() if name not in _LATER for one in originals(name)]
    paths = (path for path in (HOME / "book").glob("*.md") if path.stem not in _LATER)
    texts = (path.read_text("utf-8") for path in paths)
    tables += [{"kind": "", "record": one} for text in texts for one in _RECORD.findall(text)]
    return frozenset().union(*map(positions_in, tables))


def _position(marks: list[tuple[str, str]]) -> Position:
    places, signs = " ".join(place for place, _ in marks), [sign for _, sign in marks]
    views = (zip(renamed(places, one).split(), signs, strict=True) for one in SYMMETRIES)
    return min(tuple(sorted(view)) for view in views)
