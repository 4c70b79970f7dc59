"""An author's TeX, tidied for Jupyter and for latex2mathml."""

import re
from collections.abc import Iterator

from ttt.errors import InputError
from ttt.locale import say

# These patterns match any escaped sign first, so that `\%` and `\{` are passed over.
_PERCENT = re.compile(r"(\\.)|%")
_COMMENT = re.compile(r"(\\.)|%.*")
_STRUCTURE = re.compile(r"\\(begin|end) *\{([^{}]*)\}|(\\\\|[{}&])|\\.")

_LABEL = re.compile(r"\\label\{[^{}]*\}")
_TAG = re.compile(r"\\tag\*?\{[^{}]*\}")
# The library would print these, which only adjust the layout.
_LAYOUT_HINT = re.compile(
    r"(?<=\\\\)\[[\d.-]+ *[a-z]{2}\]|\\no(?:number|tag)\b|(?<=aligned\})\[[tbc]\]"
    r"|(?:(?<=alignat\})|(?<=alignat\*\}))\{\d+\}"
)
# The library would run the rows of these together, or number them. It draws their stand-ins well.
_STAND_INS = {
    **dict.fromkeys(("align", "aligned", "alignat", "eqnarray", "flalign"), "align*"),
    **dict.fromkeys(("gather", "gathered", "multline"), "matrix"),
}


def on_one_line(tex: str) -> str:
    """The same formula as one line of standard TeX. A group that is left open is an error.

    As in Sphinx, `\\\\`, `&` and an empty line make rows without any environment. A `%` starts a
    comment only in a formula of several lines. In others it is surely meant as a percent sign.
    """
    text = re.sub(r"(?<!\\)\\ +\Z", "", tex).strip()  # a closing `\ ` would escape the dollar
    if "\n" not in text:
        text = _PERCENT.sub(lambda found: found[1] or r"\%", text)
    rows = (_COMMENT.sub(r"\1", row) for row in re.split(r"\n\s*\n", _LABEL.sub("", text)))
    line = r" \\ ".join(" ".join(row.split()) for row in rows)
    separators = set(_outer_separators(line))
    if not separators:
        return line
    environment = "aligned" if "&" in separators else "gathered"
    inside, tags = _TAG.sub("", line), "".join(_TAG.findall(line))
    return rf"\begin{{{environment}}}{inside}\end{{{environment}}}{tags}"


def for_library(tex: str) -> str:
    """The formula in the part of TeX that latex2mathml draws properly."""

    def stand_in(found: re.Match[str]) -> str:
        command, name, _ = found.groups()
        return rf"\{command}{{{_STAND_INS.get(name.rstrip('*'), name)}}}" if command else found[0]

    line = re.sub(r"\\not *=", r"\\neq ", _LAYOUT_HINT.sub("", on_one_line(tex)))
    return _STRUCTURE.sub(stand_in, line)


def unreadable(tex: str) -> InputError:
    return InputError(say("formula.unreadable", tex=" ".join(tex.split())[:60]))


def _outer_separators(line: str) -> Iterator[str]:
    """Each `\\\\` and `&` that is in no group.

    Groups are checked here, because the library would guess where a missing brace belongs.
    """
    open_groups = []
    for command, environment, sign in _STRUCTURE.findall(line):
        if command == "begin" or sign == "{":
            open_groups.append(environment)
        elif command == "end" or sign == "}":
            if not open_groups or open_groups.pop() != environment:
                raise unreadable(line)
        elif sign and not open_groups:
            yield sign
    if open_groups:
        raise unreadable(line)
