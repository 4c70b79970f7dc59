"""The ready choices of earlier releases, whose lessons still put their old ids in codes."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ttt.locale import DEFAULT_LANGUAGE, language


class Released(NamedTuple):
    """A table of released.toml."""

    work: str
    ids: list[str]
    titles: dict[str, str]
    chapters: list[str]
    exercises: list[str]

    @property
    def title(self) -> str:
        return self.titles.get(language(), self.titles[DEFAULT_LANGUAGE])


@cache
def choices() -> dict[str, Released]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: Released(**table) for name, table in tables.items()}


def ids_of(work: str) -> list[str]:
    """The ids that releases gave to this work, if it was a ready choice."""
    return [old for one in choices().values() if one.work == work for old in one.ids]
