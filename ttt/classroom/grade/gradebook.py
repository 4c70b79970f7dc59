"""The results by learner: a table for a spreadsheet, and notes on what needs the teacher's eye."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from ttt.classroom.grade.grading import Results, Stray, Work
from ttt.classroom.grade.roster import is_points_row
from ttt.classroom.grade.same import Same, row_name
from ttt.classroom.grade.tables import Row, csv_bytes
from ttt.locale import say

_COLUMNS = ("first", "final", "out_of", "time", "note")


class Notes(NamedTuple):
    heading: str
    lines: list[str]


def gradebook(results: Results) -> bytes:
    """The class list as it was, with the scores added to its right."""
    roster = results.roster
    header = roster.header + _headings(roster.header)
    remarks = _remarks(results)
    total = str(len(results.assignment.tasks))

    def added(at: int, row: Row) -> Row:
        if work := results.by_row.get(at):
            remark = " ".join(filter(None, [_repeat(work), remarks.get(at)]))
            return [str(work.first), str(work.final), total, when(work), remark]
        if is_points_row(row):
            return [total, total, "", "", ""]
        return ["", "", "", "", remarks.get(at, "")]

    rows = (row + added(at, row) for at, row in enumerate(roster.rows))
    # Excel splits a .csv only at its own country's separator, which is never a tab.
    separator = roster.separator if roster.separator in (",", ";") else say("roster.separator")
    return csv_bytes([header, *rows], separator)


def notes(results: Results) -> list[Notes]:
    """Who has not handed in, and every code that was not simply marked."""
    strays = results.strays
    groups = {
        "missing": [
            _printable(say("grade.damaged", name=name) if row in results.damaged else name)
            for row in results.missing
            for name in [results.roster.names[row]]
        ],
        "likely": [_stray(one, results) for one in strays if one.similar],
        "unmatched": [_stray(one, results) for one in strays if not one.options],
        "namesakes": [_stray(one, results) for one in strays if one.namesakes],
        "same": [_same(one, results) for one in results.same],
        "repeats": [f"{w.hand_in.name}: {_repeat(w)}" for w in results.works if w.earlier],
        "problems": [_printable(str(problem)) for problem in results.problems],
    }
    return [
        Notes(say(f"grade.{kind}", n=len(lines)), lines) for kind, lines in groups.items() if lines
    ]


def when(work: Work) -> str:
    """The moment of handing in, in this computer's time zone."""
    # Windows cannot convert a moment in the first day of 1970, which a reset clock gives.
    return f"{datetime.fromtimestamp(max(work.hand_in.time, 86_400)):%Y-%m-%d %H:%M}"


def _headings(taken: Row) -> Row:
    """Last week's results may be this week's class list, so a heading may need a number."""

    def choices() -> Iterator[Row]:
        headings = [say(f"grade.column_{name}") for name in _COLUMNS]
        yield headings
        for number in range(2, len(taken) + 2):
            yield [f"{heading} {number}" for heading in headings]

    return next(headings for headings in choices() if set(headings).isdisjoint(taken))


def _repeat(work: Work) -> str:
    if not work.earlier:
        return ""
    repeated = say("grade.repeated", n=len(work.earlier) + 1, time=when(work))
    return f"{repeated} {say('grade.restarted')}" if work.restarted else repeated


def _remarks(results: Results) -> dict[int, str]:
    """For each row that needs the teacher's eye, all that is needed to settle it."""
    remarks: defaultdict[int, list[str]] = defaultdict(list)
    for stray in results.strays:
        kind = "grade.in_doubt" if stray.namesakes else "grade.perhaps_handed_in"
        for row, option in stray.options.items():
            remarks[row].append(say(kind, work=_scores(stray.work), option=option))
    for row, problem in results.damaged.items():
        remarks[row].append(say("grade.ask_again", problem=str(problem)))
    return (
        dict.fromkeys(results.missing, say("grade.not_handed_in"))
        | dict.fromkeys(results.in_doubt, say("grade.see_report"))
        | {row: _printable(" ".join(lines)) for row, lines in remarks.items()}
    )


def _scores(work: Work) -> str:
    scores = {"first": work.first, "final": work.final, "all": len(work.outcomes)}
    return say("grade.stray", name=work.hand_in.name, place=work.place, **scores)


def _stray(stray: Stray, results: Results) -> str:
    """The hand-in, and a line for each row that may be its own."""
    choices = (
        say("grade.perhaps", name=row_name(results.roster, row), option=option)
        for row, option in stray.options.items()
    )
    return "\n    ".join(map(_printable, [_scores(stray.work), *choices]))


def _same(same: Same, results: Results) -> str:
    if not results.same[same]:
        return _printable(say("grade.same_unused", typed=same.typed))
    name = row_name(results.roster, same.row)
    return _printable(say("grade.same_used", typed=same.typed, name=name))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
