"""The chapters of each edition: their names, order, titles and source."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from ttt.course.cells import ChapterCell
from ttt.course.parsing import parse
from ttt.course.settings import table_of_contents
from ttt.course.syntax import substituted
from ttt.errors import InputError
from ttt.exercises import reading
from ttt.home import HOME
from ttt.locale import DEFAULT_LANGUAGE, catalogue, languages, listed, say

LEVELS = ("parts", "chapters", "sections")
SUFFIXES = (".md", ".ipynb")
WORDS_A_MINUTE = 120
MINUTES_A_CELL = 0.75
MINUTES_AN_EXERCISE = 0.75


@dataclass(frozen=True)
class Chapter:
    """One chapter of one edition. `part` is the caption above it in the menu, or empty."""

    name: str
    language: str
    part: str
    path: Path

    @property
    def cells(self) -> list[ChapterCell]:
        """Its prose and code, in order."""
        return list(parse(self.path).cells)

    @property
    def prose(self) -> str:
        """Its Markdown, without the code."""
        return "\n\n".join(cell.source for cell in self.cells if not cell.is_code)

    @property
    def title(self) -> str:
        """The text of its first heading."""
        for opening, inside in pairwise(token for cell in self.cells for token in cell.tokens):
            if (opening.type, opening.tag) == ("heading_open", "h1"):
                return "".join(map(self._words, inside.children or ())).strip()
        raise InputError(say("book.no_title", path=str(self.path)))

    def _words(self, token: Token) -> str:
        if token.type == "substitution_inline":
            return substituted(token.content, parse(self.path).syntax)
        return "" if token.type == "html_inline" else token.content

    @property
    def teaches(self) -> str:
        """Its line in the table for teachers, from the front matter, or empty."""
        match parse(self.path).settings:
            case {"ttt": {"teaches": str(sentence)}}:
                return sentence
        return ""

    @property
    def stated_minutes(self) -> int:
        """The time that its front matter gives in place of an estimate, or 0."""
        match parse(self.path).settings:
            case {"ttt": {"minutes": int(stated)}}:
                return stated
        return 0

    @property
    def minutes(self) -> int:
        """An estimate of the time to read it and do every exercise, rounded up to five minutes."""
        if self.stated_minutes:
            return self.stated_minutes
        # The first code cell holds the imports and shows no board.
        boards = max(0, sum(cell.is_code for cell in self.cells) - 1)
        exercises = sum(home == self.name for _, home, _ in reading.contents())
        estimate = (
            len(self.prose.split()) / WORDS_A_MINUTE
            + boards * MINUTES_A_CELL
            + exercises * MINUTES_AN_EXERCISE
        )
        return 5 * max(1, math.ceil(estimate / 5))

    @property
    def shows_code(self) -> bool:
        """Whether pages show its code: they do, unless its front matter says otherwise."""
        match parse(self.path).settings:
            case {"mystnb": {"remove_code_source": True}}:
                return False
        return True


@cache
def contents() -> dict[str, str]:
    """Every chapter's name in `_toc.yml`, in order, with its part's English caption."""
    return dict(_listed_in(table_of_contents(), ""))


def names_in(entry: dict[str, Any]) -> list[str]:
    """The chapters that one entry of `_toc.yml` names. `book/mine.md` is the same as `mine`."""
    written = str(entry.get("root") or entry.get("file") or entry.get("glob") or "")
    name = re.sub(r"^(\./)?book/|\.(md|ipynb)$", "", written)
    if "glob" not in entry:
        return [name] if name else []
    files = (path for suffix in SUFFIXES for path in (HOME / "book").glob(name + suffix))
    return sorted({path.relative_to(HOME / "book").with_suffix("").as_posix() for path in files})


def _listed_in(entry: object, caption: str) -> Iterator[tuple[str, str]]:
    if not isinstance(entry, dict):
        raise InputError(say("book.bad_entry", path=str(HOME / "_toc.yml"), entry=str(entry)))
    caption = str(entry.get("caption") or caption)
    yield from ((name, caption) for name in names_in(entry))
    for level in LEVELS:
        for member in entry.get(level) or ():
            yield from _listed_in(member, caption)


def edition_path(language: str) -> str:
    """Where an edition sits below the default one, in `book/` and in the site: "" or "ru/"."""
    return "" if language == DEFAULT_LANGUAGE else f"{language}/"


def path_to_top(language: str) -> str:
    """The path from an edition's folder to the folder of the whole site."""
    return "../" if edition_path(language) else ""


def chapters(language: str = DEFAULT_LANGUAGE) -> list[Chapter]:
    """The chapters that an edition has, in reading order."""
    folder = HOME / "book" / edition_path(language)
    found = []
    for name, caption in contents().items():
        if paths := [path for end in SUFFIXES if (path := folder / f"{name}{end}").is_file()]:
            found.append(Chapter(name, language, part_caption(caption, language), paths[0]))
    return found


def editions() -> list[str]:
    """The languages that have chapters, the default first."""
    return [language for language in languages() if chapters(language)]


def chapter(name: str, language: str = DEFAULT_LANGUAGE) -> Chapter:
    """The chapter that a person named, perhaps as "Rules" or "book/rules.md"."""
    known = chapters(language)
    typed = "/" + re.sub(r"\.(md|html|ipynb)$", "", name.strip().lower()).replace("\\", "/")
    matching = [found for found in known if typed.endswith(f"/{found.name.lower()}")]
    if not matching:
        raise InputError(say("book.no_chapter", name=name, known=listed(one.name for one in known)))
    return max(matching, key=lambda found: len(found.name))


@cache
def part_caption(caption: str, language: str) -> str:
    """A caption of `_toc.yml` in a language, if a `book.part_…` message translates it."""
    for key, english in catalogue(DEFAULT_LANGUAGE).items():
        if key.startswith("book.part_") and english == caption:
            return str(catalogue(language)[key])
    return caption
