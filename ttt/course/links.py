"""Links between chapters, which lead to a page, a notebook or a place in a lesson."""

import re
from collections.abc import Callable

from ttt.course.fences import blocks

Relink = Callable[[str], str | None]

# Code comes first, so that something like `table[1](x)` is passed over.
_CODE_OR_LINK = re.compile(
    r"(`+).+?\1|(?<!!)\[(?P<text>[^\[\]]*)\]\((?P<target>[^()\s]+)(?: +\"[^\"]*\")?\)", re.DOTALL
)
_OUTSIDE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_CODE_DIRECTIVES = ("", "code", "code-block", "sourcecode", "raw", "math", "eval-rst")


def is_outside(target: str) -> bool:
    """Whether an address leads out of the book."""
    return bool(_OUTSIDE.match(target))


def replace_links(markdown: str, replace: Callable[[str, str], str]) -> str:
    """Markdown with `replace(text, target)` for each link within the book. Code is left alone."""

    def one(match: re.Match[str]) -> str:
        if not match["target"] or is_outside(match["target"]):
            return match[0]
        return replace(match["text"], match["target"])

    parts = []
    for block in blocks(markdown):
        if not block.fence:
            parts.append(_CODE_OR_LINK.sub(one, block.text))
        elif block.directive in _CODE_DIRECTIVES:
            parts.append(block.text)
        else:
            opening, newline, rest = block.text.partition("\n")
            inside, last, closing = rest.rpartition("\n")
            parts.append(opening + newline + replace_links(inside, replace) + last + closing)
    return "\n".join(parts)


def relinked(markdown: str, link: Relink) -> str:
    """Markdown in which `link` has replaced each address within the book.

    Where it gives `None`, only the link's text is left.
    """

    def replace(text: str, target: str) -> str:
        address = link(target)
        return text if address is None else f"[{text}]({address})"

    return replace_links(markdown, replace)


def chapter_name(target: str) -> str | None:
    """The chapter that an address such as "play.md#moves=E3" leads to, if it leads to one."""
    match = re.fullmatch(r"([\w-]+)\.(?:md|ipynb|html)(#.*)?", target)
    return match[1] if match else None


def page_address(target: str) -> str:
    """An address as the site has it: "rules.md" is "rules.html"."""
    return re.sub(r"\.(md|ipynb)(?=#|$)", ".html", target, count=1)
