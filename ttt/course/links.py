"""Links between chapters, which lead to a page, a notebook or a place in a lesson."""

import re
from collections.abc import Callable

Relink = Callable[[str], str | None]

# Code comes first, so that something like `table[1](x)` is passed over.
_CODE_OR_LINK = re.compile(r"(`+).+?\1|\[(?P<text>[^\[\]]+)\]\((?P<target>[^()\s]+)\)", re.DOTALL)
_OUTSIDE = re.compile(r"[a-z][a-z0-9+.-]*:", re.IGNORECASE)


def relinked(markdown: str, link: Relink) -> str:
    """Markdown in which `link` has replaced each address within the book.

    Where it gives `None`, only the link's text is left.
    """

    def replace(match: re.Match[str]) -> str:
        if not match["target"] or _OUTSIDE.match(match["target"]):
            return match[0]
        address = link(match["target"])
        return match["text"] if address is None else f"[{match['text']}]({address})"

    return _CODE_OR_LINK.sub(replace, markdown)


def chapter_name(target: str) -> str | None:
    """The chapter that an address such as "play.md#moves=E3" leads to, if it leads to one."""
    match = re.fullmatch(r"([\w-]+)\.(?:md|html)(#.*)?", target)
    return match[1] if match else None


def page_address(target: str) -> str:
    """An address as the site has it: "rules.md" is "rules.html"."""
    return re.sub(r"\.md(?=#|$)", ".html", target, count=1)
