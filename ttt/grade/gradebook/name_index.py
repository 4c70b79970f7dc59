"""Finding a class list's learners by name, in a time that does not grow with the list."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import combinations, permutations

from ttt.grade.gradebook.class_file import ClassList
from ttt.grade.lists.names import Name, Words, fits, parse, words

_FEW = 5
_MOST_WORDS = 8
_CLASS = re.compile(r"(\d{1,2})([^\W\d])")


class NameIndex:
    """In this class a "row" is a position in the list's `learners`, not in its `rows`."""

    def __init__(self, listed: ClassList) -> None:
        learners = listed["learners"]
        self._cells = [listed["rows"][one["row"]] for one in learners]
        self._names = [list(map(parse, one["spellings"] or [one["name"]])) for one in learners]
        # Rows by the two words of a name that cannot be left out, and then by class or number.
        self._by_core: defaultdict[Words, dict[Words, list[int]]] = defaultdict(dict)
        self._by_address: defaultdict[str, list[int]] = defaultdict(list)
        self._found: dict[Name, list[int]] = {}
        self._found_partly: dict[Name, list[int]] = {}
        for row, spellings in enumerate(self._names):
            for name in spellings:
                self._by_core[name.core[:2]].setdefault(name.labels, []).append(row)
            for address in {cell.casefold() for cell in self._cells[row] if "@" in cell}:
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

    def partly(self, typed: str) -> list[int]:
        """The rows whose names contain all that was typed, as "Anna Lee" contains "Anna"."""
        if (name := parse(typed)) not in self._found_partly:
            lists = sorted((self._by_likeness.get(one, {}) for one in _likenesses(name)), key=len)
            rows = [row for row in lists[0] if all(row in one for one in lists)] if lists else []
            self._found_partly[name] = self._narrowed(name, rows)
        return self._found_partly[name]

    def similar(self, typed: str, is_scored: Callable[[int], bool]) -> list[int]:
        """The few rows most like the name. A row that has a score must share more than one word."""
        votes: Counter[int] = Counter()
        for entry in _likenesses(parse(typed)):
            if len(alike := self._by_likeness.get(entry, {})) <= _FEW:
                votes.update(alike.keys())
        rows = [row for row in votes if votes[row] > 1 or not is_scored(row)]
        return sorted(rows, key=lambda row: (-votes[row], row))[:_FEW]

    @cached_property
    def _by_likeness(self) -> dict[Words, dict[int, None]]:
        rows: defaultdict[Words, dict[int, None]] = defaultdict(dict)
        for row, spellings in enumerate(self._names):
            for entry in {entry for name in spellings for entry in _likenesses(name)}:
                rows[entry][row] = None
        return rows

    def _fitting(self, name: Name) -> list[int]:
        some = name.words[:_MOST_WORDS]
        near: set[int] = set()
        for core in {name.core[:2], *combinations(some, 2)}:
            by_label = self._by_core.get(core, {})
            for labels in (name.labels, ()) if name.labels else by_label:
                near.update(by_label.get(labels, ()))
        return [row for row in sorted(near) if any(fits(name, one) for one in self._names[row])]

    def _narrowed(self, name: Name, rows: list[int]) -> list[int]:
        """Narrow the rows by a middle name, class or number that the learner typed."""
        if rows[1:]:  # a middle name that was typed rules out the rows that lack it
            typed = set(name.words)
            full = [row for row in rows if any(typed <= set(one.words) for one in self._names[row])]
            rows = full or rows
        if not name.labels:
            return rows
        said = {row: {w for cell in self._cells[row] for w in _labels(cell)} for row in rows}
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
    """What similar names may share: each whole word, alone and with another word's initial."""
    pairs = permutations(name.words[:_MOST_WORDS], 2)
    return {(word,) for word in name.words if word[1:]} | {(a, b[0]) for a, b in pairs if a[1:]}
