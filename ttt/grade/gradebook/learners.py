"""Giving a class a new list. Each learner keeps their id, and therefore their marks."""

from collections import Counter

from ttt.assign.stored.assignment import digest
from ttt.grade.gradebook.class_file import ClassFile, ClassList, Learner
from ttt.grade.gradebook.crediting import credit
from ttt.grade.gradebook.edits import edit, moment
from ttt.grade.gradebook.pairing import Entry, entry_of, pair, returned
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.lists import names
from ttt.grade.lists.roster import Roster


def class_list(roster: Roster, at: int) -> ClassList:
    """The roster as a class list, in which every learner has a new id."""
    stamp = digest([at, roster.rows])
    learners = [
        Learner(
            id=f"{stamp}-{row}",
            name=name,
            row=row,
            spellings=roster.other_spellings.get(row, []),
            group=roster.groups.get(row, ""),
        )
        for row, name in roster.names.items()
    ]
    return ClassList(
        header=roster.header,
        rows=roster.rows,
        separator=roster.separator,
        columns=roster.columns,
        learners=learners,
    )


def as_roster(listed: ClassList) -> Roster:
    known = {one["row"]: one["name"] for one in listed["learners"]}
    spellings = {one["row"]: one["spellings"] for one in listed["learners"]}
    return Roster(listed["header"], listed["rows"], known, other_spellings=spellings)


def set_list(file: ClassFile, now: int, roster: Roster) -> None:
    """Replace the class's list.

    A learner who is not certainly on the new list becomes a former learner, and their marks are
    kept.
    """
    book, listed = Gradebook(file), class_list(roster, moment(file, now))
    old, new = entries_of(book.list), entries_of(listed)
    if not book.said.list:  # hand-ins are matched again, so only typed marks need their ids kept
        typed = {key[2] for key in book.said.values if key[0] == "mark"}
        old = [row for row in old if row.id in typed]
    ids = pair(old, new, {names.text_key(one["name"]) for one in file["handIns"]})
    kept = set(ids.values())
    in_doubt, bearers = {row.key for row in old if row.id not in kept}, Counter(o.key for o in new)
    rest = [row for row in new if row.id not in ids and row.key not in in_doubt]
    former = [
        entry_of(*one)
        for known, one in book.said.ever_listed.items()
        if book.said.current_id(known) == known and known not in book.by_id
    ]
    ids |= returned(former, [row for row in rest if row.facts or bearers[row.key] == 1])
    for learner in listed["learners"]:
        learner["id"] = ids.get(learner["id"], learner["id"])
    edit(file, now, {("list",): listed})
    credit(file, now)


def entries_of(listed: ClassList) -> list[Entry]:
    return [entry_of(one, listed["rows"][one["row"]]) for one in listed["learners"]]
