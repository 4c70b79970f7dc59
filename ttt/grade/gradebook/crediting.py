"""Deciding whose each hand-in is. The decision is stored, and any doubt is left to the teacher."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ttt.grade.gradebook.class_file import IN_DOUBT, ClassFile, Column, HandIn, Learner
from ttt.grade.gradebook.edits import Key, edit
from ttt.grade.gradebook.table import Gradebook, final_score
from ttt.grade.lists import names

OFFERED = 5


def add_hand_ins(file: ClassFile, hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """Add the hand-ins that the class lacks, and give those.

    A notebook that is marked a second time keeps the better of its two results.
    """
    known, added = {one["id"]: one for one in file["handIns"]}, []
    for one in hand_ins:
        if (kept := known.setdefault(one["id"], one)) is one:
            added.append(one)
        kept["learner"] = kept["learner"] or one["learner"]
        if one["marks"] and ("totals" in kept or final_score(one) > final_score(kept)):
            kept["marks"] = one["marks"]
            kept.pop("totals", None)
    file["handIns"] += added
    return added


def credit(file: ClassFile, now: int) -> None:
    """Credit each unowned hand-in whose name or nickname fits exactly one learner."""
    book = Gradebook(file)
    if not book.said.list:
        return
    fitting: defaultdict[tuple[str, int], list[HandIn]] = defaultdict(list)
    nicknamed: defaultdict[tuple[str, str], list[HandIn]] = defaultdict(list)
    for one in book.unowned:
        rows, core = book.index.rows(one["name"]), " ".join(names.parse(one["name"]).core)
        if is_shared(book, one["name"]):
            one["wasShared"] = True
        elif one.get("wasShared") and len(book.index.rows(core)) < 2:
            continue  # it may be from a namesake who has since left or been renamed
        elif rows:
            fitting[one["column"], rows[0]].append(one)
        elif not book.is_set_aside(one) and (owner := _nicknamed(book, one["name"])):
            nicknamed[one["column"], owner].append(one)
    for (column, row), hand_ins in fitting.items():
        learner = book.learners[row]["id"]
        cell = book.cells[column][learner]
        own = _of_one_learner(book, row, {one["name"] for one in [*cell.hand_ins, *hand_ins]})
        for one in hand_ins:
            if one["name"] in own and not book.is_ruled_out(one, learner):
                one["learner"] = learner
                cell.hand_ins.append(one)
    # A nickname credits only its owner's first hand-in in a column, since a second may be another
    # child's. These credits are stored as edits, like the nickname, so that they can be taken back.
    changes: dict[Key, Any] = {
        ("credit", one["id"]): {"learner": learner, "not": []}
        for (column, learner), (one, *others) in nicknamed.items()
        if not others and not book.cells[column][learner].hand_ins
    }
    edit(file, now, changes)


def ask_again(file: ClassFile, now: int, hand_ins: Sequence[HandIn]) -> None:
    """Ask again about any of these hand-ins that was set aside before the list last changed.

    Its sender may have joined the class since then.
    """
    dates = {tuple(one["key"]): one["at"] for one in file["edits"]}
    listed = dates.get(("list",), 0)
    if older := {o["id"] for o in hand_ins if dates.get(("credit", o["id"]), listed) < listed}:
        book = Gradebook(file)
        aside = (o["id"] for o in book.unowned if o["id"] in older and book.is_set_aside(o))
        edit(file, now, {("credit", one): {"learner": IN_DOUBT, "not": []} for one in aside})


def settle(file: ClassFile, now: int, name: str, ids: Sequence[str], learner: str | None) -> None:
    """Store the teacher's decision on some hand-ins of one name, which may become a nickname.

    `learner` is their owner's id. With "" they are set aside as not from this class, and with
    `None` they are matched again.
    """
    book, key, chosen = Gradebook(file), names.text_key(name), set(ids)
    signed = [one for one in file["handIns"] if names.text_key(one["name"]) == key]
    fitting = [book.learners[row]["id"] for row in book.index.rows(name)]
    changes: dict[Key, Any] = {}
    for one in (one for one in signed if one["id"] in chosen):
        ruled_out = [] if learner else [each for each in [one["learner"], *fitting] if each]
        told = None if learner is None else {"learner": learner, "not": ruled_out}
        changes["credit", one["id"]] = told
    if name and not fitting and len(book.index.partly(name)) < 2:
        others = {book.owner(one) for one in signed if one["id"] not in chosen} - {"", learner}
        changes["nickname", key] = learner if learner and not others else None
    edit(file, now, changes)
    credit(file, now)


def is_shared(book: Gradebook, name: str) -> bool:
    """Whether the name fits several learners, so that each of its hand-ins is asked about."""
    return len(_fitting(book, name)) > 1


def _fitting(book: Gradebook, name: str) -> list[str]:
    """The ids of the learners whom the name fits.

    If it fits nobody in full, these are the owner of that nickname and the learners whose names
    contain it.
    """
    if rows := book.index.rows(name):
        return [book.learners[row]["id"] for row in rows[:OFFERED]]
    ids = [book.learners[row]["id"] for row in book.index.partly(name)[:OFFERED]]
    return [one for one in dict.fromkeys([_nicknamed(book, name), *ids]) if one]


def _nicknamed(book: Gradebook, name: str) -> str:
    owner = book.said.current_id(book.said.get("nickname", names.text_key(name)) or "")
    return owner if owner in book.by_id else ""


def likely_owners(book: Gradebook, name: str, column: Column | None = None) -> list[Learner]:
    """The few learners to suggest for a name.

    A learner who already has work in the column is suggested only on a closer likeness.
    """

    def is_scored(row: int) -> bool:
        return bool(column and book.cell(column, book.learners[row]).hand_ins)

    if ids := _fitting(book, name):
        return [book.by_id[one] for one in ids[:OFFERED]]
    return [book.learners[row] for row in book.index.similar(name, is_scored)]


def _of_one_learner(book: Gradebook, row: int, signed: set[str]) -> set[str]:
    """Those of the names that can safely be credited to this row.

    Two different names that fit one row may belong to two children.
    """
    own = {name for name in signed if book.index.rows(name) == [row]}
    if len({names.parse(name).words for name in own}) > 1:
        own = {name for name in own if book.index.is_exact(name, row)}
    if len({names.parse(name).labels for name in own if "@" not in name} - {()}) > 1:
        own = {name for name in own if not names.parse(name).labels}
    return own
