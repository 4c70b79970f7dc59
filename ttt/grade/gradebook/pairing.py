"""Which rows of two class lists are the same learner. A row that is in doubt stays unpaired."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ttt.grade.gradebook.class_file import Learner
from ttt.grade.lists import names

_MOST_COMPARED = 50  # more namesakes than this are told apart only by their order
_SMALL_NUMBERS = re.compile(r"[0-9]{1,3}( [0-9]{1,3})*")


class Entry(NamedTuple):
    """A learner's row, in the form in which it is compared."""

    id: str
    name: str
    key: str
    facts: frozenset[str]
    """What its other cells say, such as a class or an address."""
    numbers: tuple[str, ...]
    """The small numbers in its cells. They may be marks or row numbers, so they prove little."""


Pairs = Iterator[tuple[Entry, Entry]]


def entry_of(learner: Learner, cells: Sequence[str]) -> Entry:
    own = names.words(learner["name"])
    said = [" ".join(word for word in names.words(cell) if word not in own) for cell in cells]
    numbers = tuple(one for one in said if _SMALL_NUMBERS.fullmatch(one))
    facts = frozenset([*said, " ".join(names.words(learner["group"]))]) - {"", *numbers}
    return Entry(learner["id"], learner["name"], names.text_key(learner["name"]), facts, numbers)


def pair(
    old: list[Entry], new: list[Entry], signed: Container[str] | None = None
) -> dict[str, str]:
    """For the id of each new row that can be paired, the id of its old row.

    `signed` is given when the teacher edits a list, and holds the keys of the names on the
    hand-ins. Only in an edit can a similar name be a corrected spelling. If hand-ins have both
    spellings, they are taken for two children.
    """
    pairs: dict[str, str] = {}
    is_edit = signed is not None
    # Whether some row is unchanged. If none is, the new list may simply have other columns.
    is_steady = not {(o.key, o.facts) for o in old if o.facts}.isdisjoint(
        (o.key, o.facts) for o in new
    )

    def take(
        rule: Callable[[list[Entry], list[Entry]], Pairs], by: Callable[[Entry], Hashable]
    ) -> None:
        for olds, news in _groups(old, new, pairs, by):
            found = rule(olds, news)
            pairs.update((b.id, a.id) for a, b in found if not (is_steady and _differ_wholly(a, b)))

    def respelt(olds: list[Entry], news: list[Entry]) -> Pairs:
        found = _unique(olds, news, lambda a, b: _agree(a, b) and _is_respelling(a, b))
        return (two for two in found if not all(row.key in (signed or ()) for row in two))

    def in_order(olds: list[Entry], news: list[Entry]) -> Pairs:
        if is_edit and growth[olds[0].key] > 0 and len(news) > len(olds):
            news = [one for one in news if one.facts == olds[0].facts][: len(olds)]
        before, after = ([one.numbers for one in rows] for rows in (olds, news))
        is_shuffled = before != after and sorted(before) == sorted(after)
        return (
            zip(olds, news, strict=True) if len(olds) == len(news) and not is_shuffled else iter(())
        )

    growth = Counter(one.key for one in new)
    growth.subtract(one.key for one in old)
    take(_by_facts, _key)
    take(_the_only_two, _key)
    if not _is_numbered(new):
        take(_by_numbers, _key)
    places = {one.id: at for at, one in enumerate(old)}
    kept = [places[pairs[one.id]] for one in new if one.id in pairs]
    if kept == sorted(kept):  # the list keeps its order, so a row's position is evidence too
        gaps = _paired_row_above(old, {one: one for one in pairs.values()})
        gaps |= _paired_row_above(new, pairs)
        take(in_order, lambda row: (row.key, gaps[row.id]))
        if is_edit:
            take(respelt, lambda row: gaps[row.id])
    return pairs


def returned(former: list[Entry], new: list[Entry]) -> dict[str, str]:
    """As `pair`, for learners who have come back to the list. Their other cells must agree."""
    groups = _groups(former, new, {}, _key)
    found = (two for olds, news in groups for two in _unique(olds, news, _agree))
    return {two.id: one.id for one, two in found}


def _key(row: Entry) -> str:
    return row.key


def _groups(
    old: list[Entry], new: list[Entry], pairs: dict[str, str], by: Callable[[Entry], Hashable]
) -> list[tuple[list[Entry], list[Entry]]]:
    groups: defaultdict[Hashable, tuple[list[Entry], list[Entry]]] = defaultdict(lambda: ([], []))
    for side, (rows, paired) in enumerate([(old, set(pairs.values())), (new, set(pairs))]):
        for row in (row for row in rows if row.id not in paired):
            groups[by(row)][side].append(row)
    return [group for group in groups.values() if all(group)]


def _unique(olds: list[Entry], news: list[Entry], likeness: Callable[[Entry, Entry], int]) -> Pairs:
    """The pairs of rows that are more like each other than either is like any other row."""
    if max(len(olds), len(news)) > _MOST_COMPARED:
        return
    table = [[likeness(one, two) for two in news] for one in olds]
    for one, scores in zip(olds, table, strict=True):
        at = scores.index(best := max(scores))
        if best and sum(score >= best for score in [*scores, *(row[at] for row in table)]) == 2:
            yield one, news[at]


def _by_facts(olds: list[Entry], news: list[Entry]) -> Pairs:
    return _unique(olds, news, lambda a, b: 2 * len(a.facts & b.facts) + (a.facts == b.facts))


def _the_only_two(olds: list[Entry], news: list[Entry]) -> Pairs:
    return _unique(olds, news, lambda *_: True)


def _by_numbers(olds: list[Entry], news: list[Entry]) -> Pairs:
    before, after = ({one.numbers for one in rows} for rows in (olds, news))
    are_kept = before <= after or after <= before
    return _unique(olds, news, lambda a, b: are_kept and a.numbers == b.numbers != ())


def _differ_wholly(one: Entry, other: Entry) -> bool:
    """Whether all the other cells have changed, such as both the class and the address.

    In a list that is otherwise the same, that means another child.
    """
    return min(len(one.facts), len(other.facts)) > 1 and one.facts.isdisjoint(other.facts)


def _agree(one: Entry, other: Entry) -> bool:
    return one.facts <= other.facts or other.facts <= one.facts


def _is_respelling(one: Entry, other: Entry) -> bool:
    """Whether the names differ only by a middle name, or by one typing slip in one word."""
    if one.key == other.key or names.fits(names.parse(one.name), names.parse(other.name)):
        return one.key != other.key
    words, others = set(one.key.split()), set(other.key.split())
    if not len(words - others) == len(others - words) == 1:
        return False
    [a], [b] = words - others, others - words
    is_a_word = max(len(a), len(b)) > 2 and not re.search("[0-9]", a + b)
    while a and a[0] == b[:1]:
        a, b = a[1:], b[1:]
    while a and a[-1] == b[-1:]:
        a, b = a[:-1], b[:-1]
    return is_a_word and (max(len(a), len(b)) == 1 or (len(a) == 2 and a == b[::-1]))


def _is_numbered(rows: list[Entry]) -> bool:
    """Whether the rows count up from 1, perhaps afresh in each section."""
    numbers = [0, *(int(row.numbers[0].split()[0]) if row.numbers else -1 for row in rows)]
    return all(after in (1, before + 1) for before, after in pairwise(numbers))


def _paired_row_above(rows: list[Entry], paired: dict[str, str]) -> dict[str, str]:
    """For each row, the nearest paired row above it."""
    above = ""
    return {row.id: (above := paired.get(row.id, above)) for row in rows}
