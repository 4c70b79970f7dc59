"""Adding a batch of scores to a gradebook and its report, and never writing over an edit."""

import os
import re
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from ttt.classroom.assignment import Assignment
from ttt.classroom.grade import ledger as ledgers
from ttt.classroom.grade.first_results import give_way_to_codes, read_first_results
from ttt.classroom.grade.gradebook import gradebook
from ttt.classroom.grade.known_names import KnownNames
from ttt.classroom.grade.ledger import Ledger, checksum
from ttt.classroom.grade.matching import Decisions, Results, match
from ttt.classroom.grade.names import key
from ttt.classroom.grade.report import report_html, term_report_html
from ttt.classroom.grade.roster import Roster
from ttt.classroom.grade.scores import Marks, Problem
from ttt.classroom.grade.term import TERM, Column, Term, TermMarks, match_term, term_table
from ttt.errors import InputError
from ttt.files import read_bytes, write_atomically
from ttt.locale import listed, say

_MAX_FILE_SIZE = 200_000_000
_LINE = re.compile(r", \w+ \d+$")


class ResultFiles:
    """The gradebook at `path` and the report beside it, with whatever they hold already.

    `assignments` are the ids of one assignment or of a term's. A term may grow, even from one.
    """

    def __init__(self, path: Path, *assignments: str) -> None:
        self.table, self.report = path, path.with_suffix(".html")
        self.kept_report: Path | None = None
        """Where a report of the first release was put, since an edit to it cannot be noticed."""
        self._old_table, self._first_report = _contents(self.table), b""
        self._is_stranger = False
        self.earlier = self._read(assignments)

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
        roster, known, decisions = self._class(roster, same)
        results = match(self._with_earlier(marks), roster, same=same, decisions=decisions)
        self._write(results, gradebook(results), page(results), known)
        return results

    def add_term(
        self,
        marks: TermMarks,
        assignments: Sequence[Assignment],
        *,
        roster: Roster | None = None,
        same: Sequence[str] = (),
    ) -> Term:
        """The same for several assignments."""
        roster, known, decisions = self._class(roster, same)
        whole = self._with_earlier(marks.whole)
        earlier = {column.id: column.scores for column in self.earlier.columns}
        columns = [
            column._replace(scores=sorted({*earlier.get(column.id, ()), *column.scores}))
            for column in marks.columns
        ]
        term = match_term(TermMarks(whole, columns), roster, same=same, decisions=decisions)
        page = term_report_html(term, [one.tasks for one in assignments])
        self._write(term.whole, term_table(term), page, known, columns)
        return term

    def _class(
        self, roster: Roster | None, same: Sequence[str]
    ) -> tuple[Roster | None, KnownNames | None, Decisions]:
        roster = roster or self.earlier.roster
        if same and not roster:
            raise InputError(say("grade.same_needs_roster"))
        known = KnownNames(self.table.parent, roster) if roster else None
        return roster, known, Decisions(self.earlier.credits, known.names if known else {})

    def _write(
        self,
        results: Results,
        table: bytes,
        page: str,
        known: KnownNames | None,
        columns: Sequence[Column] = (),
    ) -> None:
        marks = results.marks
        if self._is_stranger and table != self._old_table:
            raise InputError(say("grade.in_the_way", path=str(self.table)))
        ledger = Ledger(
            scores=marks.scores,
            problems=marks.problems,
            roster=results.roster if results.has_class_list else None,
            credits=results.decisions.by_score,
            gradebooks=[checksum(table), checksum(self._old_table)],
            columns=list(columns),
        )
        report = ledgers.sealed(page, marks.assignment, ledger)
        if self._first_report:
            self._keep_first_report()
        # The report goes first and vouches for either gradebook, so a failed write harms nothing.
        write_atomically(self.report, report)
        write_atomically(self.table, table)
        if known:
            known.save(results.decisions.by_name, like=self.table)

    def _read(self, assignments: Sequence[str]) -> Ledger:
        table, page = self._old_table, _contents(self.report)
        stamp = ledgers.stamp(page)
        if not page:
            self._is_stranger = bool(table)
            return Ledger()
        if not stamp or stamp[0] not in (TERM, *assignments):
            path = self.table if stamp and table else self.report
            raise InputError(say("grade.in_the_way", path=str(path)))
        ledger = self._stored(page) if ledgers.has_ledger(page) else None
        if table and checksum(table) not in (ledger.gradebooks if ledger else [stamp[1]]):
            raise InputError(say("grade.edited", path=str(self.table), report=str(self.report)))
        if not ledger:
            self._first_report = page
            ledger = read_first_results(table, page, str(self.table))
        if stamp[0] != TERM:
            ledger.columns = [Column(stamp[0], "", 0, [score.id for score in ledger.scores])]
        if left_out := [one.title for one in ledger.columns if one.id not in assignments]:
            titles = listed(say("exercise.quoted", text=title) for title in left_out)
            raise InputError(say("grade.term_left_out", path=str(self.table), titles=titles))
        return ledger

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
        # In a term, an earlier score may be for another assignment than the damaged code.
        earlier = [] if marks.assignment == TERM else self.earlier.scores
        known = {score.id for score in self.earlier.scores}
        signed = {key(s.name) for s in [*earlier, *(s for s in marks.scores if s.id not in known)]}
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
