"""Something that was handed in and could not be marked."""

import re
from typing import NamedTuple

from ttt.grade.gradebook.class_file import ClassFile, HandIn
from ttt.grade.lists.names import key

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

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def problem_at(place: str, error: Exception) -> Problem:
    """The error's message, which may start with the place already."""
    return Problem(place, str(error).removeprefix(f"{place}: "))


def standing(
    file: ClassFile, problems: list[Problem], read: list[HandIn], added: list[HandIn]
) -> list[Problem]:
    """A batch's problems, after the earlier ones that still stand. The file keeps them.

    A signed one stands until that learner hands in, and another code that could not be marked
    until its file is read again.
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
        """Among several columns, the learner's sound code may be for another than this one."""
        is_code = bool(_LINE.search(one.place))
        if not one.signed:
            return is_code
        return key(one.signed) not in now or (is_code and len(file["columns"]) > 1)

    kept = [one for one in earlier if one[:3] not in again and stands(one)]
    file["problems"] = [list(one[:3]) for one in [*kept, *filter(is_awaited, problems)]]
    return kept + problems
