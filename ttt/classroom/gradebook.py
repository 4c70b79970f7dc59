"""The results by learner: a table for a spreadsheet, and notes on what needs the teacher's eye."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from ttt.classroom.grading import Results, Stray, Work
from ttt.classroom.roster import is_points_row
from ttt.classroom.tables import Row, csv_bytes
from ttt.locale import listed, say

_COLUMNS = ("first", "final", "out_of", "time", "note")
_NAMES_LISTED = 5


class Notes(NamedTuple):
    heading: str
    lines: list[str]


def gradebook(results: Results) -> bytes:
    """The class list as it was, with the scores added to its right."""
    roster = results.roster
    header = roster.header + _headings(roster.header)
    remarks = dict.fromkeys(results.missing, say("grade.not_handed_in"))
    similar = (row for stray in results.strays for row in stray.similar)
    remarks |= dict.fromkeys(similar, say("grade.perhaps_handed_in"))
    remarks |= dict.fromkeys(results.in_doubt, say("grade.in_doubt"))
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
    names = results.roster.names
    strays = results.strays
    groups = {
        "missing": [_printable(names[row]) for row in results.missing],
        "unmatched": [_stray(one, results) for one in strays if not one.namesakes],
        "namesakes": [_stray(one, results) for one in strays if one.namesakes],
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


def _stray(stray: Stray, results: Results) -> str:
    work = stray.work
    scores = {"first": work.first, "final": work.final, "all": len(work.outcomes)}
    text = say("grade.stray", name=work.hand_in.name, place=work.place, **scores)
    rows = (stray.namesakes or stray.similar)[:_NAMES_LISTED]
    if rows:
        candidates = (say("grade.row", name=results.roster.names[r], row=r + 2) for r in rows)
        text += " " + say("grade.perhaps", names=listed(candidates, "or"))
    return _printable(text)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
