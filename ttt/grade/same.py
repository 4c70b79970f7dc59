"""`--same "TYPED=LISTED"`, which says who owns a hand-in or a former learner's marks."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ttt.errors import InputError
from ttt.grade.gradebook.class_file import ClassFile, HandIn, Learner
from ttt.grade.gradebook.crediting import credit, is_shared, settle
from ttt.grade.gradebook.edits import edit
from ttt.grade.gradebook.table import Gradebook
from ttt.grade.lists import names
from ttt.locale import listed, say

FIRST_ROW = 2
"""A spreadsheet's number for the row below the header."""

_NUMBERED = re.compile(r"(.*?)(?:#([1-9][0-9]{0,5}))?\s*", re.DOTALL)
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})")
_FORMER = "@"


class Same(NamedTuple):
    typed: str
    name: str
    number: int
    """Which hand-in or former learner of that name is meant: 1 for the first, 0 for all."""
    learner: Learner | None
    """`None` takes back what was said earlier."""


def read_same(options: Iterable[str], book: Gradebook) -> list[Same]:
    """Parse the options. Those for a whole name come first, so that a numbered one overrides."""
    said: dict[tuple[bool, str, int], Same] = {}
    for option in options:
        if not book.said.list:
            raise InputError(say("grade.same_needs_roster"))
        # A letter that the terminal's encoding lacks is printed as an escape, and pasted as one.
        plain = _ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), option)
        typed, _, target = (part.strip() for part in plain.rpartition("="))
        if not (typed and (parts := _NUMBERED.fullmatch(typed))):
            raise InputError(say("grade.same_form", option=option))
        learners = _named(target, book) if target else []
        if target and not learners:
            raise InputError(say("grade.same_nobody", option=option, name=target))
        if len(learners) > 1:
            choices = listed(map(row_name, learners), "or")
            raise InputError(say("grade.same_several", option=option, names=choices))
        same = Same(typed, parts[1].strip(), int(parts[2] or 0), next(iter(learners), None))
        about = typed.startswith(_FORMER), _key(same.name), same.number
        if said.setdefault(about, same).learner != same.learner:
            raise InputError(say("grade.same_twice", name=typed))
    return sorted(said.values(), key=lambda same: same.number)


def apply_same(file: ClassFile, now: int, same: Same) -> bool:
    """Store the decision, and say whether any hand-in or former learner has that name.

    A nickname is remembered even if none has.
    """
    book, key = Gradebook(file), _key(same.name)
    learner = same.learner["id"] if same.learner else None
    which = slice(same.number - 1, same.number) if same.number else slice(None)
    if same.typed.startswith(_FORMER) and (ever := _ids_by_name(book)[key][which]):
        gone = (one for one in ever if one not in book.by_id)
        edit(file, now, {("same", one): learner or "" for one in gone})
        credit(file, now)
        return True
    signed = by_signature(file)[key][which]
    if learner and not same.number and is_shared(book, same.name):
        signed = [one for one in signed if not book.owner(one)] or signed
    if signed or not same.number:
        name = signed[0]["name"] if signed else same.name
        settle(file, now, name, [one["id"] for one in signed], learner)
    return bool(signed)


def by_signature(file: ClassFile) -> defaultdict[str, list[HandIn]]:
    """The hand-ins by name, in the order first read, so that `NAME#2` keeps its meaning."""
    signed = defaultdict(list)
    for one in file["handIns"]:
        signed[_key(one["name"])].append(one)
    return signed


class Options:
    """Writes `--same` options for the teacher to paste.

    Names match without their punctuation, so any character that a shell could act on is left out.
    """

    def __init__(self, book: Gradebook) -> None:
        self._book, self._ever = book, _ids_by_name(book) if book.former else {}
        self._is_unique = cache(lambda name: len(_named(name, book)) == 1)
        groups = by_signature(book.file).values() if book.questions else ()
        self._numbers = {
            one["id"]: (at, len(group)) for group in groups for at, one in enumerate(group, 1)
        }

    def for_hand_in(self, hand_in: HandIn, learner: Learner | None) -> str:
        """The option for one hand-in.

        It has a number such as `#2`, unless every hand-in of that name, now and later, can safely
        go to this learner.
        """
        name, (number, alike) = hand_in["name"], self._numbers[hand_in["id"]]
        is_plain = alike == 1 and names.words(name) and not is_shared(self._book, name)
        return self._option(_shell_safe(name) + ("" if is_plain else f"#{number}"), learner)

    def for_former(self, former: Learner, learner: Learner | None) -> str:
        number = self._ever[_key(former["name"])].index(former["id"]) + 1
        return self._option(f"{_FORMER}{_shell_safe(former['name'])}#{number}", learner)

    def _option(self, typed: str, learner: Learner | None) -> str:
        target = _shell_safe(learner["name"]) if learner else say("grade.listed_name")
        if learner and not self._is_unique(target):
            target = str(learner["row"] + FIRST_ROW)
        return f'--same "{typed}={target}"'


def row_name(learner: Learner) -> str:
    return say("grade.row", name=learner["name"], row=learner["row"] + FIRST_ROW)


def _ids_by_name(book: Gradebook) -> defaultdict[str, list[str]]:
    """By name, the ids of all who have ever been listed. Later runs keep the same order."""
    everyone = {one["id"]: one for one, _ in book.said.ever_listed.values()}
    ids = defaultdict(list)
    for one in (everyone | {one["id"]: one for one in book.former}).values():
        ids[_key(one["name"])].append(one["id"])
    return ids


def _named(target: str, book: Gradebook) -> list[Learner]:
    if re.fullmatch("[0-9]{1,9}", target):
        return [one for one in book.learners if one["row"] + FIRST_ROW == int(target)]
    has_initial = any(len(word) == 1 for word in names.parse(target).words)
    rows = book.index.rows(target) or (book.index.partly(target) if has_initial else [])
    exact = [row for row in rows if book.index.is_exact(target, row)]
    return [book.learners[row] for row in exact or rows]


def _key(name: str) -> str:
    """Names with no letter in them all count as one, so that a bare "#2" picks among them."""
    return " ".join(sorted(names.words(name)))


def _shell_safe(name: str) -> str:
    plain = " ".join(re.sub(r"[^\w,.'-]", " ", name).split()).lstrip("- ")
    return plain if names.words(plain) == names.words(name) else " ".join(names.words(name))
