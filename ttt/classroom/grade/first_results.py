"""Reading back a gradebook and report of the first release, which kept no ledger."""

import csv
import html
import io
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from ttt.classroom.grade import names
from ttt.classroom.grade.gradebook import COLUMNS, TIME_FORMAT
from ttt.classroom.grade.ledger import Ledger, checksum
from ttt.classroom.grade.name_index import NameIndex
from ttt.classroom.grade.roster import roster_of
from ttt.classroom.grade.scores import Score

_ID = "first-release-"
_SEPARATOR = re.compile(r"([,;])(?:Note|Примечание)(?: \d+)?\r\n")
_LEARNER = re.compile(
    r'<tr><th scope="row">([^<]*?)(?: <small>[^“«<]*.([^<]*).</small>)?</th>'
    r"<td>(\d+)</td><td>(\d+)</td><td>([^<]*)</td>"
)
_STRAY = re.compile(
    r'<li class="note">[“«]([^<\n]*?)[”»] \(([^<\n]*)\): '
    r"(?:first try|с первой попытки) (\d+), \D+(\d+)"
)


def read_first_results(table: bytes, report: bytes, place: str) -> Ledger:
    """The scores in them, without the answers. The gradebook may be missing."""
    page = report.decode(errors="replace").partition('<section id="learners">')[2]
    ledger, listed = Ledger(gradebooks=[checksum(table)]), []

    def add(name: str, time: int, where: str, first: str, final: str) -> None:
        number = f"{_ID}{len(ledger.scores) + 1}"
        ledger.scores.append(Score(number, name, time, where, int(first), int(final)))

    for name, signed, first, final, time in _LEARNER.findall(page):
        listed.append(html.unescape(name))
        add(html.unescape(signed or name), _seconds(time), place, first, final)
    for name, where, first, final in _STRAY.findall(page):
        add(html.unescape(name), 0, html.unescape(where), first, final)

    text = table.decode("utf-8-sig", errors="replace")
    if not (separator := _SEPARATOR.search(text)):
        return ledger
    header, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator[1])
    width = len(header) - len(COLUMNS)
    scored = [at for at, row in enumerate(rows) if row[width + COLUMNS.index("grade.column_time")]]
    is_plain = [score.name for score in ledger.scores] == listed and len(listed) == len(rows)
    if width == 1 and is_plain:
        return ledger  # there was no class list, or it said no more than the codes
    roster = roster_of([row[:width] for row in [header, *rows]], separator[1])
    ledger.roster = replace(roster, names=roster.names | dict(zip(scored, listed, strict=False)))
    index = NameIndex(ledger.roster)
    for score, row in zip(ledger.scores[: len(listed)], scored, strict=False):
        ledger.credits[score.id] = index.learner(row)
    return ledger


def give_way_to_codes(ledger: Ledger, scores: list[Score]) -> None:
    """Drop each score read back in this way whose code has now come, and pass on its credit."""
    read_back: dict[object, list[str]] = {}
    for score in ledger.scores:
        if score.id.startswith(_ID):
            read_back.setdefault(_traits(score), []).append(score.id)
    replaced = set()
    for score in scores if read_back else ():
        if ids := read_back.get(_traits(score)) or read_back.get(_traits(score._replace(time=0))):
            replaced.add(old := ids.pop(0))
            if old in ledger.credits:
                ledger.credits[score.id] = ledger.credits.pop(old)
    ledger.scores = [score for score in ledger.scores if score.id not in replaced]


def _traits(score: Score) -> object:
    """The minute within a quarter of an hour is the same in every time zone."""
    minute = score.time // 60 % 15 if score.time else None
    return names.key(score.name), minute, score.first, score.final


def _seconds(time: str) -> int:
    with suppress(ValueError, OverflowError, OSError):
        return int(datetime.strptime(time, TIME_FORMAT).timestamp())
    return 0
