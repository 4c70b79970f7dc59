"""`--same "TYPED=LISTED"`: the teacher's word on whose a hand-in is."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ttt.classroom.grade import names
from ttt.classroom.grade.name_index import NameIndex
from ttt.classroom.grade.roster import Roster
from ttt.errors import InputError
from ttt.locale import listed, say

FIRST_ROW = 2
"""A spreadsheet's number for the row below the header."""

_NUMBERED = re.compile(r"(.*?)(?:#([1-9][0-9]{0,5}))?\s*", re.DOTALL)


class Same(NamedTuple):
    typed: str
    row: int | None
    """`None` takes back what was said earlier."""


Signature = tuple[names.Words, int]
"""A name's key, and which of the codes that bear it is meant: 1 for the first, 0 for all."""


def read_same(options: Iterable[str], roster: Roster, index: NameIndex) -> dict[Signature, Same]:
    """The row that each option gives to a signature."""
    settled: dict[Signature, Same] = {}
    for option in options:
        typed, _, target = (part.strip() for part in option.rpartition("="))
        parts = _NUMBERED.fullmatch(typed)
        if not (typed and parts):
            raise InputError(say("grade.same_form", option=option))
        rows = _rows(target, roster, index) if target else []
        if target and not rows:
            raise InputError(say("grade.same_nobody", option=option, name=target))
        if len(rows) > 1:
            choices = listed((row_name(roster, one) for one in rows), "or")
            raise InputError(say("grade.same_several", option=option, names=choices))
        signature = names.key(parts[1].strip()), int(parts[2] or 0)
        row = rows[0] if target else None
        if settled.setdefault(signature, Same(typed, row)).row != row:
            raise InputError(say("grade.same_twice", name=typed))
    return settled


def same_option(typed: str, number: int, row: int, roster: Roster, index: NameIndex) -> str:
    """The option to paste. Names match without their punctuation, so whatever a shell of any
    system could act on is left out."""
    target = _harmless(roster.names[row])
    if _rows(target, roster, index) != [row]:
        target = str(row + FIRST_ROW)
    which = f"#{number}" if number else ""
    return f'--same "{_harmless(typed)}{which}={target}"'


def open_same_option(typed: str) -> str:
    """The option for a name like nobody's, which the teacher has to complete."""
    return f'--same "{_harmless(typed)}={say("grade.listed_name")}"'


def row_name(roster: Roster, row: int) -> str:
    return say("grade.row", name=roster.names[row], row=row + FIRST_ROW)


def _rows(target: str, roster: Roster, index: NameIndex) -> list[int]:
    if re.fullmatch("[0-9]{1,9}", target):
        return [row for row in [int(target) - FIRST_ROW] if row in roster.names]
    rows = index.rows(target) or index.abbreviated(target)
    return [row for row in rows if index.is_exact(target, row)] or rows


def _harmless(name: str) -> str:
    plain = " ".join(re.sub(r"[^\w,.'-]", " ", name).split()).lstrip("- ")
    return plain if names.words(plain) == names.words(name) else " ".join(names.words(name))
