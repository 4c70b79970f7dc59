"""Deciding whose each hand-in is, once. Whatever is not certain is left for the teacher."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ttt.grade.gradebook.class_file import IN_DOUBT, ClassFile, Column, HandIn, Learner
from ttt.grade.gradebook.edits import Key, edit
from ttt.grade.gradebook.table import Gradebook, final_score
from ttt.grade.lists import names

OFFERED = 5


def add_hand_ins(file: ClassFile, hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """Add those that are new, and give them. Marked again, a notebook keeps its better marks."""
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
    """Give each hand-in that is nobody's to the one learner whom its name or nickname fits."""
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
            continue  # it may be from the namesake who has left the list, or been renamed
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
    # A second hand-in under a nickname may be another child's. These are edits, as the nickname is.
    changes: dict[Key, Any] = {
        ("credit", one["id"]): {"learner": learner, "not": []}
        for (column, learner), (one, *others) in nicknamed.items()
        if not others and not book.cells[column][learner].hand_ins
    }
    edit(file, now, changes)


def ask_again(file: ClassFile, now: int, hand_ins: Sequence[HandIn]) -> None:
    """Make a question of each of these that was set aside before the list last changed, since its
    sender may have joined the class."""
    dates = {tuple(one["key"]): one["at"] for one in file["edits"]}
    listed = dates.get(("list",), 0)
    if older := {o["id"] for o in hand_ins if dates.get(("credit", o["id"]), listed) < listed}:
        book = Gradebook(file)
        aside = (o["id"] for o in book.unowned if o["id"] in older and book.is_set_aside(o))
        edit(file, now, {("credit", one): {"learner": IN_DOUBT, "not": []} for one in aside})


def settle(file: ClassFile, now: int, name: str, ids: Sequence[str], learner: str | None) -> None:
    """The teacher's word on some hand-ins with one name, which may make that a nickname.

    They are this `learner`'s; or with "", not from this class; or with `None`, to be matched again.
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
    """Those whom it names; or else whose name it is a part of, and whose nickname it is."""
    if rows := book.index.rows(name):
        return [book.learners[row]["id"] for row in rows[:OFFERED]]
    ids = [book.learners[row]["id"] for row in book.index.partly(name)[:OFFERED]]
    return [one for one in dict.fromkeys([_nicknamed(book, name), *ids]) if one]


def _nicknamed(book: Gradebook, name: str) -> str:
    owner = book.said.who(book.said.get("nickname", names.text_key(name)) or "")
    return owner if owner in book.by_id else ""


def likely_owners(book: Gradebook, name: str, column: Column | None = None) -> list[Learner]:
    """The few learners to offer for a name. One with work in the column needs more likeness."""

    def is_scored(row: int) -> bool:
        return bool(column and book.cell(column, book.learners[row]).hand_ins)

    if ids := _fitting(book, name):
        return [book.by_id[one] for one in ids[:OFFERED]]
    return [book.learners[row] for row in book.index.similar(name, is_scored)]


def _of_one_learner(book: Gradebook, row: int, signed: set[str]) -> set[str]:
    """Two different names that fit one row may be two children, so they are not joined."""
    own = {name for name in signed if book.index.rows(name) == [row]}
    if len({names.parse(name).words for name in own}) > 1:
        own = {name for name in own if book.index.is_exact(name, row)}
    if len({names.parse(name).labels for name in own if "@" not in name} - {()}) > 1:
        own = {name for name in own if not names.parse(name).labels}
    return own
