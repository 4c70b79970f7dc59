"""Turning what earlier releases stored into a class: their reports, and `ttt-names.json`.

A report of version 1 ends with its ledger, as JSON. The first release's has only what it shows.
"""

import csv
import hashlib
import html
import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from ttt.assign.labs import LAB_TASKS, lab_named
from ttt.errors import InputError
from ttt.files import read_json_text
from ttt.grade.gradebook.class_file import (
    RIGHT_AT_FIRST,
    SOLVED,
    UNTRIED,
    WRONG,
    ClassFile,
    Column,
    HandIn,
    Learner,
    new_class,
)
from ttt.grade.gradebook.crediting import credit
from ttt.grade.gradebook.edits import edit
from ttt.grade.gradebook.learners import set_list
from ttt.grade.gradebook.table import Gradebook, Work
from ttt.grade.lists import names
from ttt.grade.lists.roster import roster_of
from ttt.grade.output.export import FIVE_COLUMNS, TIME_FORMAT
from ttt.locale import say

NAMES_FILE = "ttt-names.json"
_MAX_NAMES_SIZE = 20_000_000
_NO_CODE = "from-report-"

_STAMP = re.compile(rb'<meta name="ttt-results" content="(\w+) (\w{64})">')
_LEDGER = b'<script type="application/json" id="ttt-ledger">'
_TITLE = re.compile(r"<title>[^:<]*: ([^<]*)")
_OUT_OF = re.compile(r"(?:out of|из) (\d+)(?:</h3>|\.)")
_TASK = re.compile(r'<th scope="row" translate="no">(\w+)</th>')
_FIRST_TASKS = {tasks[0]: [lab] for lab, tasks in LAB_TASKS.items()}
_SEPARATOR = re.compile(r"([,;])(?:Note|Примечание)(?: \d+)?\r\n")
_LEARNER = re.compile(
    r'<tr><th scope="row">([^<]*?)(?: <small>[^“«<]*.([^<]*).</small>)?</th>'
    r"<td>(\d+)</td><td>(\d+)</td><td>([^<]*)</td>"
)
_STRAY = re.compile(
    r'<li class="note">[“«]([^<\n]*?)[”»] \(([^<\n]*)\): '
    r"(?:first try|с первой попытки) (\d+), \D+(\d+)"
)


class OldResults(NamedTuple):
    file: ClassFile
    has_own_table: bool
    """Whether the CSV is the one that was written with the report."""
    is_unedited: bool
    """Whether the report is known to be unedited."""


def is_old_report(page: bytes) -> bool:
    return bool(_STAMP.search(page, 0, 5_000))


def read_results(table: bytes, page: bytes, path: Path) -> OldResults:
    """The class in a report. Its columns keep the scores that it stored."""
    [(column, checksum)] = _STAMP.findall(page, 0, 5_000)[:1]
    content, _, seal = page.replace(b"\r\n", b"\n").rpartition(b"<!-- sha256 ")
    text = page.decode(errors="replace")
    try:
        if _LEDGER in page:
            ledger = json.loads(page.rpartition(_LEDGER)[2].partition(b"</script>")[0])
        else:
            ledger = _shown_in(table, text, str(path)) | {"gradebooks": [checksum.decode()]}
        if "columns" not in ledger:
            title, out_of = _TITLE.findall(text)[0], _OUT_OF.findall(text)[-1]
            ids = [score[0] for score in ledger["scores"]]
            ledger["columns"] = [[column.decode(), html.unescape(title), int(out_of), ids]]
        file = _from_ledger(
            ledger, [lab for task in _TASK.findall(text) for lab in _FIRST_TASKS.get(task, ())]
        )
    except (ValueError, LookupError, TypeError, RecursionError, csv.Error):
        raise InputError(say("grade.damaged_report", path=str(path))) from None
    return OldResults(
        file, _sha256(table) in ledger["gradebooks"], seal.startswith(_sha256(content).encode())
    )


def match_old_scores(file: ClassFile, hand_ins: Sequence[HandIn]) -> None:
    """Match scores from an old report with their codes or notebooks, if those are read again.

    An old report kept some scores without an id. Each takes the id of its hand-in, so that the work
    does not count twice.
    """

    def traits(one: HandIn) -> list[object]:
        """Two ways to recognise a hand-in: by its time, and by its place.

        Only the minute within a quarter of an hour is used, since that is the same in every time
        zone.
        """
        work = Work([one])
        same = one["column"], work.first, work.final, names.key(one["name"])
        return [(*same, one["time"] and one["time"] // 60 % 15 + 1), (*same, one["place"])]

    olds = [one for one in file["handIns"] if one["id"].startswith(_NO_CODE)]
    read_off = {trait: one for one in olds for trait in traits(one)}
    for one in hand_ins if olds else ():
        found = (read_off.get(trait) for trait in [*traits(one), *traits(one | {"time": 0})])
        if old := next((each for each in found if each and each["id"].startswith(_NO_CODE)), None):
            for key in (each["key"] for each in file["edits"]):
                key[:] = ["credit", one["id"]] if key == ["credit", old["id"]] else key
            old["id"], old["time"], old["place"] = one["id"], one["time"], one["place"]


def known_names(path: Path, book: Gradebook) -> Iterator[tuple[list[str], dict[str, str]]]:
    """For each class in `ttt-names.json`, its names, and its nicknames for this book's learners."""
    text, ids = read_json_text(path, _MAX_NAMES_SIZE), _ids(book)
    try:
        stored = json.loads(text)
        is_newer = stored["version"] > 1
        for one in [] if is_newer else stored["classes"]:
            owners = {
                names.text_key(typed): ids.get(_old_key(*who))
                for typed, who in one["names"].items()
            }
            yield list(map(str, one["learners"])), {k: v for k, v in owners.items() if v}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(say("grade.damaged_names", path=str(path))) from None
    if is_newer:
        raise InputError(say("grade.newer", path=str(path)))


def _from_ledger(ledger: Any, labs: list[str]) -> ClassFile:
    file = new_class("")
    signs = [
        RIGHT_AT_FIRST if first else SOLVED if final else UNTRIED if answer is None else WRONG
        for answer, first, final in ledger["outcomes"]
    ]
    columns: dict[str, list[Column]] = {}
    for own, title, out_of, scores in ledger["columns"]:
        column = Column(
            id=own,
            ids=[own],
            kind="codes",
            title=title,
            outOf=out_of,
            counts="final",
            assignment="",
        )
        parts = _lab_columns(column, labs) if labs else [column]
        file["columns"] += parts
        columns |= dict.fromkeys(scores, parts)
    credits = {}
    for score, name, time, place, first, final, outcomes in ledger["scores"]:
        marks = "".join(signs[at] for at in outcomes)
        whole = HandIn(id=score, column="", name=name, time=time, place=place, marks="", learner="")
        if not marks:
            whole["totals"] = [first, final]
        for column_id, own in _handed_in(columns[score], marks, place).items():
            one = f"{_NO_CODE}{column_id}-{score}" if labs else score
            file["handIns"].append(whole | {"id": one, "column": column_id, "marks": own})
            credits[one] = ledger["credits"].get(score)
    file["problems"] = [problem[:3] for problem in ledger["problems"]]
    if ledger["roster"]:
        # These edits are dated in seconds, and so come before any that was made since.
        _add_class(
            file,
            max((one["time"] for one in file["handIns"]), default=0),
            ledger["roster"],
            credits,
        )
    return file


def _handed_in(columns: list[Column], marks: str, place: str) -> dict[str, str]:
    """Split one stored score's marks among its columns, and leave out labs that never came.

    A lab that scored 0 was stored like one that never came. `place` lists the notebooks' paths, and
    a lab is known to have come if it has a point or is named there. If that leaves any notebook
    unexplained, every lab is kept.
    """
    shares = {}
    for column in columns:
        shares[column["id"]], marks = marks[: column["outOf"]], marks[column["outOf"] :]
    known = {lab: own for lab, own in shares.items() if own.strip(UNTRIED) or lab in place}
    return known if len(known) > place.count(", ") else shares


def _lab_columns(column: Column, labs: list[str]) -> list[Column]:
    """A column for each lab. An old report kept one column for all of an assignment's labs."""
    if len(labs) == 1:
        return [column | {"kind": "lab", "ids": [*column["ids"], *labs]}]
    return [
        column
        | {
            "kind": "lab",
            "id": lab.name,
            "ids": [lab.name],
            "title": lab.title,
            "outOf": lab.out_of,
        }
        for lab in map(lab_named, labs)
    ]


def _add_class(file: ClassFile, at: int, stored: Any, credits: dict[str, Any]) -> None:
    roster = roster_of([stored["header"], *stored["rows"]], stored["separator"])
    spellings = dict(stored["other_spellings"])
    set_list(file, at, replace(roster, names=dict(stored["names"]), other_spellings=spellings))
    book = Gradebook(file)
    ids = _ids(book) | {_old_key("", "", one["row"]): one["id"] for one in book.learners}
    owners = {one: ids.get(_old_key(*who)) for one, who in credits.items() if who}
    # Earlier releases gave "Anna Lee" to Anna Lee once Anna Maria Lee had signed with her full
    # name. Those credits are kept.
    for one in book.questions:
        rows, cells = book.index.rows(one["name"]), book.cells[one["column"]]
        exact = [row for row in rows if book.index.is_exact(one["name"], row)]
        others = [book.learners[row]["id"] for row in rows if row not in exact[:1]]
        if len(exact) == 1 and others and all(other in cells for other in others):
            owners.setdefault(one["id"], book.learners[exact[0]]["id"])
    edit(file, at, {("credit", k): {"learner": v, "not": []} for k, v in owners.items() if v})
    credit(file, at)


def _old_key(name: str, namesakes: str, number: int) -> tuple[object, ...]:
    return names.key(name), namesakes, number


def _ids(book: Gradebook) -> dict[tuple[object, ...], str]:
    """Each learner's id, by the key that earlier releases used.

    That key was the name and, for namesakes, a checksum of all their rows and a number.
    """
    groups: dict[names.Words, list[Learner]] = {}
    for learner in book.learners:
        groups.setdefault(names.key(learner["name"]), []).append(learner)
    ids: dict[tuple[object, ...], str] = {}
    for group in groups.values():
        rows = (book.list["rows"][one["row"]] for one in group)
        cells = str([[names.words(cell) for cell in row if cell] for row in rows])
        checksum = _sha256(cells.encode())[:16] if group[1:] else ""
        ids |= {_old_key(one["name"], checksum, at): one["id"] for at, one in enumerate(group)}
    return ids


def _shown_in(table: bytes, page: str, place: str) -> dict[str, Any]:
    """A ledger from what the first release's report shows, and from its CSV if that is there."""
    page = page.partition('<section id="learners">')[2]
    listed = [[html.unescape(text) for text in found] for found in _LEARNER.findall(page)]
    strays = [[html.unescape(text) for text in found] for found in _STRAY.findall(page)]
    found: list[Any] = [
        (signed or name, _seconds(time), place, *two) for name, signed, *two, time in listed
    ]
    found += [(name, 0, where, first, final) for name, where, first, final in strays]
    stamp = _sha256(page.encode())[:8]
    scores: list[Any] = [
        [f"{_NO_CODE}{stamp}-{at}", *fields, int(first), int(final), []]
        for at, (*fields, first, final) in enumerate(found)
    ]
    ledger: dict[str, Any] = {
        "scores": scores,
        "outcomes": [],
        "problems": [],
        "credits": {},
        "roster": None,
    }
    text = table.decode("utf-8-sig", errors="replace")
    if not (separator := _SEPARATOR.search(text)):
        return ledger
    header, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator[1])
    width = len(header) - len(FIVE_COLUMNS)
    if width == 1 and len(found) == len(listed) == len(rows) and not any(o[1] for o in listed):
        return ledger  # there was no class list, or it added nothing to the codes
    time = width + FIVE_COLUMNS.index("grade.column_time")
    scored = [at for at, row in enumerate(rows) if row[time]]
    roster = roster_of([row[:width] for row in [header, *rows]], separator[1])
    known = roster.names | {row: one[0] for row, one in zip(scored, listed, strict=False)}
    pairs = zip(scores[: len(listed)], scored, strict=False)
    credits = {score[0]: ["", "", row] for score, row in pairs}
    return ledger | {"roster": vars(roster) | {"names": sorted(known.items())}, "credits": credits}


def _seconds(time: str) -> int:
    with suppress(ValueError, OverflowError, OSError):
        return int(datetime.strptime(time, TIME_FORMAT).timestamp())
    return 0


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
