"""What a handed-in notebook holds. Nothing here runs its code."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from ttt.errors import InputError
from ttt.locale import say
from ttt.text import one_line

MAX_CODE_SIZE = 200_000
MAX_CELLS = 500
MAX_NAME_LENGTH = 80

_NOTEBOOK = re.compile(r'\s*+\{(?:\s*+"cells"\s*+:|.*?"nbformat"\s*+:)', re.DOTALL)
_NAME = re.compile(r"^NAME[ \t\xa0]*+=([^#\n]*)", re.MULTILINE)
# A name is in quotes, or is bare words if the quotes were forgotten. A call or a variable is not.
_LITERAL = re.compile(r"""["'«“”][^{]*|(?!None)[^\W_a-z][\w\s'’-]*""")


class Notebook(NamedTuple):
    """A handed-in notebook."""

    place: str
    name: str
    """The learner's name, or "" if none was found."""
    time: int
    lab: str
    """The lab that most of its functions belong to, or nothing."""
    cells: tuple[str, ...]
    """The code of each code cell."""
    texts: tuple[str, ...] = ()
    """The text of each of the other cells."""
    origin: tuple[str, ...] = ()
    """The parts of its path that tell it from another learner's copy."""

    @property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([self.origin, self.cells]).encode()).hexdigest()


def read_notebook(text: str, place: str, time: int) -> Notebook | None:
    """The notebook, with the name typed in it, or `None` if the text is something else."""
    if not _NOTEBOOK.match(text):
        return None
    code, texts = cells_in(text)
    return Notebook(place, typed_name(code), time, _lab_of(code), code, texts)


def cells_in(text: str) -> list[tuple[str, ...]]:
    """A notebook's code cells, and its others."""
    try:
        cells = json.loads(text)["cells"]
        code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] != "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(say("lab_grade.damaged")) from None
    if len(code) > MAX_CELLS or sum(map(len, code)) > MAX_CODE_SIZE:
        raise InputError(say("lab_grade.too_long", cells=MAX_CELLS, size=MAX_CODE_SIZE))
    # JSON can hold half of a surrogate pair, which no file or kernel can take.
    return [tuple(one.encode(errors="replace").decode() for one in some) for some in (code, texts)]


def typed_name(cells: Sequence[str]) -> str:
    values = (value.strip() for value in reversed(_NAME.findall("\n".join(cells))))
    return next(filter(None, map(tidy, filter(_LITERAL.fullmatch, values))), "")


def tidy(name: str) -> str:
    return one_line(name).strip(" \"'«»“”")[:MAX_NAME_LENGTH]


def _lab_of(cells: Sequence[str]) -> str:
    from ttt.labs.tasks import LABS  # here, so that marking codes need not load the tasks

    defined = set(re.findall(r"^(?:def +)?(\w+) *[(=]", "\n".join(cells), re.MULTILINE))
    counts = {lab: len(defined & {task.name for task in tasks}) for lab, tasks in LABS.items()}
    best, *tied = (lab for lab in counts if counts[lab] == max(counts.values()))
    return "" if tied else best
