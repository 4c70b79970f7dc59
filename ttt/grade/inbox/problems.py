"""Something that was handed in and could not be marked."""

import re
from typing import NamedTuple

from ttt.grade.gradebook.class_file import ClassFile, HandIn
from ttt.grade.lists.names import key

# The end of a code's place, in any language. A stored problem has its place only as text.
_LINE = re.compile(r", \w+ \d+$")


class Problem(NamedTuple):
    place: str
    text: str
    signed: str = ""
    """Whose it seems to be, if that much can be read."""
    is_foreign: bool = False
    """Whether it is sound work for another assignment."""
    is_empty: bool = False
    """Whether it is a text that holds neither a code nor a notebook."""

    @property
    def is_code(self) -> bool:
        return bool(_LINE.search(self.place))

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def problem_at(place: str, error: Exception) -> Problem:
    """The error as a problem. If its message starts with the place, that is not repeated."""
    return Problem(place, str(error).removeprefix(f"{place}: "))


def unsolved_problems(
    file: ClassFile, problems: list[Problem], read: list[HandIn], added: list[HandIn]
) -> list[Problem]:
    """The earlier problems that are still unsolved, and then this batch's.

    Those that wait for a code are also stored in the class file. A problem that names a learner is
    solved when that learner hands in. Any other is dropped when its file is read again.
    """
    earlier = [Problem(place, text, signed) for place, text, signed in file["problems"]]
    if not (earlier or problems):
        return []
    places = [*(one["place"] for one in read), *(one.place for one in problems)]
    sources, again = {_LINE.sub("", place) for place in places}, {one[:3] for one in problems}
    now, new = ({key(one["name"]) for one in hand_ins} for hand_ins in (read, added))

    def stands(one: Problem) -> bool:
        return key(one.signed) not in new if one.signed else _LINE.sub("", one.place) not in sources

    def is_awaited(one: Problem) -> bool:
        """Whether to store the problem for later runs.

        A learner's good code in the same batch solves it only if the class has one column.
        Otherwise the two codes may be for different columns.
        """
        if not one.signed:
            return one.is_code
        return key(one.signed) not in now or (one.is_code and len(file["columns"]) > 1)

    kept = [one for one in earlier if one[:3] not in again and stands(one)]
    file["problems"] = [list(one[:3]) for one in [*kept, *filter(is_awaited, problems)]]
    return kept + problems
