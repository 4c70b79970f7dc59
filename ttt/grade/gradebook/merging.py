"""Joining two files of one class. Nothing in either is lost."""

import json
from collections.abc import Iterable
from copy import deepcopy

from ttt.grade.gradebook.class_file import ClassFile, Column
from ttt.grade.gradebook.crediting import add_hand_ins, credit
from ttt.grade.gradebook.edits import Said, edit
from ttt.grade.gradebook.learners import entries_of
from ttt.grade.gradebook.pairing import Entry, pair
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.lists import names

_OF_A_COLUMN = ("mark", "title", "counts", "removed")


def is_one_class(some: Iterable[str], others: Iterable[str]) -> bool:
    """Whether most of the names on two lists agree."""
    first, second = ({names.key(name) for name in each} for each in (some, others))
    return 2 * len(first & second) > max(len(first), len(second))


def merge(file: ClassFile, now: int, other: ClassFile) -> None:
    """Add the other file to this one.

    Hand-ins add up, and of two edits the later holds. Learners who have different ids in the two
    files are joined if their rows can be paired.
    """
    other = deepcopy(other)
    ours, theirs = Gradebook(file), Gradebook(other)
    columns = _join_columns(file["columns"], other["columns"])
    for hand_in in other["handIns"]:
        hand_in["column"] = columns[hand_in["column"]]
    for key in (one["key"] for one in other["edits"] if one["key"][0] in _OF_A_COLUMN):
        key[1] = columns.get(key[1], key[1])
    add_hand_ins(file, other["handIns"])
    edits = {
        json.dumps([one["at"], one["key"], one["value"]], sort_keys=True): one
        for one in [*file["edits"], *other["edits"]]
    }
    file["edits"] = sorted(edits.values(), key=lambda one: one["at"])
    problems = dict.fromkeys(map(tuple, [*file["problems"], *other["problems"]]))
    file["problems"] = list(map(list, problems))
    file["outputs"] += [one for one in other["outputs"] if one not in file["outputs"]]

    said = Said(file["edits"])
    pairs = pair(_rows_unknown_to(ours, theirs, said), _rows_unknown_to(theirs, ours, said))
    edit(file, now, {("same", one): twin for one, twin in pairs.items()})
    credit(file, now)


def _join_columns(ours: list[Column], theirs: list[Column]) -> dict[str, str]:
    """Add their columns to ours. Gives, for the id of each of theirs, its id among ours."""
    ids, known = {}, {one["id"]: one for one in ours}
    taken = {one["id"] for one in theirs}
    for column in theirs:
        twins = (o for o in ours if o["id"] not in taken and set(o["ids"]) & set(column["ids"]))
        if not (own := known.get(column["id"]) or next(twins, None)):
            ours.append(own := column)
        own["ids"] = list(dict.fromkeys(own["ids"] + column["ids"]))
        own["assignment"] = own["assignment"] or column["assignment"]
        taken.add(own["id"])
        ids[column["id"]] = own["id"]
    return ids


def _rows_unknown_to(book: Gradebook, other: Gradebook, said: Said) -> list[Entry]:
    """The rows of one file's list that the other file has never had."""
    known = {said.current_id(one) for one in [*other.said.ever_listed, *other.by_id]}
    return [row for row in entries_of(book.list) if said.current_id(row.id) not in known]
