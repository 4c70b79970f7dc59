"""Something that was handed in and could not be marked."""

from typing import NamedTuple


class Problem(NamedTuple):
    place: str
    text: str
    signed: str = ""
    """Whose it seems to be, if that much can be read."""
    is_foreign: bool = False
    """Whether it is sound work for another assignment."""

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def problem_at(place: str, error: Exception) -> Problem:
    """The error's message, which may start with the place already."""
    return Problem(place, str(error).removeprefix(f"{place}: "))
