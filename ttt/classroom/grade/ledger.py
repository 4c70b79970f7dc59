"""What a report keeps for the next batch: every score, the class list and who is who.

It is JSON at the end of the page, so that a gradebook stays two files. The page's last line is a
checksum of the rest, by which an edit is noticed.
"""

import hashlib
import json
import re
from dataclasses import dataclass, field
from typing import Any

from ttt.classroom.grade.name_index import Learner
from ttt.classroom.grade.roster import Roster
from ttt.classroom.grade.scores import Outcome, Problem, Score
from ttt.classroom.grade.term import Column

VERSION = 1

_STAMP = re.compile(rb'<meta name="ttt-results" content="(\w+) (\w+)">')
_OPENING = b'<script type="application/json" id="ttt-ledger">'
_SEAL = b"<!-- sha256 "


@dataclass
class Ledger:
    scores: list[Score] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    roster: Roster | None = None
    credits: dict[str, Learner] = field(default_factory=dict)
    """By a score's id, the learner whom the teacher gave it to."""
    gradebooks: list[str] = field(default_factory=list)
    """The checksums of the CSV that goes with it, and of the one that this was to replace."""
    columns: list[Column] = field(default_factory=list)
    """The assignments, if it is a term's."""


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def stamp(page: bytes) -> tuple[str, str] | None:
    """The assignment that a report of any release is for, and its gradebook's checksum."""
    found = _STAMP.search(page, 0, 5_000)
    return (found[1].decode(), found[2].decode()) if found else None


def has_ledger(page: bytes) -> bool:
    return _OPENING in page


def is_unedited(page: bytes) -> bool:
    """Line endings aside, which a copy to another system may change."""
    content, _, seal = page.replace(b"\r\n", b"\n").rpartition(_SEAL)
    return seal.strip() == f"{checksum(content)} -->".encode()


def sealed(page: str, assignment: str, ledger: Ledger) -> bytes:
    """The page with its stamp, the ledger and the checksum."""
    meta = f'<meta name="ttt-results" content="{assignment} {ledger.gradebooks[0]}">\n<title>'
    top, end, bottom = page.replace("<title>", meta, 1).replace("\r", "").rpartition("</body>")
    data = json.dumps(_stored(ledger), ensure_ascii=False, separators=(",", ":"))
    texts = (top, data.replace("<", "\\u003c"), f"</script>\n{end}{bottom}")
    before, inside, after = (text.encode(errors="replace") for text in texts)
    content = b"".join([before, _OPENING, inside, after])
    return content + _SEAL + f"{checksum(content)} -->\n".encode()


def stored_in(page: bytes) -> Any:
    """The ledger's JSON, of whichever version."""
    return json.loads(page.rpartition(_OPENING)[2].partition(b"</script>")[0])


def from_stored(stored: Any) -> Ledger:
    outcomes = [
        Outcome(None if answer is None else tuple(answer), first, final)
        for answer, first, final in stored["outcomes"]
    ]
    roster = stored["roster"] and Roster(
        header=stored["roster"]["header"],
        rows=stored["roster"]["rows"],
        names=dict(stored["roster"]["names"]),
        separator=stored["roster"]["separator"],
        other_spellings=dict(stored["roster"]["other_spellings"]),
        account=stored["roster"]["account"],
    )
    scores = (Score(*fields) for fields in stored["scores"])
    return Ledger(
        scores=[
            score._replace(outcomes=tuple(outcomes[at] for at in fields[-1]))
            for score, fields in zip(scores, stored["scores"], strict=True)
        ],
        problems=[Problem(*fields) for fields in stored["problems"]],
        roster=roster,
        credits={score: Learner(*fields) for score, fields in stored["credits"].items()},
        gradebooks=stored["gradebooks"],
        columns=[Column(*fields) for fields in stored.get("columns", ())],
    )


def _stored(ledger: Ledger) -> dict[str, object]:
    outcomes: dict[Outcome, int] = {}
    scores = [
        [*score[:-1], [outcomes.setdefault(one, len(outcomes)) for one in score.outcomes]]
        for score in ledger.scores
    ]
    roster = ledger.roster and vars(ledger.roster) | {
        "names": list(ledger.roster.names.items()),
        "other_spellings": list(ledger.roster.other_spellings.items()),
    }
    return {
        "version": VERSION,
        "gradebooks": ledger.gradebooks,
        "roster": roster,
        "outcomes": list(outcomes),
        "scores": scores,
        "credits": ledger.credits,
        "problems": ledger.problems,
    } | ({"columns": ledger.columns} if ledger.columns else {})
