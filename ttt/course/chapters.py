"""The chapters of each edition: their names, order, titles and source."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from ttt.errors import InputError
from ttt.exercises import reading
from ttt.files import read_text
from ttt.locale import DEFAULT_LANGUAGE, catalogue, languages, listed, say

PACKAGE = Path(__file__).parents[1]
# The folder with _config.yml, _toc.yml and book/: inside a wheel's package, or the checkout.
HOME = PACKAGE / "_source" if (PACKAGE / "_source").is_dir() else PACKAGE.parent

SIZE_LIMIT = 1_000_000
WORDS_A_MINUTE = 120
MINUTES_A_CELL = 0.75
MINUTES_AN_EXERCISE = 0.75

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_OPENING = re.compile(r"(`{3,})\{code-cell\}")


class Cell(NamedTuple):
    """A stretch of Markdown or a code cell, and the line of the file on which it starts."""

    is_code: bool
    source: str
    line: int


@dataclass(frozen=True)
class Chapter:
    """One chapter of one edition. `part` is the caption above it in the menu, or empty."""

    name: str
    language: str
    part: str
    path: Path

    @property
    def cells(self) -> list[Cell]:
        """Its prose and code, in order."""
        return [cell for cell in _split(self.path) if cell.source]

    @property
    def prose(self) -> str:
        """Its Markdown, without the code."""
        return "\n\n".join(cell.source for cell in self.cells if not cell.is_code)

    @property
    def title(self) -> str:
        """The text of its first heading."""
        heading = re.search(r"^# +(.+)", self.prose, re.MULTILINE)
        if not heading:
            raise InputError(say("book.no_title", path=str(self.path)))
        return heading[1].strip()

    @property
    def minutes(self) -> int:
        """An estimate, in fives, of the time it takes to read it and do what it asks."""
        boards = sum(cell.is_code for cell in self.cells) - 1  # the first cell only imports
        exercises = sum(home == self.name for _, home, _ in reading.contents())
        estimate = (
            len(self.prose.split()) / WORDS_A_MINUTE
            + boards * MINUTES_A_CELL
            + exercises * MINUTES_AN_EXERCISE
        )
        return 5 * max(1, math.ceil(estimate / 5))

    @property
    def shows_code(self) -> bool:
        """Whether a reader of the book sees its code, and not just the boards."""
        return self.name == "python"


@cache
def contents() -> dict[str, str]:
    """Every chapter's name in `_toc.yml`, in order, with its part's English caption."""
    toc = yaml.safe_load(read_text(HOME / "_toc.yml", SIZE_LIMIT))
    return {toc["root"]: ""} | {
        entry["file"]: part["caption"] for part in toc["parts"] for entry in part["chapters"]
    }


def edition_path(language: str) -> str:
    """Where an edition sits below the default one, in `book/` and in the site: "" or "ru/"."""
    return "" if language == DEFAULT_LANGUAGE else f"{language}/"


def chapters(language: str = DEFAULT_LANGUAGE) -> list[Chapter]:
    """The chapters that an edition has, in reading order."""
    folder = HOME / "book" / edition_path(language)
    return [
        Chapter(name, language, _translated(caption, language), folder / f"{name}.md")
        for name, caption in contents().items()
        if (folder / f"{name}.md").is_file()
    ]


def editions() -> list[str]:
    """The languages that have chapters, the default first."""
    return [language for language in languages() if chapters(language)]


def chapter(name: str, language: str = DEFAULT_LANGUAGE) -> Chapter:
    """The chapter that a person named, perhaps as "Rules" or "book/rules.md"."""
    known = {found.name: found for found in chapters(language)}
    wanted = re.sub(r"^.*[/\\]|\.(md|html|ipynb)$", "", name.strip().lower())
    if wanted not in known:
        raise InputError(say("book.no_chapter", name=name, known=listed(known)))
    return known[wanted]


def part_key(caption: str) -> str:
    """The key of the message that translates a caption of `_toc.yml`."""
    return "book.part_" + "_".join(re.findall(r"\w+", caption.lower()))


def _translated(caption: str, language: str) -> str:
    return str(catalogue(language).get(part_key(caption), caption))


def _split(path: Path) -> Iterator[Cell]:
    text = read_text(path, SIZE_LIMIT)
    front_matter = _FRONT_MATTER.match(text)
    skipped = front_matter[0].count("\n") if front_matter else 0
    lines: list[str] = []
    start, fence = skipped + 1, None
    for number, line in enumerate(text.split("\n")[skipped:], start):
        opening = _OPENING.match(line)
        if fence and opening:
            break
        if opening or line.rstrip() == fence:
            yield _cell(bool(fence), lines, start)
            lines, start, fence = [], number + 1, opening[1] if opening else None
        else:
            lines.append(line)
    if fence:
        raise InputError(say("book.open_cell", place=f"{path}:{start - 1}"))
    yield _cell(False, lines, start)


def _cell(is_code: bool, lines: list[str], start: int) -> Cell:
    text = "\n".join(lines)
    source = text.lstrip("\n")
    return Cell(is_code, source.rstrip(), start + len(text) - len(source))
