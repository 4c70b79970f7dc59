"""Random things are done to a class. No mark is lost or moved, and Python and the desk agree.

The test knows who each child really is, and answers the gradebook's questions truthfully.
"""

import random
from copy import deepcopy
from dataclasses import dataclass, field, replace

import pytest

from ttt.grade.gradebook.class_file import class_bytes, new_class, parse_class
from ttt.grade.gradebook.columns import add_column, columns_of
from ttt.grade.gradebook.crediting import add_hand_ins, credit, settle
from ttt.grade.gradebook.edits import Said, edit
from ttt.grade.gradebook.learners import set_list
from ttt.grade.gradebook.merging import merge
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.inbox.marking import CodeMarker
from ttt.grade.inbox.scan import find_codes
from ttt.grade.lists.roster import read_roster
from ttt.grade.output.export import gradebook_csv

GIVEN = ["Anna", "Thomas", "Алёна", "Samuel"]
FAMILY = ["Lee", "Baker", "Novak", "Иванова", "O'Neil", "Fox", "García", "Murphy", "Zhang"]
HISTORIES, STEPS = 24, 40

REPLAYED = """async ([start, steps]) => {
    const [files, states] = [{ class: start, start: copyOf(start) }, []];
    const find = async (id) => readAssignment(columnFor(start, id).assignment);
    for (const [name, now, action, ...values] of steps) {
        const file = files[name];
        const actions = {
            list: (text) => setList(file, now, readRoster(text)),
            chat: async (text) =>
                addHandIns(file, (await markTexts([{ source: "chat", text }], find)).handIns),
            settle: (...said) => settle(file, now, ...said),
            edit: (key, value) => edit(file, now, [[key, value]]),
            undo: (edits) => undo(file, now, edits),
            save: (to) => (files[to] = checkedClass(copyOf(file))),
            restore: (from) => merge(file, now, files[from]),
        };
        await actions[action](...values);
        credit(file, now);
        const book = new Gradebook(file);
        const ids = (some) => some.map(({ id }) => id);
        states.push([gradebookCsv(book, book.shown), ids(book.questions), ids(book.former)]);
    }
    return [states, files.class];
}"""


def undo(file, now, edits):
    """As the desk does it. The command has no undo, but must read what one leaves."""
    before = Said([one for one in file["edits"] if edits and one["at"] < edits[0]["at"]])
    edit(file, now, {tuple(one["key"]): before.get(*one["key"]) for one in edits})


@dataclass
class Truth:
    """What an undo takes back. A child is a number."""

    names: dict = field(default_factory=dict)
    listed: list = field(default_factory=list)
    typed: dict = field(default_factory=dict)
    removed: set = field(default_factory=set)


class History:
    """A class whose list tells namesakes apart by their addresses, or only by their order."""

    def __init__(self, seed, assignments, any_code, path):
        self.chance, self.has_addresses = random.Random(seed), seed % 3 > 0
        self.assignments, self.any_code, self.path = assignments, any_code, path
        self.files = {"class": new_class("test")}
        for column in (one for each in assignments for one in columns_of(each)):
            add_column(self.file, column)
        self.start, self.steps, self.states = deepcopy(self.file), [], []
        self.files["start"] = deepcopy(self.start)
        self.truth, self.senders, self.children, self.last = Truth(), {}, {}, None
        self.unused = [f"{given} {family}" for given in GIVEN for family in FAMILY]
        self.chance.shuffle(self.unused)
        self.count = 0
        for _ in range(4):
            self.add()

    @property
    def file(self):
        return self.files["class"]

    def do(self, action, *values, name="class"):
        file, now = self.files[name], self.chance.choice([1, 1000 * len(self.steps)])
        self.steps.append([name, now, action, *values])
        if action == "list":
            self.path.write_text(values[0], "utf-8")
            set_list(file, now, read_roster(self.path))
        elif action == "chat":
            add_hand_ins(file, list(map(CodeMarker(file).mark, find_codes(values[0], "chat"))))
        elif action == "edit":
            edit(file, now, {tuple(values[0]): values[1]})
        elif action == "save":
            self.files[values[0]] = parse_class(class_bytes(file), "backup")
        elif action == "restore":
            merge(file, now, self.files[values[0]])
        else:
            {"settle": settle, "undo": undo}[action](file, now, *values)
        credit(file, now)
        book = Gradebook(file)
        ids = ([one["id"] for one in some] for some in (book.questions, book.former))
        self.states.append([gradebook_csv(book, book.shown, {}).decode(), *ids])

    def undoably(self, before, *step):
        known = len(self.file["edits"])
        self.do(*step)
        self.last = before, deepcopy(self.file["edits"][known:])

    def text(self):
        lines = (
            f"{at}\t{self.truth.names[child]}" + f"\tc{child}@example.org" * self.has_addresses
            for at, child in enumerate(self.truth.listed, 1)
        )
        return "\n".join(["No\tName" + "\tEmail" * self.has_addresses, *lines])

    def paste(self, before):
        self.undoably(before, "list", self.text())
        self.learners()

    def learners(self, name="class"):
        """By child, their id, which is never another child's."""
        ids = [one["id"] for one in Gradebook(self.files[name]).learners]
        for child, learner in zip(self.truth.listed, ids, strict=True):
            assert self.children.setdefault(learner, child) == child
        return dict(zip(self.truth.listed, ids, strict=True))

    def someone(self):
        return self.chance.choice(self.truth.listed)

    def add(self, name=None):
        before, listed = deepcopy(self.truth), self.truth.listed
        self.count += 1
        self.truth.names[self.count] = name or self.unused.pop()
        is_last = name and not self.has_addresses
        listed.insert(len(listed) if is_last else self.chance.randint(0, len(listed)), self.count)
        self.paste(before)

    def add_namesake(self):
        self.add(self.truth.names[self.someone()])

    def rename(self):
        before, child = deepcopy(self.truth), self.someone()
        name = self.truth.names[child]
        slip = name.replace(" ", self.chance.choice("aex") + " ")
        self.truth.names[child] = self.chance.choice([slip, self.unused.pop()])
        self.paste(before)

    def reorder(self):
        before, names = deepcopy(self.truth), [self.truth.names[one] for one in self.truth.listed]
        if self.has_addresses or len(set(names)) == len(names):  # or nothing could show it
            self.chance.shuffle(self.truth.listed)
            self.paste(before)

    def remove(self):
        if len(self.truth.listed) > 2:
            before = deepcopy(self.truth)
            self.truth.listed.remove(self.someone())
            self.paste(before)

    def codes(self):
        """From some of the class. Any of them may be a resend."""
        sent = []
        for child in self.chance.choices(self.truth.listed, k=3):
            name = self.truth.names[child]
            signed = self.chance.choice([name, name, name.split()[0], f"Dragon{'x' * child}"])
            one = self.any_code(self.chance.choice(self.assignments), signed)
            sent += [one] * (self.senders.setdefault(one, child) == child)
        return "\n".join(sent)

    def mark(self):
        self.do("chat", self.codes())

    def mark_in_another_tab(self):
        self.do("save", "tab")
        self.do("chat", self.codes(), name="tab")
        self.mark()
        self.do("restore", "tab")

    def mark_on_another_computer(self):
        """There the class is begun afresh, so its learners have other ids."""
        self.do("save", "apart", name="start")
        self.do("list", self.text(), name="apart")
        self.learners("apart")
        self.do("chat", self.codes(), name="apart")
        self.do("restore", "apart")
        self.last = None

    def type_a_mark(self):
        before, child = deepcopy(self.truth), self.someone()
        column = self.chance.choice(self.file["columns"])["id"]
        self.truth.typed[column, child] = points = self.chance.choice([None, 0, 1, 2])
        self.undoably(before, "edit", ["mark", column, self.learners()[child]], points)

    def remove_or_bring_back_a_column(self):
        before, column = deepcopy(self.truth), self.chance.choice(self.file["columns"][2:])["id"]
        self.truth.removed ^= {column}
        self.undoably(before, "edit", ["removed", column], column in self.truth.removed or None)

    def undo(self):
        if self.last:
            (self.truth, edits), self.last = self.last, None
            self.do("undo", edits)

    def back_up(self):
        self.do("save", f"backup {len(self.files)}")

    def restore(self):
        self.do("restore", self.chance.choice(list(self.files)[1:] or ["class"]))

    def answer_questions(self):
        learners = self.learners()
        while former := [
            o for o in Gradebook(self.file).former if self.children[o["id"]] in learners
        ]:
            self.do("edit", ["same", former[0]["id"]], learners[self.children[former[0]["id"]]])
        while asked := [
            o for o in Gradebook(self.file).questions if self.senders[o["id"]] in learners
        ]:
            one = asked[0]
            self.do("settle", one["name"], [one["id"]], learners[self.senders[one["id"]]])
        self.last = None
        self.check(is_settled=True)

    def check(self, *, is_settled=False):
        book = Gradebook(self.file)
        assert {one["id"] for one in self.file["handIns"]} == self.senders.keys()
        assert {
            one["id"] for one in self.file["columns"] if one not in book.columns
        } == self.truth.removed
        for column in book.columns:
            for learner, cell in book.cells[column["id"]].items():
                assert all(
                    self.senders[one["id"]] == self.children[learner] for one in cell.hand_ins
                )
            for child, learner in self.learners().items():
                cell, typed = (
                    book.cell(column, book.by_id[learner]),
                    self.truth.typed.get((column["id"], child)),
                )
                if is_settled:
                    sent = [o for o in self.file["handIns"] if o["column"] == column["id"]]
                    assert cell.hand_ins == [o for o in sent if self.senders[o["id"]] == child]
                assert cell.typed == typed or (cell.typed is None and not is_settled)


ACTIONS = [
    *[History.mark, History.type_a_mark, History.answer_questions] * 2,
    History.mark_in_another_tab,
    History.mark_on_another_computer,
    History.add,
    History.add_namesake,
    History.rename,
    History.reorder,
    History.remove,
    History.remove_or_bring_back_a_column,
    History.undo,
    History.back_up,
    History.restore,
]


@pytest.fixture
def histories(plan, any_code, tmp_path):
    first = plan.assignment
    assignments = [replace(first, title=f"Week {n}", tasks=first.tasks[n:]) for n in range(3)]
    made = [
        History(seed, assignments, any_code, tmp_path / "class.tsv") for seed in range(HISTORIES)
    ]
    for history in made:
        for action in history.chance.choices(ACTIONS, k=STEPS):
            action(history)
            history.check()
        history.answer_questions()
    return made


def test_no_mark_is_lost_or_moved_and_the_desk_agrees(desk, histories):
    replayed = desk(REPLAYED, [[one.start, one.steps] for one in histories])
    for history, (states, file) in zip(histories, replayed, strict=True):
        for step, own, theirs in zip(history.steps, history.states, states, strict=True):
            assert theirs == own, step
        assert file == history.file
    assert {step[2] for one in histories for step in one.steps} >= {"settle", "undo", "restore"}
    joins = [edit for one in histories for edit in one.file["edits"] if edit["key"][0] == "same"]
    assert len(joins) > HISTORIES
    assert any(state[2] for one in histories for state in one.states)
