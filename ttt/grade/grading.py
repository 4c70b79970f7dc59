"""One run of `ttt grade`: a batch of hand-ins joins a class, and its files are written again."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttt.assign.stored.assignment import Assignment
from ttt.errors import InputError
from ttt.grade.gradebook.class_file import RIGHT_AT_FIRST, UNTRIED, WRONG, Column, HandIn
from ttt.grade.gradebook.columns import add_column, columns_of, lab_of
from ttt.grade.gradebook.crediting import add_hand_ins, ask_again, credit
from ttt.grade.gradebook.edits import Key, Said, edit
from ttt.grade.gradebook.learners import as_roster, set_list
from ttt.grade.gradebook.merging import is_one_class, merge
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.inbox.marking import CodeMarker
from ttt.grade.inbox.notebook import Notebook
from ttt.grade.inbox.problems import Problem, unsolved_problems
from ttt.grade.inbox.scan import Found
from ttt.grade.inbox.signatures import NotebookOwners
from ttt.grade.inbox.sources import read_inbox
from ttt.grade.lists import names
from ttt.grade.lists.roster import Roster
from ttt.grade.output.export import gradebook_csv
from ttt.grade.output.notes import Group, Notes, grouped
from ttt.grade.output.report import report_html
from ttt.grade.same import Same, apply_same, read_same, row_name
from ttt.grade.storage.neighbours import borrow_nicknames
from ttt.grade.storage.old_results import match_old_scores
from ttt.grade.storage.results import ResultFiles, read_class
from ttt.locale import say

if TYPE_CHECKING:
    from ttt.grade.labs.marking import Marked


class Grading:
    """Nothing is written until `write` is called. Notebooks are taken only with `runs_code`."""

    def __init__(
        self,
        out: Path,
        assignments: Sequence[Assignment],
        *,
        roster: Roster | None = None,
        merged: Sequence[Path] = (),
        same: Sequence[str] = (),
        counts: str | None = None,
        runs_code: bool = False,
    ) -> None:
        self._now = now = time.time_ns() // 1_000_000
        self.files = ResultFiles(out, now)
        self.file = file = self.files.file
        for path in merged:
            self._merge(path)
        earlier = {column["id"] for column in file["columns"]}
        self.named = [
            add_column(file, column)
            for one in assignments
            for column in columns_of(one)
            if column["kind"] != "lab" or runs_code or not one.tasks
        ]
        # Two kinds of new column are dropped again instead of staying empty: the one for the
        # exercises that were set with a lab, and a lab's own when no notebooks are run.
        unrun = {one["id"] for one in self.named if one["kind"] == "lab" and not runs_code}
        self._optional = ({one.id for one in assignments if one.labs} | unrun) - earlier
        changes: dict[Key, Any] = {("removed", one["id"]): None for one in self.named}
        edit(file, now, changes | {("counts", one["id"]): counts for one in self.named if counts})
        self._before = Said(file["edits"])
        if roster:
            set_list(file, now, roster)
        self._same = read_same(same, Gradebook(file))
        self._roster, self._runs_code = roster, runs_code
        self.hand_ins: list[HandIn] = []
        self.problems: list[Problem] = []
        self.notebooks: list[Notebook] = []
        """The notebooks to run, each with the name that its hand-in will have."""
        self.has_skipped_notebooks = False
        self._places: dict[str, tuple[str, str]] = {}  # a notebook's column and its learner

    @property
    def labs(self) -> dict[str, Column]:
        """The class's column for each lab: the one that is named, or else the latest."""
        return {lab: one for one in [*self.file["columns"], *self.named] if (lab := lab_of(one))}

    def read(self, sources: Sequence[str]) -> None:
        marker, notebooks = CodeMarker(self.file), []
        for found in read_inbox(sources):
            one = marker.mark(found) if isinstance(found, Found) else found
            if isinstance(one, Notebook):
                notebooks.append(one)
            elif isinstance(one, Problem):
                self.problems.append(one)
            else:
                self.hand_ins.append(one)
        if notebooks:
            self._take_notebooks(notebooks)

    def add_marked(self, marked: Sequence["Marked"]) -> None:
        for notebook, reports, *_ in marked:
            signs = (
                RIGHT_AT_FIRST if o.passed else WRONG if o.attempted else UNTRIED for o in reports
            )
            column, learner = self._places[notebook.id]
            self.hand_ins.append(
                HandIn(
                    id=self._id_of(notebook),
                    column=column,
                    name=notebook.name,
                    time=max(notebook.time, 0),
                    place=notebook.place,
                    marks="".join(signs),
                    learner=learner,
                )
            )

    def by_listed_names(self, marked: Sequence["Marked"]) -> Iterator["Marked"]:
        """Each marked notebook, under its owner's name on the class list if it has an owner."""
        book = Gradebook(self.file)
        owners = {one["id"]: book.by_id.get(book.owner(one)) for one in self.file["handIns"]}
        for one in marked:
            name = (
                owner["name"] if (owner := owners[self._id_of(one.notebook)]) else one.notebook.name
            )
            yield one._replace(notebook=one.notebook._replace(name=name))

    def write(self) -> tuple[Gradebook, list[Group]]:
        """Add the batch to the class and write its files. Gives the table and the notes."""
        file, now = self.file, self._now
        match_old_scores(file, self.hand_ins)
        added = add_hand_ins(file, self.hand_ins)
        credit(file, now)
        ask_again(file, now, self.hand_ins)
        used = [apply_same(file, now, same) for same in self._same]
        borrow_nicknames(file, now, self.files.class_file)
        unused = self._optional - {one["column"] for one in added}
        file["columns"] = [one for one in file["columns"] if one["id"] not in unused]

        if self.files.have_changed:  # another run may have ended while the notebooks ran
            self.files = ResultFiles(self.files.csv, now)
            merge(self.files.file, now, file)
            self.file = file = self.files.file
        book = Gradebook(file)
        problems = unsolved_problems(file, self.problems, self.hand_ins, added)
        touched = {one["column"] for one in added} | {one["id"] for one in self.named}
        focus = [one for one in book.shown if one["id"] in touched]
        notes = Notes(book, focus, problems)
        groups = notes.groups + grouped({"grade.problems": [[str(one)] for one in problems]})
        page = report_html(book, {one["id"] for one in self.named}, groups)
        self.files.write(gradebook_csv(book, focus, notes.remarks), page)
        return book, groups + self._private_notes(book, added, used)

    def _merge(self, path: Path) -> None:
        other = read_class(path)
        ours, theirs = (
            [o["name"] for o in Said(one["edits"]).listed] for one in (self.file, other)
        )
        if ours and theirs and other["id"] != self.file["id"] and not is_one_class(ours, theirs):
            raise InputError(
                say("grade.other_class", path=str(path), file=str(self.files.class_file))
            )
        if not (ours or self.file["handIns"]):
            self.file["id"] = other["id"]
        merge(self.file, self._now, other)

    def _id_of(self, notebook: Notebook) -> str:
        return f"{self._places[notebook.id][0]}-{notebook.id[:24]}"

    def _take_notebooks(self, notebooks: list[Notebook]) -> None:
        book, labs = Gradebook(self.file), self.labs
        owners = NotebookOwners(as_roster(book.list) if book.said.list else None)
        ids = {one["row"]: one["id"] for one in book.learners}
        first = next(filter(None, map(lab_of, self.named)), "")
        for one in notebooks:
            if not self._runs_code:
                self.has_skipped_notebooks = True
                self.problems.append(Problem(one.place, say("lab_grade.not_run")))
            elif (lab := one.lab or first) in labs:
                name, row = owners.of(one)
                self.notebooks.append(one._replace(name=name, lab=lab))
                self._places[one.id] = labs[lab]["id"], "" if row is None else ids[row]
            else:
                why = say("lab_grade.other_lab", lab=lab) if lab else say("lab_grade.no_task")
                self.problems.append(Problem(one.place, why))

    def _private_notes(self, book: Gradebook, added: list[HandIn], used: list[bool]) -> list[Group]:
        """Notes for the terminal only. They stay out of the report, which may be passed on."""
        said = {names.key(same.name) for same in self._same}
        remembered = {
            say("grade.same_used", typed=one["name"], name=row_name(book.by_id[owner])): None
            for one in added
            if book.said.get("credit", one["id"]) and names.key(one["name"]) not in said
            if (owner := book.owner(one)) in book.by_id
        }
        before = {one["id"]: one["name"] for one in self._before.listed}
        kept = {names.key(name) for one, name in before.items() if one in book.by_id}
        late = {one["column"] for one in added}
        removed = [
            o for o in self.file["columns"] if o["id"] in late and book.said.get("removed", o["id"])
        ]
        account = self._roster.account if self._roster else []
        lines = {
            "grade.renamed": [
                say("grade.now_named", old=old, name=one["name"])
                for one in book.learners
                if (old := before.get(one["id"], one["name"])) != one["name"]
            ],
            "grade.new_namesakes": [
                row_name(one)
                for one in book.learners
                if one["id"] not in self._before.ever_listed and names.key(one["name"]) in kept
            ],
            "grade.same": list(map(_same_note, self._same, used)),
            "grade.remembered": list(remembered),
            "grade.removed": [one["title"] for one in removed],
            "grade.class_list": account and [*account, say("grade.choose_columns")],
        }
        return grouped({heading: [[one] for one in own] for heading, own in lines.items()})


def _same_note(same: Same, is_used: bool) -> str:
    if not same.learner:
        return say("grade.same_forgotten", typed=same.typed)
    if not is_used:
        return say("grade.same_unused", typed=same.typed)
    return say("grade.same_used", typed=same.typed, name=row_name(same.learner))
