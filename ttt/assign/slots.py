"""Slots: the places in a piece of HTML that wait for what depends on the choice of exercises.

Lessons and sheets are put together from pieces, by `ttt assign` and by the desk, which has no
Python. frontend/src/desk/slots.js fills slots in the same way.
"""

import re

from markupsafe import Markup

_SLOT = re.compile(r"<!--slot:(\w+)-->")


def slot(name: str) -> Markup:
    """A slot is written as a comment. Escaped text has no "<", so it is never taken for one."""
    return Markup(f"<!--slot:{name}-->")


def filled(piece: str, **values: str) -> str:
    """The piece with HTML in each of its slots. An author's comment that looks like one stays."""
    return _SLOT.sub(lambda found: values.get(found[1], found[0]), piece)
