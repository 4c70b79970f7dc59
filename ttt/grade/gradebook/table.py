"""The table of marks, derived from a class file. frontend/src/gradebook/table.js is its twin."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ttt.grade.gradebook.class_file import (
    RIGHT_AT_FIRST,
    SOLVED,
    UNTRIED,
    WRONG,
    ClassFile,
    ClassList,
    Column,
    HandIn,
    Learner,
)
from ttt.grade.gradebook.edits import Said
from ttt.grade.gradebook.name_index import NameIndex
from ttt.grade.lists import names
from ttt.locale import say


def final_score(hand_in: HandIn) -> int:
    marks = hand_in["marks"]
    return hand_in.get("totals", [0, marks.count(SOLVED) + marks.count(RIGHT_AT_FIRST)])[1]


@dataclass(slots=True)
class Work:
    """One learner's work in one column."""

    hand_ins: list[HandIn] = field(default_factory=list)
    typed: int | None = None

    @property
    def best(self) -> HandIn:
        return max(reversed(self.hand_ins), key=final_score)

    @property
    def final(self) -> int:
        return max(map(final_score, self.hand_ins))

    @property
    def right_at_first(self) -> list[bool]:
        """For each exercise, whether the first try was right in every hand-in that tried it."""
        each = zip(*(one["marks"] for one in self.hand_ins if one["marks"]), strict=False)
        return [set(signs) - {UNTRIED} == {RIGHT_AT_FIRST} for signs in each]

    @property
    def first(self) -> int:
        rights = self.right_at_first
        if kept := [one["totals"][0] for one in self.hand_ins if one.get("totals", [0, 0])[1]]:
            # An old report's totals do not say which exercises were right. So an exercise counts
            # unless another hand-in shows that its first try was wrong.
            each = zip(*(one["marks"] for one in self.hand_ins if one["marks"]), strict=False)
            rights = [{WRONG, SOLVED}.isdisjoint(signs) for signs in each]
        return min([self.final, *kept, *([sum(rights)] if rights else [])])

    def points(self, column: Column) -> int | None:
        """The mark. Written answers have none until the teacher types it."""
        if self.typed is not None or not self.hand_ins or column["kind"] == "written":
            return self.typed
        return self.first if column["counts"] == "first" else self.final


class Gradebook:
    def __init__(self, file: ClassFile) -> None:
        self.file, self.said = file, Said(file["edits"])
        self.columns = [
            self._edited(one) for one in file["columns"] if not self.said.get("removed", one["id"])
        ]
        self.list = self.said.list or self._list_of_signatures()
        self.learners = self.list["learners"]
        self.by_id = {one["id"]: one for one in self.learners}
        self.cells: defaultdict[str, defaultdict[str, Work]] = defaultdict(
            lambda: defaultdict(Work)
        )
        """By column and by learner."""
        self.unowned: list[HandIn] = []
        for hand_in in file["handIns"]:
            if owner := self.owner(hand_in):
                self.cells[hand_in["column"]][owner].hand_ins.append(hand_in)
            else:
                self.unowned.append(hand_in)
        for key, points in self.said.values.items():
            if key[0] == "mark" and points is not None:
                self.cells[key[1]][key[2]].typed = points

    def owner(self, hand_in: HandIn) -> str:
        """The learner's id, or "" if it is nobody's."""
        said = self.said
        told = said.get("credit", hand_in["id"])
        if not said.list:
            signed = signature_id(hand_in["name"]) if hand_in["name"] else told and told["learner"]
            return "" if self.is_set_aside(hand_in) else said.current_id(signed or "")
        owner = said.current_id((told and told["learner"]) or hand_in["learner"])
        return owner if owner in said.ever_listed and not self.is_ruled_out(hand_in, owner) else ""

    def is_set_aside(self, hand_in: HandIn) -> bool:
        """Whether the teacher said that it is not from this class."""
        told = self.said.get("credit", hand_in["id"])
        return bool(told) and not told["learner"]

    def is_ruled_out(self, hand_in: HandIn, learner: str) -> bool:
        told = self.said.get("credit", hand_in["id"])
        return bool(told) and learner in map(self.said.current_id, told["not"])

    def cell(self, column: Column, learner: Learner) -> Work:
        return self.cells[column["id"]].get(learner["id"]) or Work()

    def works(self, column: Column) -> list[Work]:
        """Each learner's work, and each hand-in that is nobody's yet."""
        cells = (cell for one, cell in self.cells[column["id"]].items() if one in self.by_id)
        return [cell for cell in cells if cell.hand_ins] + [
            Work([one]) for one in self.questions if one["column"] == column["id"]
        ]

    def total(self, learner: Learner) -> int:
        return sum(self.cell(one, learner).points(one) or 0 for one in self.columns)

    def out_of(self, learner: Learner) -> int:
        """The highest total that the learner could have.

        It leaves out resits that they did not sit, and work that only other groups on the list did.
        """
        resits = (o for o in self.columns if o.get("isResit"))
        sat = (one["outOf"] for one in resits if self.cell(one, learner).points(one) is not None)
        return self._out_of[learner["group"]] + sum(sat)

    @cached_property
    def shown(self) -> list[Column]:
        """The columns of a CSV or a report. Written answers appear once one has a mark."""
        return [
            column
            for column in self.columns
            if column["kind"] != "written"
            or any(cell.typed is not None for cell in self.cells[column["id"]].values())
        ]

    @cached_property
    def index(self) -> NameIndex:
        """An index from a name to positions in `learners`."""
        return NameIndex(self.list)

    @cached_property
    def questions(self) -> list[HandIn]:
        """The hand-ins that wait for the teacher to say whose they are."""
        shown = {column["id"] for column in self.columns}
        return [
            one for one in self.unowned if one["column"] in shown and not self.is_set_aside(one)
        ]

    @cached_property
    def former(self) -> list[Learner]:
        """The learners who have marks but are no longer on the list."""
        marked = {one for cells in self.cells.values() for one in cells}
        marked -= self.by_id.keys()
        ever = [one for one, _ in self.said.ever_listed.values() if one["id"] in marked]
        marked -= self.said.ever_listed.keys()
        signed = _signatures(self.file["handIns"]) if marked else []
        return ever + [one for one in signed if one["id"] in marked]

    @cached_property
    def _out_of(self) -> dict[str, int]:
        sums = {one["group"]: 0 for one in self.learners}
        for column in (one for one in self.shown if not one.get("isResit")):
            marked = (o for o in self.learners if self.cell(column, o).points(column) is not None)
            groups = {one["group"] for one in marked}
            for group in sums.keys() & {"", *groups} if groups and "" not in groups else sums:
                sums[group] += column["outOf"]
        return sums

    def _edited(self, column: Column) -> Column:
        edited = column.copy()
        edited["title"] = self.said.get("title", column["id"]) or column["title"]
        edited["counts"] = self.said.get("counts", column["id"]) or column["counts"]
        return edited

    def _list_of_signatures(self) -> ClassList:
        """A stand-in for a class list, made of the names on the hand-ins."""
        places = {column["id"]: at for at, column in enumerate(self.columns)}
        hand_ins = [one for one in self.file["handIns"] if one["column"] in places]
        hand_ins.sort(key=lambda one: places[one["column"]])
        learners = _signatures([one for one in hand_ins if not self.is_set_aside(one)])
        for one in learners:
            one["id"] = self.said.current_id(one["id"])
        rows, header = [[one["name"]] for one in learners], [say("roster.name")]
        return ClassList(header=header, rows=rows, separator="", columns=[0], learners=learners)


def signature_id(name: str) -> str:
    return f"signed {names.text_key(name)}"


def _signatures(hand_ins: list[HandIn]) -> list[Learner]:
    """A learner for each name, spelt as in the first hand-in that has it."""
    spelt = {signature_id(one["name"]): one["name"] for one in reversed(hand_ins) if one["name"]}
    ordered = sorted(spelt, key=lambda one: (" ".join(names.words(spelt[one])), one))
    return [
        Learner(id=one, name=spelt[one], row=row, spellings=[], group="")
        for row, one in enumerate(ordered)
    ]
