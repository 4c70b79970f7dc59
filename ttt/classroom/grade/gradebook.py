"""The results by learner: a table for a spreadsheet, and notes on what needs the teacher's eye."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import chain, count
from typing import NamedTuple

from ttt.classroom.grade.headings import is_from_canvas, is_points_row
from ttt.classroom.grade.matching import Results, Stray, Work
from ttt.classroom.grade.same import Same, open_same_option, row_name
from ttt.classroom.grade.scores import Score
from ttt.classroom.grade.tables import Row, csv_bytes
from ttt.locale import say

TIME_FORMAT = "%Y-%m-%d %H:%M"
COLUMNS = (
    "grade.column_first",
    "grade.column_final",
    "grade.column_out_of",
    "grade.column_time",
    "grade.column_note",
)
_EARLIER_SHOWN = 3
_CANVAS_TOTALS = "(?:Current|Final|Override) (?:Score|Points|Grade|Status)"


class Notes(NamedTuple):
    heading: str
    lines: list[str]


def gradebook(results: Results) -> bytes:
    """The class list as it was, with the scores added to its right."""
    columns = for_canvas if is_from_canvas(results.roster.header) else _five_columns
    return with_class_list(results, columns(results))


def with_class_list(results: Results, added: list[Row]) -> bytes:
    """A CSV with more cells to the right of the class list's header and of each of its rows."""
    roster = results.roster
    rows = (row + more for row, more in zip([roster.header, *roster.rows], added, strict=True))
    # Excel splits a .csv only at its own country's separator, which is never a tab.
    separator = roster.separator if roster.separator in (",", ";") else say("roster.separator")
    return csv_bytes(rows, separator, teachers=len(roster.header) if results.has_class_list else 0)


def notes(results: Results) -> list[Notes]:
    """Who has not handed in, every code that was not simply marked, and how the list was read."""
    return notes_on_learners(results) + notes_on_input(results)


def notes_on_learners(results: Results) -> list[Notes]:
    strays = results.strays
    groups: dict[str, Sequence[str | list[str]]] = {
        "grade.missing": [
            say("grade.damaged", name=name) if row in results.damaged else name
            for row in results.missing
            for name in [results.roster.names[row]]
        ],
        "grade.likely": [_stray(one, results) for one in strays if one.similar],
        "grade.unmatched": [_stray(one, results) for one in strays if not one.options],
        "grade.namesakes": [_stray(one, results) for one in strays if one.namesakes],
        "grade.repeats": [
            f"{work.score.name}: {_repeat(work, results)}" for work in results.works if work.earlier
        ],
    }
    return _grouped(groups)


def notes_on_input(results: Results) -> list[Notes]:
    account = results.roster.account
    groups: dict[str, Sequence[str | list[str]]] = {
        "grade.same": [_same(one, results, used) for one, used in results.same.items()],
        "grade.remembered": [_same(one, results, True) for one in results.remembered],
        "grade.problems": [str(problem) for problem in results.marks.problems],
        "grade.class_list": account and [*account, say("grade.choose_columns")],
    }
    return _grouped(groups)


def _grouped(groups: dict[str, Sequence[str | list[str]]]) -> list[Notes]:
    return [
        Notes(say(heading, n=len(lines)), [_note(line) for line in lines])
        for heading, lines in groups.items()
        if lines
    ]


def when(score: Score) -> str:
    """The moment of handing in, in this computer's time zone."""
    # Windows cannot convert a moment in the first day of 1970, which a reset clock gives.
    return f"{datetime.fromtimestamp(max(score.time, 86_400)):{TIME_FORMAT}}" if score.time else ""


def printable(text: str) -> str:
    """The text without whatever could act on a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _five_columns(results: Results) -> list[Row]:
    by_row = dict.fromkeys(results.missing, say("grade.not_handed_in")) | remarks(results)
    total = str(results.marks.out_of)

    def cells(at: int, row: Row) -> Row:
        if work := results.by_row.get(at):
            remark = " ".join(filter(None, [_repeat(work, results), by_row.get(at)]))
            return [str(work.score.first), str(work.score.final), total, when(work.score), remark]
        if is_points_row(row):
            return [total, total, "", "", ""]
        return ["", "", "", "", by_row.get(at, "")]

    header = unused([say(column) for column in COLUMNS], results.roster.header)
    return [header, *(cells(at, row) for at, row in enumerate(results.roster.rows))]


def for_canvas(results: Results) -> list[Row]:
    """Canvas takes every column for an assignment, finds it by its title or by a number in round
    brackets at its end, and drops those with words such as "Final Score"."""
    marks, roster = results.marks, results.roster
    title = re.sub(_CANVAS_TOTALS, lambda words: words[0].lower(), marks.title)
    taken = [re.sub(r" \(\d+\)$", "", heading) for heading in roster.header]

    def cell(at: int, row: Row) -> str:
        if work := results.by_row.get(at):
            return str(work.score.final)
        return str(marks.out_of) if is_points_row(row) else ""

    header = unused([f"{title} [{marks.assignment}]"], taken)
    return [header, *([cell(at, row)] for at, row in enumerate(roster.rows))]


def unused(headings: Row, taken: Row) -> Row:
    """Last week's results may be this week's class list, so a heading may need a number."""
    numbered = ([f"{heading} {number}" for heading in headings] for number in count(2))
    return next(one for one in chain([headings], numbered) if set(one).isdisjoint(taken))


def _repeat(work: Work, results: Results) -> str:
    """Which hand-in counts, and the best of the others: one may be a namesake's."""
    if not work.earlier:
        return ""
    repeated = say("grade.repeated", n=len(work.earlier) + 1, time=when(work.score) or "?")
    best = sorted(work.earlier, key=lambda score: -score.final)[:_EARLIER_SHOWN]
    others = (
        say("grade.not_counted", place=one.place, final=one.final, all=results.marks.out_of)
        for one in best
    )
    restarted = [say("grade.restarted")] if work.restarted else []
    return printable(" ".join([repeated, *restarted, *others]))


def remarks(results: Results) -> dict[int, str]:
    """For each row that needs the teacher's eye, all that is needed to settle it."""
    found: defaultdict[int, list[str]] = defaultdict(list)
    for stray in results.strays:
        kind = "grade.in_doubt" if stray.namesakes else "grade.perhaps_handed_in"
        for row, option in stray.options.items():
            found[row].append(say(kind, work=_scores(stray.work.score, results), option=option))
    for row, problem in results.damaged.items():
        found[row].append(say("grade.ask_again", problem=str(problem)))
    return dict.fromkeys(results.in_doubt, say("grade.see_report")) | {
        row: printable(" ".join(lines)) for row, lines in found.items()
    }


def _scores(score: Score, results: Results) -> str:
    points = {"first": score.first, "final": score.final, "all": results.marks.out_of}
    return say("grade.stray", name=score.name, place=score.place, **points)


def _stray(stray: Stray, results: Results) -> list[str]:
    """The hand-in, and a line for each row that may be its own."""
    choices = (
        say("grade.perhaps", name=row_name(results.roster, row), option=option)
        for row, option in stray.options.items()
    )
    if not stray.options:
        option = open_same_option(stray.work.score.name)
        return [_scores(stray.work.score, results), say("grade.if_nickname", option=option)]
    return [_scores(stray.work.score, results), *choices]


def _same(same: Same, results: Results, is_used: bool) -> str:
    if same.row is None:
        return say("grade.same_forgotten", typed=same.typed)
    if not is_used:
        return say("grade.same_unused", typed=same.typed)
    return say("grade.same_used", typed=same.typed, name=row_name(results.roster, same.row))


def _note(lines: str | list[str]) -> str:
    return "\n    ".join(map(printable, [lines] if isinstance(lines, str) else lines))
