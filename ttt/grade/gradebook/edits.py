"""The teacher's edits to a class. Of two edits with the same key, the later one holds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ttt.grade.gradebook.class_file import ClassFile, ClassList, Edit, Learner

Key = tuple[str, ...]


class Said:
    """What the teacher has said about the class: the latest value for each key of its edits."""

    def __init__(self, edits: Sequence[Edit]) -> None:
        lists = [one["value"] for one in edits if one["key"] == ["list"]]
        self.list: ClassList | None = lists[-1] if lists else None
        self.listed = self.list["learners"] if self.list else []
        self.ever_listed: dict[str, tuple[Learner, list[str]]] = {
            one["id"]: (one, each["rows"][one["row"]])
            for each in filter(None, lists)
            for one in each["learners"]
        }
        """Everyone who has been on the list, with their row as it last was."""
        joins = {one["key"][1]: one["value"] for one in edits if one["key"][0] == "same"}
        self._same = _joined(joins, [one["id"] for one in self.listed], reversed(self.ever_listed))
        self.values = {self.resolved(one["key"]): one["value"] for one in edits}

    def get(self, *key: str) -> Any:
        return self.values.get(self.resolved(key))

    def current_id(self, learner: str) -> str:
        """The learner's current id. It differs if a "same" edit has joined this id to another."""
        return self._same.get(learner, learner)

    def resolved(self, key: Sequence[str]) -> Key:
        return (key[0], key[1], self.current_id(key[2])) if key[0] == "mark" else tuple(key)


def moment(file: ClassFile, now: int) -> int:
    """The time for a new edit, in milliseconds.

    It follows all others even if the clock is wrong.
    """
    return max(now, file["edits"][-1]["at"] + 1) if file["edits"] else now


def edit(file: ClassFile, now: int, changes: Mapping[Key, Any]) -> None:
    """Store each change that differs from what holds now. `None` takes back an earlier edit."""
    if changes:
        said, at = Said(file["edits"]), moment(file, now)
        news = ((key, value) for key, value in changes.items() if said.get(*key) != value)
        file["edits"] += [Edit(at=at, key=list(key), value=value) for key, value in news]


def _joined(joins: Mapping[str, str], listed: list[str], others: Iterable[str]) -> dict[str, str]:
    """For each joined id, the id that stands for its whole group.

    An id on the current list is preferred, and two ids on that list are never joined.
    """
    neighbours = defaultdict(list)
    for one, other in joins.items():
        if other:
            neighbours[one].append(other)
            neighbours[other].append(one)
    same = {one: one for one in listed if one in neighbours}
    for root in (one for one in [*listed, *others] if one in neighbours):
        reached = [root] if same.setdefault(root, root) == root else []
        for one in reached:
            new = [other for other in neighbours[one] if other not in same]
            same |= dict.fromkeys(new, root)
            reached += new
    return same
