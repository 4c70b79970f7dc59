"""Several assignments at once: sorting codes among them, and one table of their final scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ttt.classroom.assignment import Assignment
from ttt.classroom.grade import gradebook, names
from ttt.classroom.grade.headings import is_from_canvas, is_points_row
from ttt.classroom.grade.marking import gradebook_id, is_for, mark_codes
from ttt.classroom.grade.matching import Decisions, Results, match, numbered
from ttt.classroom.grade.roster import Roster
from ttt.classroom.grade.scan import Found
from ttt.classroom.grade.scores import Marks, Problem
from ttt.classroom.grade.tables import Row
from ttt.locale import listed, say

TERM = "term"
"""What a term's marks and report have in place of an assignment's id."""


class Column(NamedTuple):
    """One assignment of a term."""

    id: str
    title: str
    out_of: int
    scores: list[str]
    """The ids of its scores."""


class TermMarks(NamedTuple):
    whole: Marks
    """Every score, in the order read, and every problem."""
    columns: list[Column]


class Term(NamedTuple):
    whole: Results
    """The class list, the problems and the teacher's decisions, but nobody's work."""
    assignments: list[Results]
    """All with the same rows."""

    def total(self, row: int) -> int:
        return sum(one.by_row[row].score.final for one in self.assignments if row in one.by_row)


def mark_term(assignments: Sequence[Assignment], finds: Iterable[Found | Problem]) -> TermMarks:
    """Each code marked against the assignment that it is for."""
    piles: list[list[Found]] = [[] for _ in assignments]
    problems, order = [], dict[str, int]()
    for found in finds:
        if isinstance(found, Problem):
            problems.append(found)
            continue
        owners = (at for at, one in enumerate(assignments) if is_for(found.hand_in.assignment, one))
        if (owner := next(owners, None)) is None:
            text = say("code.other_assignment", name=found.hand_in.name)
            problems.append(Problem(found.place, text, is_foreign=True))
        else:
            piles[owner].append(found)
            order.setdefault(found.code, len(order))
    marked = list(map(mark_codes, assignments, piles))
    whole = Marks(
        assignment=TERM,
        title=str(listed(one.title for one in marked)),
        out_of=sum(one.out_of for one in marked),
        scores=sorted((s for one in marked for s in one.scores), key=lambda s: order[s.id]),
        problems=problems + [problem for one in marked for problem in one.problems],
    )
    columns = [
        Column(gradebook_id(assignment), one.title, one.out_of, [score.id for score in one.scores])
        for assignment, one in zip(assignments, marked, strict=True)
    ]
    return TermMarks(whole, columns)


def match_term(
    marks: TermMarks,
    roster: Roster | None = None,
    *,
    same: Sequence[str] = (),
    decisions: Decisions | None = None,
) -> Term:
    """Give each score to its row. `NAME#2` in `same` counts through the whole term's codes."""
    numbers, assignments = numbered(marks.whole.scores), []
    for column in marks.columns:
        own = set(column.scores)
        scores = [score for score in marks.whole.scores if score.id in own]
        part = Marks(column.id, column.title, column.out_of, scores, marks.whole.problems)
        assignments.append(match(part, roster, same=same, decisions=decisions, numbers=numbers))
        decisions = assignments[-1].decisions
    if not roster:
        assignments = _with_one_list(assignments)
    last = assignments[-1]
    whole = Results(
        marks.whole,
        last.roster,
        same={told: any(one.same[told] for one in assignments) for told in last.same},
        remembered={told: None for one in assignments for told in one.remembered},
        decisions=last.decisions,
        has_class_list=last.has_class_list,
    )
    return Term(whole, assignments)


def term_table(term: Term) -> bytes:
    """The class list, a column of final scores for each assignment, and their total."""
    roster, out_of = term.whole.roster, str(term.whole.marks.out_of)
    if is_from_canvas(roster.header):
        columns = [gradebook.for_canvas(one) for one in term.assignments]
        added = [[cell for [cell] in row] for row in zip(*columns, strict=True)]
        return gradebook.with_class_list(term.whole, added)
    titles, sums = headings(term)
    remarks = [gradebook.remarks(one) for one in term.assignments]

    def cells(at: int, row: Row) -> Row:
        if at not in roster.names:
            points = [*(str(one.marks.out_of) for one in term.assignments), out_of, "", ""]
            return points if is_points_row(row) else [""] * len(points)
        works = (one.by_row.get(at) for one in term.assignments)
        pairs = zip(titles, remarks, strict=True)
        note = " ".join(f"{title}: {remark[at]}" for title, remark in pairs if at in remark)
        finals = (str(work.score.final) if work else "" for work in works)
        return [*finals, str(term.total(at)), out_of, note]

    rows = (cells(at, row) for at, row in enumerate(roster.rows))
    return gradebook.with_class_list(term.whole, [[*titles, *sums], *rows])


def headings(term: Term) -> tuple[Row, Row]:
    """Those of the assignments, with the id where a title would be ambiguous, and the rest."""
    header = term.whole.roster.header
    sums = [say("grade.column_total"), say("grade.column_out_of"), say("grade.column_note")]
    sums, parts = gradebook.unused(sums, header), [one.marks for one in term.assignments]
    uses = Counter([*header, *sums, *(one.title for one in parts)])
    titles = (f"{m.title} [{m.assignment}]" if uses[m.title] > 1 else m.title for m in parts)
    return [gradebook.unused([title], header)[0] for title in titles], sums


def term_notes(term: Term) -> list[gradebook.Notes]:
    """Each assignment's notes under its title, then those that concern them all."""
    return [
        gradebook.Notes(gradebook.printable(f"{title}. {group.heading}"), group.lines)
        for title, one in zip(headings(term)[0], term.assignments, strict=True)
        for group in gradebook.notes_on_learners(one)
    ] + gradebook.notes_on_input(term.whole)


def _with_one_list(assignments: list[Results]) -> list[Results]:
    """With no class list, a row for every name, spelt as in the first assignment that has it."""
    spelt: dict[names.Words, str] = {}
    for name in (name for one in assignments for name in one.roster.names.values()):
        spelt.setdefault(names.key(name), name)
    typed = sorted(spelt.values(), key=names.words)
    rows = {names.key(name): row for row, name in enumerate(typed)}
    roster = Roster([say("roster.name")], [[name] for name in typed], dict(enumerate(typed)))
    return [
        replace(
            one,
            roster=roster,
            by_row={rows[names.key(work.score.name)]: work for work in one.by_row.values()},
        )
        for one in assignments
    ]
