"""Matching a name as a learner typed it to the names on a class list."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations

Words = tuple[str, ...]

_MAX_WORDS = 8
_MAX_LENGTH = 200
_PLAIN_LETTERS = str.maketrans("øłđı", "oldi", "'’ʼ`\u00ad\u200b\u200c\u200d\ufeff")
_CYRILLIC_TWINS = str.maketrans("abcehkmoptxy", "авсенкмортху")


@lru_cache(maxsize=1024)
def words(name: str) -> Words:
    """The words of a name, without case, accents or punctuation. Ё is Е, but Й is not И."""
    letters = unicodedata.normalize("NFKD", name[:_MAX_LENGTH]).casefold().replace("и\u0306", "й")
    plain = "".join(c for c in letters if not unicodedata.category(c).startswith("M"))
    found = re.findall(r"[^\W_]+", plain.translate(_PLAIN_LETTERS))[:_MAX_WORDS]
    # A Russian word with a Latin letter in it was typed on the wrong keyboard layout.
    return tuple(w.translate(_CYRILLIC_TWINS) if re.search("[а-я]", w) else w for w in found)


def key(name: str) -> Words:
    """What two spellings of one name share, whichever way round they were typed."""
    return tuple(sorted(words(name))) or (name,)


class Matcher:
    """Finds a class list's rows by name, in a time that does not grow with the list."""

    def __init__(self, names: Mapping[int, str], rows: Sequence[Sequence[str]]) -> None:
        self._names = {row: key(name) for row, name in names.items()}
        self._rows = rows
        self._index: defaultdict[Words, set[int]] = defaultdict(set)
        for row, name in self._names.items():
            for entry in _entries(name):
                self._index[entry].add(row)
            for cell in rows[row]:
                if "@" in cell:
                    self._index["@", cell.casefold()].add(row)

    def rows(self, typed: str) -> list[int]:
        """Every row that the name fits. More than one means namesakes."""
        if by_address := self._index.get(("@", typed.casefold())):
            return sorted(by_address)
        name = key(typed)
        near = set().union(*(self._index.get(entry, ()) for entry in _lookups(name)))
        fitting = [row for row in sorted(near) if _fits(name, self._names[row])]
        return self._told_apart(name, fitting) if len(fitting) > 1 else fitting

    def is_exact(self, typed: str, row: int) -> bool:
        """Whether the learner typed the row's whole name and no more."""
        return key(typed) == self._names[row]

    def similar(self, typed: str) -> list[int]:
        """The few rows that share a word with the name, for the teacher to choose from."""
        sharing = [self._index.get(("word", word), set()) for word in words(typed)]
        return sorted(set().union(*(rows for rows in sharing if len(rows) <= 3)))

    def _told_apart(self, name: Words, rows: list[int]) -> list[int]:
        """Namesakes may add a middle name, or what another column says, such as their number."""

        def accounts_for_all(row: int) -> bool:
            others = {word for cell in self._rows[row] for word in words(cell)}
            return all(word in others for word in _left_over(name, self._names[row]))

        return [row for row in rows if accounts_for_all(row)] or rows


def _entries(name: Words) -> Iterator[Words]:
    yield ("whole", *name)
    yield from (("word", word) for word in name)
    for one, other in permutations(name, 2):
        yield "pair", one, other
        yield "initial", one, other[0]


def _lookups(name: Words) -> Iterator[Words]:
    yield ("whole", *name)
    for one, other in permutations(name, 2):
        if not _is_initial(one):
            yield "pair", one, other
            yield "initial" if _is_initial(other) else "pair", one, other[0]


def _fits(typed: Words, listed: Words) -> bool:
    """Whether one name is the other, or the other with words left out or cut to initials.

    A learner may also add their class, such as "7B".
    """
    extra = _left_over(typed, listed)
    if not extra or not _left_over(listed, typed):
        return True
    has_number = any(word[0].isdigit() for word in listed)
    return not has_number and all(word[0].isdigit() for word in extra)


def _left_over(name: Words, other: Words) -> list[str]:
    """The words of `name` that have no partner in `other`."""
    spare, unpaired = list(other), []
    for word in name:
        if word in spare:
            spare.remove(word)
        else:
            unpaired.append(word)
    for word in unpaired.copy():
        for partner in spare:
            if word[0] == partner[0] and (_is_initial(word) or _is_initial(partner)):
                spare.remove(partner)
                unpaired.remove(word)
                break
    return unpaired


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.isalpha()
