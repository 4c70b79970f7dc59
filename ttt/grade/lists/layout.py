"""Where a table has its header, and in which columns its names."""

import re
from collections import Counter
from typing import NamedTuple

from ttt.grade.lists import headings
from ttt.grade.lists.headings import FAMILY, FULL, GIVEN, MIDDLE, PREFERRED, heading_kind
from ttt.grade.lists.names import parse, words
from ttt.grade.lists.tables import Row

_HEADER_WITHIN = 30  # rows from the top
_SAMPLE = 200


class Layout(NamedTuple):
    header: int | None
    """The header's place among the rows."""
    start: int
    """The first row below the title."""
    columns: list[int]
    is_recognised: bool = False
    """Whether the header itself says where the names are."""


def find_layout(rows: list[Row]) -> Layout:
    """Find the layout by known headings or, if there are none, by which columns look like names."""
    found = [at for at in range(min(len(rows), _HEADER_WITHIN)) if is_header(rows, at)]
    if not found:
        return _by_content(rows)
    at = found[0]
    for later in found[1:]:
        # A line of the title, such as "Name: | Class 7B", may pass for a header too.
        between = (name_in(row, named_columns(rows[at])) for row in rows[at + 1 : later])
        own = _headings([one for one in rows[at] if not one.endswith(":")])
        if _headings(rows[later]) > own and not any(map(_is_learner, between)):
            at = later
    columns = columns_under(rows, at)
    return Layout(at, _first_learner_above(rows, at, columns), columns, is_recognised=True)


def is_header(rows: list[Row], at: int) -> bool:
    """Whether the row heads a column of names.

    A learner's row may hold a heading's word too, as "Ben Child" and "Anna Lee, Student" do.
    """
    row, columns = rows[at], named_columns(rows[at])
    if not columns:
        return False
    near, column = rows[max(at - _HEADER_WITHIN, 0) : at + _HEADER_WITHIN], columns[0]
    if sum(headings.is_a(cell(one, column), FULL) for one in near) * 2 > len(near) + 1:
        return False
    if _headings(row) > 1 or not headings.is_a(row[column], headings.SURNAMES):
        return True
    return not any(_holds_single_words([row], other) for other in _other_halves(near, [column]))


def named_columns(header: Row) -> list[int]:
    """The columns that a header says hold the learner's name or its parts."""
    found = _first_of_each_kind(header)
    given = found.get(GIVEN, found.get(PREFERRED) if FULL not in found else None)
    columns = {found.get(FAMILY), given, found.get(MIDDLE)}
    if FAMILY not in found or given is None:
        columns.add(found.get(FULL))
    return sorted(column for column in columns if column is not None)


def columns_under(rows: list[Row], at: int) -> list[int]:
    """The columns of names below a header. One heading may stand over both halves of a name."""
    below = rows[at + 1 : at + _SAMPLE]
    columns = named_columns(rows[at]) or content_columns(below)
    halves = [one for one in _other_halves(below, columns) if not cell(rows[at], one)]
    return sorted(columns + halves[:1])


def is_one_line(rows: list[Row]) -> bool:
    """Whether the last row is the whole class, as in "Anna Lee, Tom Baker, Sam Ng"."""
    *titles, last = rows or [[]]
    return (
        (len(last) > 3 or sum(map(_is_learner, last)) * 2 > len(last) > 1)
        and all(headings.is_like_a_name(one) and not heading_kind(one) for one in last)
        and all(len(row) == 1 and not _is_learner(row[0]) for row in titles)
    )


def spelling_columns(header: Row, columns: list[int], rows: list[Row]) -> list[list[int]]:
    """Each list of columns that spells a learner's name. The family name's column comes last."""
    found = _first_of_each_kind(header)
    # Beside "Vorname" or "Имя", a plain "Name" is the family name.
    family = found.get(FAMILY, found.get(FULL) if GIVEN in found else None)
    for other in _other_halves(rows[:_SAMPLE], columns):
        if heading_kind(cell(header, other)) in (None, PREFERRED):
            return [columns, [other, *columns]]
    if family not in columns or not columns[1:]:
        return [columns]
    ways = [[*(column for column in columns if column != family), family]]
    return [*ways, [found[PREFERRED], family]] if PREFERRED in found else ways


def block_width(header: Row) -> int:
    """The width of each list, if several stand side by side under the same headings; or else 0."""
    header = ["7A" if headings.section_in(one) else one for one in header]
    first = next((at for at, one in enumerate(header) if one), 0)
    if not header or header.count(header[first]) < 2:
        return 0
    width = header.index(header[first], first + 1) - first
    return width if all(one == header[at % width] for at, one in enumerate(header)) else 0


def name_in(row: Row, columns: list[int]) -> str:
    """The name in these columns. A cell is left out if another cell has all of its words."""
    cells = [" ".join(cell(row, column).split()) for column in columns]
    if cells[1:]:
        cells = [a for a in cells if not any(set(words(a)) < set(words(b)) for b in cells)]
    return headings.unnumbered(" ".join(filter(None, cells)))


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def content_columns(rows: list[Row]) -> list[int]:
    """The first columns that look like names."""
    sample = [row for row in rows[-_SAMPLE:] if not headings.is_nobody(" ".join(row), row)]
    likely = [at for at in range(max(map(len, sample), default=0)) if _holds_names(sample, at)]
    if likely and _holds_single_words(sample, likely[0]):
        return [at for step, at in enumerate(likely[:3]) if at == likely[0] + step]
    return likely[:1]


def group_column(header: Row, rows: list[Row]) -> int | None:
    """The column of each learner's class, found by its heading or, if it has none, by its cells."""
    sample = rows[:_SAMPLE]
    unheaded = (at for at in range(max(map(len, sample), default=0)) if not cell(header, at))
    counts = ((at, sum(headings.is_class(cell(row, at)) for row in sample)) for at in unheaded)
    likely = (at for at, count in counts if count * 2 > len(sample))
    return _first_of_each_kind(header).get(headings.GROUP, next(likely, None))


def _other_halves(rows: list[Row], columns: list[int]) -> list[int]:
    """If the names are one column of single words, its neighbours that hold single words too."""
    if len(columns) != 1 or not rows or not _holds_single_words(rows, columns[0]):
        return []
    return [
        at for at in (columns[0] + 1, columns[0] - 1) if at >= 0 and _holds_single_words(rows, at)
    ]


def _first_of_each_kind(header: Row) -> dict[str | None, int]:
    return {heading_kind(one): at for at, one in reversed(list(enumerate(header)))}


def _headings(row: Row) -> int:
    return sum(heading_kind(one) is not None for one in row)


def _is_learner(name: str) -> bool:
    is_name = headings.is_like_a_name(name) and not headings.has_title_word(name)
    return is_name and len(parse(name).words) > 1


def _first_learner_above(rows: list[Row], header: int, columns: list[int]) -> int:
    """Where the learners start, since sorting a sheet can move its header in among them.

    In a list of one column, a single line above the header is taken for a title.
    """
    start = header
    while start and len(rows[start - 1]) == len(rows[header]):
        if not _is_learner(name_in(rows[start - 1], columns)):
            break
        start -= 1
    return start if len(rows[header]) > 1 or header - start > 1 else header


def _by_content(rows: list[Row]) -> Layout:
    columns = content_columns(rows)
    if not columns:
        return Layout(None, 0, [])
    sample = rows[-_SAMPLE:]
    width = Counter(map(len, reversed(sample))).most_common(1)[0][0]
    usual = sum(headings.has_title_word(name_in(one, columns)) for one in sample) * 2 > len(sample)

    def is_title(row: Row) -> bool:
        name = name_in(row, columns)
        if headings.is_nobody(name, row) or not all(cell(row, one) for one in columns[:2]):
            return True
        if len(row) >= width > 1:
            return headings.has_title_word(name) and not headings.is_like_a_name(name)
        return not headings.is_like_a_name(name) or (headings.has_title_word(name) and not usual)

    start = next((at for at, row in enumerate(rows) if not is_title(row)), 0)
    is_unknown_header = _is_unknown_header(rows[start], rows[start + 1 : start + 50], columns)
    return Layout(start if is_unknown_header else None, start, columns)


def _holds_names(rows: list[Row], column: int) -> bool:
    names = {cell(row, column) for row in rows if headings.is_like_a_name(cell(row, column))}
    return len(names) * 2 >= len(rows)


def _holds_single_words(rows: list[Row], column: int) -> bool:
    several = sum(len(parse(name_in(row, [column])).words) > 1 for row in rows)
    return several * 2 <= len(rows) and _holds_names(rows, column)


def _is_unknown_header(row: Row, below: list[Row], columns: list[int]) -> bool:
    """Whether the row has words above a column of numbers or addresses, and none itself."""

    def is_data(text: str) -> bool:
        return bool(re.search(r"[\d@]", text))

    first = cell(row, columns[0])
    is_full_name = any(word[:1].isupper() for word in first.split(" ")[1:])
    if not below or is_full_name or any(map(is_data, row)):
        return False
    others = [at for at, one in enumerate(row) if one and at not in columns]
    filled = ([one[at] for one in below if cell(one, at)] for at in others)
    return any(len(cells) * 2 > len(below) and all(map(is_data, cells)) for cells in filled)
