"""The table as a CSV: the teacher's own, or one for a learning system to import."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from itertools import chain, count

from ttt.grade.gradebook.class_file import Column, Learner
from ttt.grade.gradebook.table import Gradebook, Work, final_score
from ttt.grade.lists.headings import (
    import_columns,
    is_from_canvas,
    is_from_moodle,
    is_points_row,
)
from ttt.grade.lists.tables import Row, csv_bytes
from ttt.locale import say

TIME_FORMAT = "%Y-%m-%d %H:%M"
FIVE_COLUMNS = (
    "grade.column_first",
    "grade.column_final",
    "grade.column_out_of",
    "grade.column_time",
    "grade.column_note",
)
_SUMS = ("grade.column_total", "grade.column_out_of", "grade.column_note")
_SCORES_SHOWN = 10
_CANVAS_TOTALS = "(?:Current|Final|Override) (?:Score|Points|Grade|Status)"

Remarks = Mapping[tuple[str, str], Sequence[str]]
"""Further text for the CSV's Note cells, by the ids of a column and a learner."""


def gradebook_csv(book: Gradebook, imported: Sequence[Column], remarks: Remarks) -> bytes:
    """The class list with the marks to its right. A learning system gets only `imported`."""
    if (kept := import_columns(book.list["header"])) is not None:
        return _for_import(book, kept, imported)
    return _five_columns(book, remarks) if len(book.shown) == 1 else _term_csv(book, remarks)


def _term_csv(book: Gradebook, remarks: Remarks) -> bytes:
    headings = titles(book)

    def cells(learner: Learner) -> list[object]:
        notes = (
            f"{headings[one['id']]}: {note}"
            for one in book.shown
            if (note := _note(book, one, learner, remarks))
        )
        points = (book.cell(one, learner).points(one) for one in book.shown)
        return [*points, book.total(learner), book.out_of(learner), " ".join(notes)]

    out_of = [one["outOf"] for one in book.shown]
    header = [*headings.values(), *_unused(list(map(say, _SUMS)), book.list["header"])]
    return _csv(book, header, [*out_of, sum(out_of), "", ""], cells)


def titles(book: Gradebook) -> dict[str, str]:
    """The heading of each shown column, by id. A title that is not unique has the id added."""
    header = book.list["header"]
    uses = Counter([*header, *_unused(list(map(say, _SUMS)), header)])
    uses.update(one["title"] for one in book.shown)
    return {
        one["id"]: _unused([_with_id(one) if uses[one["title"]] > 1 else one["title"]], header)[0]
        for one in book.shown
    }


def repeat_note(cell: Work) -> str:
    """The note that a learner handed in more than once, or "" if they did not."""
    if len(cell.hand_ins) < 2:
        return ""
    scores = sorted(map(final_score, cell.hand_ins), reverse=True)[:_SCORES_SHOWN]
    return say("grade.repeated", n=len(cell.hand_ins), scores=", ".join(map(str, scores)))


def when(seconds: int) -> str:
    """The moment of handing in, in this computer's time zone."""
    # Windows converts no moment in the first day of 1970, which a reset clock gives, or after 3000.
    moment = datetime.fromtimestamp(min(max(seconds, 86_400), 32_503_000_000))
    return f"{moment:{TIME_FORMAT}}" if seconds else ""


def _five_columns(book: Gradebook, remarks: Remarks) -> bytes:
    [column] = book.shown

    def cells(learner: Learner) -> list[object]:
        cell, note = book.cell(column, learner), _note(book, column, learner, remarks)
        first, time = (cell.first, when(cell.best["time"])) if cell.hand_ins else ("", "")
        if cell.typed is not None:
            return [
                first,
                cell.typed,
                column["outOf"],
                time,
                f"{say('grade.typed')} {note}".strip(),
            ]
        if cell.hand_ins:
            return [first, cell.final, column["outOf"], time, note]
        return ["", "", "", "", note or say("grade.not_handed_in")]

    header = _unused(list(map(say, FIVE_COLUMNS)), book.list["header"])
    return _csv(book, header, [column["outOf"], column["outOf"], "", "", ""], cells)


def _for_import(book: Gradebook, kept: list[int], columns: Sequence[Column]) -> bytes:
    """A CSV for Canvas or Moodle.

    Of the list's own columns it has only those in `kept`. Importing the others would overwrite
    marks that have changed there since the list was exported.
    """
    header, rows = book.list["header"], book.list["rows"]
    # Canvas finds an assignment by the number that ends its heading, so its own heading is used.
    places = [
        next(
            (at for at, text in enumerate(header) if any(f"[{i}]" in text for i in one["ids"])),
            None,
        )
        for one in columns
    ]
    if is_from_canvas(header):  # Canvas drops a column with words such as "Final Score"
        headings = [
            re.sub(_CANVAS_TOTALS, lambda words: words[0].lower(), _with_id(one))
            if at is None
            else header[at]
            for one, at in zip(columns, places, strict=True)
        ]
    else:
        headings = [titles(book)[one["id"]] for one in columns]

    def cells(learner: Learner) -> list[object]:
        points = (book.cell(one, learner).points(one) for one in columns)
        theirs = (None if at is None else rows[learner["row"]][at] for at in places)
        return [old if new is None else new for new, old in zip(points, theirs, strict=True)]

    return _csv(book, headings, [one["outOf"] for one in columns], cells, kept)


def _note(book: Gradebook, column: Column, learner: Learner, remarks: Remarks) -> str:
    notes = [
        repeat_note(book.cell(column, learner)),
        *remarks.get((column["id"], learner["id"]), ()),
    ]
    return " ".join(filter(None, notes))


def _csv(
    book: Gradebook,
    headings: Row,
    points: Sequence[object],
    cells: Callable[[Learner], list[object]],
    kept: Sequence[int] | None = None,
) -> bytes:
    header, separator = book.list["header"], book.list["separator"]
    kept = range(len(header)) if kept is None else kept
    by_row = {one["row"]: one for one in book.learners}

    def line(at: int, row: Row) -> Row:
        nobodys = points if at not in by_row and is_points_row(row) else [""] * len(points)
        added = cells(by_row[at]) if at in by_row else nobodys
        return [*(row[n] for n in kept), *("" if one is None else str(one) for one in added)]

    lines = list(map(line, count(), book.list["rows"]))
    if is_from_moodle(header):  # in Moodle, an empty cell would erase an existing mark
        lines = [one for one in lines if any(one[len(kept) :])]
    lines.insert(0, [*(header[n] for n in kept), *headings])
    # Excel splits a .csv only at its own country's separator, which is never a tab.
    separator = separator if separator in (",", ";") else say("roster.separator")
    return csv_bytes(lines, separator, teachers=len(kept) if book.said.list else 0)


def _with_id(column: Column) -> str:
    return f"{column['title']} [{column['id']}]"


def _unused(headings: Row, taken: Row) -> Row:
    """Last week's results may be this week's class list, so a heading may need a number."""
    numbered = ([f"{heading} {number}" for heading in headings] for number in count(2))
    return next(one for one in chain([headings], numbered) if set(one).isdisjoint(taken))
