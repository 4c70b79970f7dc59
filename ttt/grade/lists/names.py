"""When a name as a learner typed it is a name on a class list."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

Words = tuple[str, ...]

_MAX_LENGTH = 200
_PLAIN_LETTERS = str.maketrans("øłđı", "oldi", "'’ʼ`\u00ad\u200b\u200c\u200d\ufeff")
_CYRILLIC_TWINS = str.maketrans("abcehkmoptxy", "авсенкмортху")
_CLASS_WORDS = r"(?:class|form|grade|year|group|класс|класса|кл|группа)"
# A number, with the letter and the word that make it a class: "7", "7b", "7 б класс".
_LABEL = re.compile(rf"\b(?:{_CLASS_WORDS} )?(\d+)(?: ?([^\W\d]))?(?: {_CLASS_WORDS})?\b")
_PATRONYMIC = re.compile(r".+(?:ич|вна|чна|vich|vna)")


class Name(NamedTuple):
    words: Words
    """All the words of the name. This and the other fields are sorted."""
    core: Words
    """The words without the middle names."""
    labels: Words
    """A class or a number."""


def fits(typed: Name, listed: Name) -> bool:
    """Whether the names have the same whole words, apart from a middle name or a class."""
    if typed.labels and listed.labels and typed.labels != listed.labels:
        return False
    short, full = sorted([typed, listed], key=lambda name: len(name.words))
    if short.words == full.words:
        return True
    has_initials = any(len(word) == 1 for word in full.core)
    return not has_initials and _within(full.core, short.words) and _within(short.words, full.words)


@lru_cache(maxsize=1024)
def parse(name: str) -> Name:
    """The parts of "Anna Maria Lee", "Lee, Anna Maria" or "Ли Анна Петровна 7Б"."""
    family, _, given = name.partition(",")
    text = " ".join(words(given) + words(family))
    labels = sorted(number + letter for number, letter in _LABEL.findall(text))
    written = _LABEL.sub("", text).split()
    if not written:
        return Name(key(name), key(name), ())
    patronymics = [at for at, word in enumerate(written) if at and _PATRONYMIC.fullmatch(word)]
    if len(written) <= 2:
        core = written
    elif patronymics and not given:
        core = written[: patronymics[0]] + written[patronymics[0] + 1 :]
    else:
        core = [written[0], written[-1]]
    return Name(tuple(sorted(written)), tuple(sorted(core)), tuple(labels))


@lru_cache(maxsize=1024)
def words(name: str) -> Words:
    """The words of a name, without case, accents or punctuation. Ё is Е, but Й is not И."""
    letters = unicodedata.normalize("NFKD", name[:_MAX_LENGTH]).casefold().replace("и\u0306", "й")
    plain = "".join(c for c in letters if not unicodedata.category(c).startswith("M"))
    found = re.findall(r"[^\W_]+", plain.translate(_PLAIN_LETTERS))
    # A Russian word with a Latin letter in it was typed on the wrong keyboard layout.
    return tuple(w.translate(_CYRILLIC_TWINS) if re.search("[а-я]", w) else w for w in found)


def key(name: str) -> Words:
    """What two spellings of one name share, whichever way round they were typed."""
    return tuple(sorted(words(name))) or (name,)


def text_key(name: str) -> str:
    return " ".join(key(name))


def _within(some: Words, others: Words) -> bool:
    return all(some.count(word) <= others.count(word) for word in some)
