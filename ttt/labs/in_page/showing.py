"""What a page shows for a value, as plain data. frontend/src/labs/output.js draws it.

None of it is HTML, so whatever a learner's code gives stays text.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ttt import classic, ultimate
from ttt.labs.ladder import Climb
from ttt.labs.report import Note, Report
from ttt.labs.tables import Duel, Table
from ttt.locale import say

Output = dict[str, Any]

MOST_SHOWN = 5000
"""How many characters of printed text a page shows."""


def card(lines: Sequence[str], tone: str = "", **more: object) -> Output:
    """Sentences with `code` between backticks. `more` may have `listing`, `rows` or `picture`."""
    return {"kind": "card", "lines": "\n".join(lines).split("\n"), "tone": tone, **more}


def printed(text: str) -> Iterator[Output]:
    if text.strip():
        yield {"kind": "printed", "text": text[:MOST_SHOWN].rstrip()}
    if len(text) > MOST_SHOWN:
        yield card([say("lab_page.cut_short")])


def report_card(report: Report) -> Output:
    tone = "good" if report.passed else "bad" if report.attempted else ""
    return card(report.lines, tone, listing=report.printed, picture=report.picture)


def outputs_of(value: object) -> Iterator[Output | Table]:
    """What a notebook would show for the value of a cell's last line."""
    if isinstance(value, Report):
        yield report_card(value)
    elif isinstance(value, Note):
        yield card(value.lines, listing=value.listing)
    elif isinstance(value, Table):
        yield value
    elif isinstance(value, Climb):
        yield card([value.verdict()], rows=value.rows())
        if loss := value.last_loss():
            yield Duel(*loss)
    elif isinstance(value, classic.Game | ultimate.Game):
        layout = "classic" if isinstance(value, classic.Game) else "ultimate"
        yield card([f"`{value!r}`"], picture=(layout, value.scene()))
    elif value is not None:
        yield from printed(repr(value))
