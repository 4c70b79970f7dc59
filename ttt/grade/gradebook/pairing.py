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


class Row(NamedTuple):
    id: str
    name: str
    key: str
    facts: frozenset[str]
    """What its other cells say, such as a class or an address."""
    numbers: tuple[str, ...]
    """Its small numbers, which may be marks, or change when the list is numbered again."""


Pairs = Iterator[tuple[Row, Row]]


def row_of(learner: Learner, cells: Sequence[str]) -> Row:
    own = names.words(learner["name"])
    said = [" ".join(word for word in names.words(cell) if word not in own) for cell in cells]
    numbers = tuple(one for one in said if _SMALL_NUMBERS.fullmatch(one))
    facts = frozenset([*said, " ".join(names.words(learner["group"]))]) - {"", *numbers}
    return Row(learner["id"], learner["name"], names.text_key(learner["name"]), facts, numbers)


def pair(old: list[Row], new: list[Row], signed: Container[str] | None = None) -> dict[str, str]:
    """For a new row's id, the old row's.

    An edit of a list also gives the keys of the names that hand-ins are `signed` with. Only then
    may a spelling have been put right, and not where children have signed in both ways.
    """
    pairs: dict[str, str] = {}
    is_edit = signed is not None
    is_steady = not {(o.key, o.facts) for o in old if o.facts}.isdisjoint(
        (o.key, o.facts) for o in new
    )

    def take(rule: Callable[[list[Row], list[Row]], Pairs], by: Callable[[Row], Hashable]) -> None:
        for olds, news in _groups(old, new, pairs, by):
            found = rule(olds, news)
            pairs.update((b.id, a.id) for a, b in found if not (is_steady and _differ_wholly(a, b)))

    def respelt(olds: list[Row], news: list[Row]) -> Pairs:
        found = _unique(olds, news, lambda a, b: _agree(a, b) and _is_respelling(a, b))
        return (two for two in found if not all(row.key in (signed or ()) for row in two))

    def in_order(olds: list[Row], news: list[Row]) -> Pairs:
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
    if kept == sorted(kept):
        gaps = _gaps(old, {one: one for one in pairs.values()}) | _gaps(new, pairs)
        take(in_order, lambda row: (row.key, gaps[row.id]))
        if is_edit:
            take(respelt, lambda row: gaps[row.id])
    return pairs


def returned(former: list[Row], new: list[Row]) -> dict[str, str]:
    """The same, for those who were taken off the list earlier. Nothing may speak against it."""
    groups = _groups(former, new, {}, _key)
    found = (two for olds, news in groups for two in _unique(olds, news, _agree))
    return {two.id: one.id for one, two in found}


def _key(row: Row) -> str:
    return row.key


def _groups(
    old: list[Row], new: list[Row], pairs: dict[str, str], by: Callable[[Row], Hashable]
) -> list[tuple[list[Row], list[Row]]]:
    groups: defaultdict[Hashable, tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    for side, (rows, paired) in enumerate([(old, set(pairs.values())), (new, set(pairs))]):
        for row in (row for row in rows if row.id not in paired):
            groups[by(row)][side].append(row)
    return [group for group in groups.values() if all(group)]


def _unique(olds: list[Row], news: list[Row], likeness: Callable[[Row, Row], int]) -> Pairs:
    """Each two that are more like each other than either is like any other."""
    if max(len(olds), len(news)) > _MOST_COMPARED:
        return
    table = [[likeness(one, two) for two in news] for one in olds]
    for one, scores in zip(olds, table, strict=True):
        at = scores.index(best := max(scores))
        if best and sum(score >= best for score in [*scores, *(row[at] for row in table)]) == 2:
            yield one, news[at]


def _by_facts(olds: list[Row], news: list[Row]) -> Pairs:
    return _unique(olds, news, lambda a, b: 2 * len(a.facts & b.facts) + (a.facts == b.facts))


def _the_only_two(olds: list[Row], news: list[Row]) -> Pairs:
    return _unique(olds, news, lambda *_: True)


def _by_numbers(olds: list[Row], news: list[Row]) -> Pairs:
    before, after = ({one.numbers for one in rows} for rows in (olds, news))
    are_kept = before <= after or after <= before
    return _unique(olds, news, lambda a, b: are_kept and a.numbers == b.numbers != ())


def _differ_wholly(one: Row, other: Row) -> bool:
    """Where other rows have stayed as they were, a new class and a new address are a new child."""
    return min(len(one.facts), len(other.facts)) > 1 and one.facts.isdisjoint(other.facts)


def _agree(one: Row, other: Row) -> bool:
    return one.facts <= other.facts or other.facts <= one.facts


def _is_respelling(one: Row, other: Row) -> bool:
    """Whether a middle name has come or gone, or one letter of one word was a slip."""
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


def _is_numbered(rows: list[Row]) -> bool:
    """Whether the rows count up from 1, perhaps afresh in each section."""
    numbers = [0, *(int(row.numbers[0].split()[0]) if row.numbers else -1 for row in rows)]
    return all(after in (1, before + 1) for before, after in pairwise(numbers))


def _gaps(rows: list[Row], paired: dict[str, str]) -> dict[str, str]:
    """For each row, the nearest paired row above it."""
    above = ""
    return {row.id: (above := paired.get(row.id, above)) for row in rows}
