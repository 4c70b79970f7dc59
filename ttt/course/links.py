"""The addresses in a chapter's links, which lead to a page, a notebook or a place in a lesson."""

import re

_OUTSIDE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


def is_outside(target: str) -> bool:
    """Whether an address leads out of the book."""
    return bool(_OUTSIDE.match(target))


def chapter_name(target: str) -> str | None:
    """The chapter that an address such as "play.md#moves=E3" leads to, if it leads to one."""
    match = re.fullmatch(r"(?:\./)?([\w-]+)\.(?:md|ipynb|html)(#.*)?", target)
    return match[1] if match else None


def page_address(target: str) -> str:
    """An address as the site has it: "rules.md" is "rules.html"."""
    return re.sub(r"\.(md|ipynb)(?=#|$)", ".html", target, count=1)
