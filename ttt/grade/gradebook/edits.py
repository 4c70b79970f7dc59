"""What the teacher has said about a class. Of two edits with one key, the later holds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ttt.grade.gradebook.class_file import ClassFile, ClassList, Edit, Learner

Key = tuple[str, ...]


class Said:
    """The edits as they stand."""

    def __init__(self, edits: Sequence[Edit]) -> None:
        lists = [one["value"] for one in edits if one["key"] == ["list"]]
        self.list: ClassList | None = lists[-1] if lists else None
        self.listed = self.list["learners"] if self.list else []
        self.ever: dict[str, tuple[Learner, list[str]]] = {
            one["id"]: (one, each["rows"][one["row"]])
            for each in filter(None, lists)
            for one in each["learners"]
        }
        """Everyone who has been on the list, with their row as it last was."""
        joins = {one["key"][1]: one["value"] for one in edits if one["key"][0] == "same"}
        self._same = _joined(joins, [one["id"] for one in self.listed], reversed(self.ever))
        self.values = {self.resolved(one["key"]): one["value"] for one in edits}

    def get(self, *key: str) -> Any:
        return self.values.get(self.resolved(key))

    def who(self, learner: str) -> str:
        """The id that a learner goes by, among those that have been joined."""
        return self._same.get(learner, learner)

    def resolved(self, key: Sequence[str]) -> Key:
        return (key[0], key[1], self.who(key[2])) if key[0] == "mark" else tuple(key)


def moment(file: ClassFile, now: int) -> int:
    """In milliseconds, and after every edit so far, whatever the clock says."""
    return max(now, file["edits"][-1]["at"] + 1) if file["edits"] else now


def edit(file: ClassFile, now: int, changes: Mapping[Key, Any]) -> None:
    """Add the changes that are news. `None` takes back what was said."""
    if changes:
        said, at = Said(file["edits"]), moment(file, now)
        news = ((key, value) for key, value in changes.items() if said.get(*key) != value)
        file["edits"] += [Edit(at=at, key=list(key), value=value) for key, value in news]


def _joined(joins: Mapping[str, str], listed: list[str], others: Iterable[str]) -> dict[str, str]:
    """Joined ids go by the one that is on the list. Two on the list are never one learner."""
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
