"""Recognising files that lie among the hand-ins but are not hand-ins.

Some of the files that ttt writes hold codes, perhaps another class's, and these must not be marked.
"""

import re
from collections.abc import Callable, Container
from contextlib import suppress

from ttt import files
from ttt.assign.labs import LAB_NAMES
from ttt.assign.stored.assignment import FILE_NAME
from ttt.errors import InputError
from ttt.grade.inbox.notebook import cells_in, typed_name

_START = 5_000
_STORED = re.compile(
    r'\s*\{\s*(?:"format"\s*:\s*"ttt-(?:class|desk)"|"version"\s*:\s*\d+\s*,\s*"id"\s*:\s*"\w{8}")'
)
_ANYWHERE = re.compile(
    r"(?:^|/)(?:(?:__MACOSX|\.ipynb_checkpoints|\.DS_Store|Thumbs\.db|desktop\.ini)(?:/|$)|\._)"
    r"|(?:^|/)(?:\.ttt-\w+|ttt-names|[^/]*\.class)\.json$"
)
_ASSIGNED = re.compile(r"assignment\.json|scorm\.zip|(lesson|(worksheet|key)(-\d)?)\.html")
_LAB = re.compile(rf"({'|'.join(LAB_NAMES)})(-solved)?\.ipynb")


def is_report(page: bytes) -> bool:
    """Whether it is a class report of any release."""
    return b'<meta name="ttt-results"' in page[:_START]


def is_own_text(text: str) -> bool:
    """Whether the text is a report, a class file, a desk's backup or an assignment."""
    return is_report(text[:_START].encode(errors="replace")) or bool(_STORED.match(text))


def is_own_name(path: str) -> bool:
    """Whether the name is that of one of ttt's files, or of litter such as `.DS_Store`."""
    return bool(_ANYWHERE.search(path))


def is_own_file(path: str, others: Container[str], read: Callable[[], bytes]) -> bool:
    """Whether ttt wrote the file, to judge by the other paths in its folder or archive."""
    name = path.rpartition("/")[2]
    folder = path.removesuffix(name)
    if folder + FILE_NAME in others and _LAB.fullmatch(name):
        with suppress(InputError):  # a learner's notebook may have been saved over it
            return not typed_name(cells_in(files.decode(read()))[0])
    return (
        (folder + FILE_NAME in others and bool(_ASSIGNED.fullmatch(name)))
        or (name.endswith(".html") and f"{folder}.ttt-feedback.json" in others)
        or (name.endswith(".csv") and f"{path.removesuffix('.csv')}.class.json" in others)
    )
