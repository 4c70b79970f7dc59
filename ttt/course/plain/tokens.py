"""Making plain tokens."""

from collections.abc import Iterable

from markdown_it.token import Token


def text(words: str) -> Token:
    return Token("text", "", 0, content=words)


def html_inline(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def html_block(html: str) -> Token:
    return Token("html_block", "", 0, content=f"{html}\n", block=True)


def code_block(code: str, language: str) -> Token:
    content = code.strip("\n") + "\n"
    return Token("fence", "code", 0, info=language, content=content, markup="```", block=True)


def inline(words: Iterable[Token]) -> Token:
    return Token("inline", "", 0, children=list(words), block=True)


def between(opening: str, inside: Iterable[Token], closing: str) -> list[Token]:
    """Blocks between two pieces of HTML."""
    return [html_block(opening), *inside, html_block(closing)]


def link(address: str, words: Iterable[Token]) -> list[Token]:
    return [
        Token("link_open", "a", 1, attrs={"href": address}),
        *words,
        Token("link_close", "a", -1),
    ]


def paragraph(words: Iterable[Token]) -> list[Token]:
    return _pair("paragraph", "p", [inline(words)], block=True)


def bold_paragraph(words: Iterable[Token]) -> list[Token]:
    return paragraph(_pair("strong", "strong", words, markup="**"))


def quotation(inside: Iterable[Token]) -> list[Token]:
    return _pair("blockquote", "blockquote", inside, block=True)


def _pair(
    kind: str, tag: str, inside: Iterable[Token], *, markup: str = "", block: bool = False
) -> list[Token]:
    opening = Token(f"{kind}_open", tag, 1, markup=markup, block=block)
    return [opening, *inside, opening.copy(type=f"{kind}_close", nesting=-1)]
