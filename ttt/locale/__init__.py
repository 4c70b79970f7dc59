"""Every sentence a learner sees outside the chapters, by language.

A language is a folder of TOML files, one for each topic. A key is `group.name`, written whole in
the file and in the code, so that a search finds both. A message is a sentence with
`{placeholders}`, or a table of such sentences by CLDR plural category (`one`, `few`, `many`,
`other`), chosen by the argument `n`. Where a language has words for the two players,
`{player|крестики|нолики}` gives the first word for X and the second for O.
`{cell:language.cell_places}` says where a cell or a block stands: the message that it names lists
the nine places in reading order, with bars between them.
"""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ttt.errors import InputError

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]+)\|([^|{}]+)|:(\w+\.\w+))?\}")

Argument: TypeAlias = "str | int | Message"
Catalogue: TypeAlias = dict[str, str | dict[str, str]]

_language = DEFAULT_LANGUAGE


class Message(NamedTuple):
    """A sentence not yet put into a language. As JSON it is `[key, arguments]`."""

    key: str
    arguments: dict[str, Argument]

    def __str__(self) -> str:
        template = catalogue(_language)[self.key]
        if isinstance(template, dict):
            template = template.get(_plural_category(self.arguments["n"]), template["other"])
        return PLACEHOLDER.sub(self._fill, template)

    def _fill(self, placeholder: re.Match[str]) -> str:
        name, for_x, for_o, places = placeholder.groups()
        value = str(self.arguments[name])
        if places:
            return say(places).split("|")["123456789ABCDEFGHI".index(value) % 9]
        return {"X": for_x, "O": for_o}.get(value) or value


def message(key: str, /, **arguments: Argument) -> Message:
    """A message to be worded later, by Python or by the browser."""
    return Message(key, arguments)


def say(key: str, /, **arguments: Argument) -> str:
    """A message in the current language."""
    return str(Message(key, arguments))


def listed(items: Iterable[object], joiner: str = "and") -> Argument:
    """Names as a phrase: "A, B and C" or, with the joiner "or", "A, B or C"."""
    *head, last = [str(item) for item in items] or [""]
    key = "language.or" if joiner == "or" else "language.and"
    return message(key, head=", ".join(head), last=last) if head else last


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages on offer, the default first."""
    found = {path.parent.name for path in FOLDER.glob("*/common.toml")}
    return (DEFAULT_LANGUAGE, *sorted(found - {DEFAULT_LANGUAGE}))


def language() -> str:
    """The code of the current language."""
    return _language


def use_language(code: str) -> None:
    """Word all later boards, exercises and errors in this language, such as "ru"."""
    global _language
    if code.lower() not in languages():
        raise InputError(say("language.unknown", code=code, known=listed(languages())))
    _language = code.lower()


@contextmanager
def using_language(code: str) -> Iterator[None]:
    """Use a language for the length of a `with` block."""
    before = _language
    use_language(code)
    try:
        yield
    finally:
        use_language(before)


@cache
def catalogue(code: str) -> Catalogue:
    """A language's messages by key. Any that it lacks come from the default language."""
    fallback = {} if code == DEFAULT_LANGUAGE else catalogue(DEFAULT_LANGUAGE)
    return fallback | own_messages(code)


def own_messages(code: str) -> Catalogue:
    """The messages that a language's own files define."""
    return {
        f"{group}.{name}": template
        for path in sorted((FOLDER / code).glob("*.toml"))
        for group, messages in tomllib.loads(path.read_text("utf-8")).items()
        for name, template in messages.items()
    }


def _plural_category(n: Argument) -> str:
    if sys.platform == "emscripten":  # A page's Python has no Babel, but the browser has its rules.
        from js import Intl

        return Intl.PluralRules.new(_language).select(int(str(n)))
    from babel import Locale  # here, so that the games need only the standard library

    return str(Locale.parse(_language, sep="-").plural_form(int(str(n))))
