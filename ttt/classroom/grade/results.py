"""Adding a batch of scores to a gradebook and its report, and never writing over an edit."""

import os
import re
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from ttt.classroom.grade import ledger as ledgers
from ttt.classroom.grade.first_results import give_way_to_codes, read_first_results
from ttt.classroom.grade.gradebook import gradebook
from ttt.classroom.grade.known_names import KnownNames
from ttt.classroom.grade.ledger import Ledger, checksum
from ttt.classroom.grade.matching import Decisions, Results, match
from ttt.classroom.grade.names import key
from ttt.classroom.grade.report import report_html
from ttt.classroom.grade.roster import Roster
from ttt.classroom.grade.scores import Marks, Problem
from ttt.errors import InputError
from ttt.files import read_bytes, write_atomically
from ttt.locale import say

_MAX_FILE_SIZE = 200_000_000
_LINE = re.compile(r", \w+ \d+$")


class ResultFiles:
    """The gradebook at `path` and the report beside it, with whatever they hold already."""

    def __init__(self, path: Path, assignment: str) -> None:
        self.table, self.report = path, path.with_suffix(".html")
        self.kept_report: Path | None = None
        """Where a report of the first release was put, since an edit to it cannot be noticed."""
        self._old_table, self._first_report = _contents(self.table), b""
        self._is_stranger = False
        self.earlier = self._read(assignment)

    def add(
        self,
        marks: Marks,
        *,
        roster: Roster | None = None,
        same: Sequence[str] = (),
        page: Callable[[Results], str] = report_html,
    ) -> Results:
        """Match the earlier scores and these to the class list, and write both files.

        Without a `roster`, the earlier one serves. `page` gives the report as HTML.
        """
        roster = roster or self.earlier.roster
        if same and not roster:
            raise InputError(say("grade.same_needs_roster"))
        marks = self._with_earlier(marks)
        known = KnownNames(self.table.parent, roster) if roster else None
        decisions = Decisions(self.earlier.credits, known.names if known else {})
        results = match(marks, roster, same=same, decisions=decisions)
        table = gradebook(results)
        if self._is_stranger and table != self._old_table:
            raise InputError(say("grade.in_the_way", path=str(self.table)))
        ledger = Ledger(
            scores=marks.scores,
            problems=marks.problems,
            roster=roster,
            credits=results.decisions.by_score,
            gradebooks=[checksum(table), checksum(self._old_table)],
        )
        report = ledgers.sealed(page(results), marks.assignment, ledger)
        if self._first_report:
            self._keep_first_report()
        # The report goes first and vouches for either gradebook, so a failed write harms nothing.
        write_atomically(self.report, report)
        write_atomically(self.table, table)
        if known:
            known.save(results.decisions.by_name, like=self.table)
        return results

    def _read(self, assignment: str) -> Ledger:
        table, page = self._old_table, _contents(self.report)
        stamp = ledgers.stamp(page)
        if not page:
            self._is_stranger = bool(table)
            return Ledger()
        if not stamp or stamp[0] != assignment:
            path = self.table if stamp and table else self.report
            raise InputError(say("grade.in_the_way", path=str(path)))
        ledger = self._stored(page) if ledgers.has_ledger(page) else None
        if table and checksum(table) not in (ledger.gradebooks if ledger else [stamp[1]]):
            raise InputError(say("grade.edited", path=str(self.table), report=str(self.report)))
        if ledger:
            return ledger
        self._first_report = page
        return read_first_results(table, page, str(self.table))

    def _stored(self, page: bytes) -> Ledger:
        if not ledgers.is_unedited(page):
            raise InputError(say("grade.edited_report", path=str(self.report)))
        stored = ledgers.stored_in(page)
        if stored["version"] > ledgers.VERSION:
            raise InputError(say("grade.newer", path=str(self.report)))
        return ledgers.from_stored(stored)

    def _with_earlier(self, marks: Marks) -> Marks:
        """Scores stay in the order first read, so that `--same "NAME#2=…"` keeps its meaning."""
        give_way_to_codes(self.earlier, marks.scores)
        scores = {score.id: score for score in [*self.earlier.scores, *marks.scores]}
        problems = [*self._unsettled(marks), *marks.problems]
        return marks._replace(scores=list(scores.values()), problems=problems)

    def _unsettled(self, marks: Marks) -> list[Problem]:
        """A signed problem stands until that learner hands in. Another code that could not be
        marked stands until its file is read again."""
        if not self.earlier.problems:
            return []
        signed = {key(score.name) for score in [*self.earlier.scores, *marks.scores]}
        places = [*(one.place for one in marks.scores), *(one.place for one in marks.problems)]
        sources, repeated = {_LINE.sub("", place) for place in places}, set(marks.problems)

        def stands(problem: Problem) -> bool:
            if problem.signed:
                return key(problem.signed) not in signed
            return (
                source := _LINE.sub("", problem.place)
            ) != problem.place and source not in sources

        return [one for one in self.earlier.problems if one not in repeated and stands(one)]

    def _keep_first_report(self) -> None:
        names = (self.report.with_suffix(f".old{number or ''}.html") for number in count())
        self.kept_report = next(one for one in names if _contents(one) in (b"", self._first_report))
        write_atomically(self.kept_report, self._first_report, like=self.report)


def _contents(path: Path) -> bytes:
    return read_bytes(path, _MAX_FILE_SIZE) if os.path.lexists(path) else b""
