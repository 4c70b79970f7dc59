"""Whose a notebook is, by what is typed in it and by the path that it came in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ttt.grade.inbox.notebook import Notebook, tidy, typed_name
from ttt.grade.lists import headings
from ttt.grade.lists.names import words
from ttt.grade.lists.roster import Roster

_MOODLE = re.compile(r"(.*?)_(\d+)_assignsubmission_")
_CANVAS = re.compile(r"([^\s_A-Z]*)_(?:LATE_|late_)?(\d+)_\d{3,}_")
_ENDING = re.compile(
    r"\.ipynb.*|\.(?:json|txt|zip|eml|mbox)$|lab[-_ ]?(?:rules|proof|player)", re.I
)
_ADDRESS = re.compile(r"\w[\w.+-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)+", re.IGNORECASE)
_WORD = re.compile(r"[^\W_](?:[^\W_]|['’\u0300-\u036f])*")


class Account(NamedTuple):
    """Who uploaded a file, as Moodle or Canvas puts it in the file's name."""

    name: str
    number: str
    is_canvas: bool
    prefix: str


def account_in(path: Iterable[str]) -> Account | None:
    for part in path:
        if found := _MOODLE.match(part) or _CANVAS.match(part):
            name = tidy(found[1]) if _name_in(found[1]) else ""  # "Participant", if marked blind
            return Account(name, found[2], found.re is _CANVAS, found[0])
    return None


def named(notebooks: Sequence[Notebook]) -> Iterator[Notebook]:
    """Give each notebook the name typed in it, or else the likeliest name in its path.

    On entry, each `origin` is the whole path from the folder that holds them all. The notebooks are
    named together, because a folder or a file name that several of them share is no learner's name.
    """
    below = Counter((one.lab, one.origin[:n]) for one in notebooks for n in range(len(one.origin)))
    shared = Counter((one.lab, _name_in(one.origin[-1])) for one in notebooks)
    accounts = [account_in(one.origin) for one in notebooks]
    namesakes = Counter(name for name, _ in {one[:2] for one in accounts if one})
    ids: set[str] = set()
    for one, account in zip(notebooks, accounts, strict=True):
        top, *folders, file = one.origin
        folders = [top if _capitals(top) > 1 else "", *folders]
        own = [part for n, part in enumerate(folders, 1) if below[one.lab, one.origin[:n]] == 1]
        is_common = shared[one.lab, _name_in(file)] > 1
        parts = sorted([file, *reversed(own)], key=_capitals, reverse=True)
        parts.sort(key=lambda part: (not _name_in(part), is_common and part == file))
        name, origin = _numbered_name_in(parts[0]), parts[:1]
        if account:
            is_namesake = account.name and namesakes[account.name] > 1
            name = f"{account.name} ({account.number})" if is_namesake else account.name
            origin = [account.prefix]
        elif not name:
            origin = [*(part for part in folders if _capitals(part) > 1 or "@" in part), file]
        notebook = one._replace(name=_typed(one) or name, origin=tuple(origin))
        if notebook.id in ids and not account:
            notebook = notebook._replace(origin=one.origin[1:])
        ids.add(notebook.id)
        yield notebook


class NotebookOwners:
    """Finds a notebook's owner on a class list, by account, email address or run-together name."""

    def __init__(self, roster: Roster | None) -> None:
        self._roster = roster = roster or Roster([], [], {})
        self._rows: defaultdict[str, set[int]] = defaultdict(set)
        self._has_ids = headings.is_from_canvas(roster.header)
        for row in roster.names:
            cells = roster.rows[row]
            keys = [cell.casefold() for cell in cells if "@" in cell]
            for name in roster.spellings(row):  # run together, starting at each word in turn
                parts = [word for word in words(name) if word.isalpha()]
                keys += ["".join(parts[at:] + parts[:at]) for at in range(len(parts))]
            if self._has_ids:
                keys.append(f"canvas {cells[roster.header.index('ID')]}")
            # The number in Moodle's file names comes from its grading worksheet. It is not the "ID
            # number".
            if found := re.fullmatch(r"(?:Participant|Участник) ?(\d+)", cells[0]):
                keys.append(f"moodle {found[1]}")
            for key in keys:
                self._rows[key].add(row)

    def of(self, notebook: Notebook) -> tuple[str, int | None]:
        """The name to file it under, and its row if an account or an address settles that.

        A learning system knows who uploaded a file, so its account outranks a typed name.
        """
        name, typed, listed = notebook.name, _typed(notebook), self._roster.names
        rows = self._find(typed) if "@" in typed else set()
        if listed and (account := account_in(notebook.origin)):
            own = self._rows.get(f"{'canvas' if account.is_canvas else 'moodle'} {account.number}")
            if not own and not (account.is_canvas and self._has_ids):
                own = self._find(account.name)
            name = typed or account.name
            if own and not set(words(listed[min(own)])) <= set(words(name)):
                name = listed[min(own)]
            rows = (rows & own or own) if own else rows
        elif not typed:
            # The name is also tried without its number, so that "eligray 2" finds Eli Gray.
            parts = [name, _name_in(name), *(_ENDING.sub("", part) for part in notebook.origin)]
            rows = set().union(*(self._find(part) for part in parts if "@" in part))
            if len(fitting := {listed[row] for part in parts for row in self._find(part)}) == 1:
                [name] = fitting
        return (listed[min(rows)], min(rows)) if len(rows) == 1 else (name, None)

    def _find(self, name: str) -> set[int]:
        return self._rows.get(name.casefold() if "@" in name else "".join(words(name)), set())


def _typed(notebook: Notebook) -> str:
    """The name typed in the notebook, unless it is a placeholder such as "Your name"."""
    name = typed_name(notebook.cells)
    return "" if words(name) and all(map(headings.is_file_word, words(name))) else name


def _name_in(part: str) -> str:
    """What is left of a file's or a folder's name without such words as "final" and "copy"."""
    part = _ENDING.sub(" ", part)
    if address := _ADDRESS.search(part):
        return address[0]
    rest = _WORD.sub(lambda word: " " if headings.is_file_word(word[0]) else word[0], part)
    name = tidy(re.sub(r"[_()\[\]]|(?<!\w)[-.,]+|-(?!\w)", " ", rest).strip(" .,"))
    return name if re.search(r"[^\W\d]\w", name) else ""


def _numbered_name_in(part: str) -> str:
    """A name of one word keeps the number after it, since "Pupil 1" and "Pupil 2" are two learners.

    A number that starts a date, as in "Lu 15.01.2027", is left out.
    """
    name = _name_in(part)
    number = re.search(rf"{re.escape(name)}[ _-](\d{{1,3}})(?![^\W_]|[-._]\d)", part)
    return f"{name} {number[1]}" if number and name.isalpha() else name


def _capitals(part: str) -> int:
    """How many capitalised words its name has, up to two. A full name has two."""
    return min(2, sum(word[0].isupper() for word in _name_in(part).split()))
