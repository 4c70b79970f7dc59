"""Reusing nicknames that were settled in the same class's other gradebooks in a folder."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from ttt.errors import InputError
from ttt.grade.gradebook.class_file import ClassFile
from ttt.grade.gradebook.crediting import credit
from ttt.grade.gradebook.edits import edit
from ttt.grade.gradebook.learners import entries_of
from ttt.grade.gradebook.merging import is_one_class
from ttt.grade.gradebook.pairing import pair
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.lists import names
from ttt.grade.storage import old_results
from ttt.grade.storage.results import CLASS_SUFFIX, read_class


def borrow_nicknames(file: ClassFile, now: int, own: Path) -> None:
    """Copy the nicknames that this class lacks. If the files disagree, the latest edit holds."""
    book = Gradebook(file)
    wanted = {names.text_key(one["name"]) for one in book.questions}
    if not (wanted := {key for key in wanted if ("nickname", key) not in book.said.values}):
        return
    is_this_class = partial(is_one_class, [one["name"] for one in book.learners])
    said: list[tuple[int, str, str | None]] = []
    if os.path.lexists(path := own.with_name(old_results.NAMES_FILE)):
        for learners, nicknames in old_results.known_names(path, book):
            said += [(0, *one) for one in nicknames.items()] if is_this_class(learners) else []
    for path in sorted(set(own.parent.glob(f"*{CLASS_SUFFIX}")) - {own}):
        with suppress(InputError):  # grading that class will report the damage
            other = Gradebook(read_class(path))
            if is_this_class([one["name"] for one in other.learners]):
                ids = pair(entries_of(book.list), entries_of(other.list))
                edits = (one for one in other.file["edits"] if one["key"][0] == "nickname")
                said += [
                    (o["at"], o["key"][1], ids.get(other.said.current_id(o["value"])))
                    for o in edits
                ]
    said.sort(key=lambda one: one[0])
    edit(file, now, {("nickname", key): learner for _, key, learner in said if key in wanted})
    credit(file, now)
