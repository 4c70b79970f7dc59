"""Finding a class list's rows by name, in a time that does not grow with the list."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Container
from functools import cached_property
from itertools import combinations, permutations
from typing import NamedTuple

from ttt.classroom.grade.names import Name, Words, fits, key, parse, words
from ttt.classroom.grade.roster import Roster

_FEW = 5
_MOST_WORDS = 8
_CLASS = re.compile(r"(\d{1,2})([^\W\d])")


class Learner(NamedTuple):
    """A row of a class list, in a form that outlasts changes to the other rows."""

    name: str
    namesakes: str = ""
    """If several rows bear the name, a checksum of them all."""
    number: int = 0
    """Which of those it is."""


class NameIndex:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._names = {row: list(map(parse, roster.spellings(row))) for row in roster.names}
        # By two words that a learner cannot leave out, and then by class or number.
        self._by_core: defaultdict[Words, dict[Words, list[int]]] = defaultdict(dict)
        self._by_address: defaultdict[str, list[int]] = defaultdict(list)
        self._found: dict[Name, list[int]] = {}
        for row, spellings in self._names.items():
            for name in spellings:
                self._by_core[name.core[:2]].setdefault(name.labels, []).append(row)
            for address in {cell.casefold() for cell in roster.rows[row] if "@" in cell}:
                self._by_address[address].append(row)

    def rows(self, typed: str) -> list[int]:
        """Every row that the name or email address fits. More than one means namesakes."""
        if by_address := self._by_address.get(typed.casefold()):
            return by_address
        name = parse(typed)
        if name not in self._found:
            self._found[name] = self._narrowed(name, self._fitting(name))
        return self._found[name]

    def is_exact(self, typed: str, row: int) -> bool:
        """Whether the learner typed the row's whole name, or its address."""
        is_whole = any(parse(typed).words == name.words for name in self._names[row])
        return is_whole or row in self._by_address.get(typed.casefold(), ())

    def learner(self, row: int) -> Learner:
        name = self._roster.names[row]
        rows = self._by_key[key(name)]
        return Learner(name, self._checksum(rows), rows.index(row))

    def row_of(self, learner: Learner) -> int | None:
        """Namesakes are told apart only while their rows stay as they were."""
        rows = self._by_key.get(key(learner.name), [])
        is_there = 0 <= learner.number < len(rows) and self._checksum(rows) == learner.namesakes
        return rows[learner.number] if is_there else None

    def similar(self, typed: str, scored: Container[int] = ()) -> list[int]:
        """The few rows most like the name. One that is `scored` must share more than a word."""
        votes: Counter[int] = Counter()
        for entry in _likenesses(parse(typed)):
            if len(rows := self._by_likeness.get(entry, ())) <= _FEW:
                votes.update(rows)
        rows = [row for row in votes if votes[row] > 1 or row not in scored]
        return sorted(rows, key=lambda row: (-votes[row], row))[:_FEW]

    def abbreviated(self, typed: str) -> list[int]:
        """The rows that "Lee A." may stand for."""
        name = parse(typed)
        pairs = [
            (a, b) for a, b in permutations(name.words[:_MOST_WORDS], 2) if a[1:] and not b[1:]
        ]
        rows = [set(self._by_likeness.get(pair, ())) for pair in pairs]
        return sorted(set.intersection(*rows)) if rows else []

    @cached_property
    def _by_key(self) -> dict[Words, list[int]]:
        rows = defaultdict(list)
        for row, name in self._roster.names.items():
            rows[key(name)].append(row)
        return rows

    @cached_property
    def _by_likeness(self) -> dict[Words, list[int]]:
        rows = defaultdict(list)
        for row, spellings in self._names.items():
            for entry in {entry for name in spellings for entry in _likenesses(name)}:
                rows[entry].append(row)
        return rows

    def _checksum(self, rows: list[int]) -> str:
        cells = [[words(cell) for cell in self._roster.rows[row] if cell] for row in rows]
        return hashlib.sha256(str(cells).encode()).hexdigest()[:16] if rows[1:] else ""

    def _fitting(self, name: Name) -> list[int]:
        some = name.words[:_MOST_WORDS]
        near: set[int] = set()
        for core in {name.core[:2], *combinations(some, 2)}:
            by_label = self._by_core.get(core, {})
            for labels in (name.labels, ()) if name.labels else by_label:
                near.update(by_label.get(labels, ()))
        return [row for row in sorted(near) if any(fits(name, one) for one in self._names[row])]

    def _narrowed(self, name: Name, rows: list[int]) -> list[int]:
        """A learner may add what another column says of them, such as their class or number."""
        if rows[1:]:  # and a middle name in full rules out the rows that lack it
            typed = set(name.words)
            full = [row for row in rows if any(typed <= set(one.words) for one in self._names[row])]
            rows = full or rows
        if not name.labels:
            return rows
        said = {row: {w for cell in self._roster.rows[row] for w in _labels(cell)} for row in rows}
        if told := [row for row in rows if said[row].issuperset(name.labels)]:
            return told
        return [] if len(rows) == 1 and _differ(name, said[rows[0]]) else rows


def _labels(cell: str) -> Words:
    return words(cell) + parse(f"x {cell}").labels if re.search(r"\d", cell) else ()


def _differ(name: Name, said: set[str]) -> bool:
    """Whether the learner names one class, and the row another."""
    typed, listed = (list(filter(None, map(_CLASS.fullmatch, one))) for one in (name.labels, said))
    # "7B" may stand for "7Б" or for "7В", so letters of two alphabets are not compared.
    agree = (
        one[1] == other[1] and (one[2] == other[2] or one[2].isascii() != other[2].isascii())
        for one in typed
        for other in listed
    )
    return bool(typed and listed) and not any(agree)


def _likenesses(name: Name) -> set[Words]:
    """Each whole word, alone and with each other word's initial."""
    pairs = permutations(name.words[:_MOST_WORDS], 2)
    return {(word,) for word in name.words if word[1:]} | {(a, b[0]) for a, b in pairs if a[1:]}
