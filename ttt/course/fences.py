"""Finding the fenced blocks of MyST text: code, code cells and other directives."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

_OPENING = re.compile(r"( *)(`{3,}(?!.*```)|~{3,}|:{3,}) *(?:\{([\w:-]+)\})? *(.*)")
_YAML_BLOCK = re.compile(r"\A---+ *\n(.*?)^---+ *$\n?", re.DOTALL | re.MULTILINE)
_OPTION_LINES = re.compile(r"(?: *:[\w-]+:.*(?:\n|\Z))*")


class Block(NamedTuple):
    """Lines of a text, the first of which is number `line`. Only a fenced block has a `fence`.

    ```` ```{figure} board.png ```` has the directive "figure" and the argument "board.png".
    """

    text: str
    line: int
    fence: str = ""
    indent: str = ""
    directive: str = ""
    argument: str = ""
    body: str = ""
    closed: bool = True


def blocks(text: str, first_line: int = 1) -> Iterator[Block]:
    """The outermost fenced blocks and the text between them. Joined by newlines they are `text`."""
    lines = text.split("\n")
    start = at = 0
    while at < len(lines):
        opening = _OPENING.fullmatch(lines[at])
        if not opening:
            at += 1
            continue
        if at > start:
            yield Block("\n".join(lines[start:at]), first_line + start)
        indent, fence, directive, argument = opening.groups("")
        closing = re.compile(rf" {{0,{len(indent) + 3}}}{fence}+\s*")
        end = next(
            (n for n in range(at + 1, len(lines)) if closing.fullmatch(lines[n])), len(lines)
        )
        yield Block(
            text="\n".join(lines[at : end + 1]),
            line=first_line + at,
            fence=fence,
            indent=indent,
            directive=directive,
            argument=argument.strip(),
            body="\n".join(line.removeprefix(indent) for line in lines[at + 1 : end]),
            closed=end < len(lines),
        )
        start = at = end + 1
    if start < len(lines):
        yield Block("\n".join(lines[start:]), first_line + start)


def split_yaml(text: str) -> tuple[str, str]:
    """The YAML between `---` lines at the top of a text, if there is any, and the rest."""
    block = _YAML_BLOCK.match(text)
    return (block[1], text[block.end() :]) if block else ("", text)


def split_options(body: str) -> tuple[str, str]:
    """A directive's options as YAML, from a `---` block or from `:name:` lines, and the rest."""
    if _YAML_BLOCK.match(body):
        return split_yaml(body)
    lines = _OPTION_LINES.match(body)
    end = lines.end() if lines else 0
    return re.sub(r"(?m)^ *:", "", body[:end]), body[end:]


def text_options(options: str) -> dict[str, Any]:
    """Options whose values are plain text, which may hold a colon though YAML forbids it."""
    try:
        found = yaml.load(options, yaml.BaseLoader)
    except yaml.YAMLError:
        found = None
    return found if isinstance(found, dict) else dict(re.findall(r"(?m)^([\w-]+): *(.*)", options))
