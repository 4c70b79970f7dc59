"""A formula's TeX, made ready for latex2mathml, which guesses at slips instead of refusing them."""

import re

from ttt.errors import InputError
from ttt.locale import say

_PERCENT = re.compile(r"(?<=\d)(?:%| %(?! *[^\W\d]))")
_COMMENT_OR_LABEL = re.compile(r"(?<!\\)%.*|\\label\{[^{}]*\}")
# Any other command is matched too, so that the brace in `\{` is passed over.
_GROUPING = re.compile(r"\\(begin|end)\{([^{}]*)\}|\\.|([{}])")
# The library would run the rows of these together. It draws their stand-ins properly.
_STAND_INS = {
    **dict.fromkeys(("aligned", "eqnarray", "flalign"), "align*"),
    **dict.fromkeys(("gather", "gathered", "multline"), "matrix"),
}
_ENVIRONMENT = re.compile(rf"\\(begin|end)\{{({'|'.join(_STAND_INS)})\*?\}}")


def on_one_line(tex: str) -> str:
    """The formula without its comments. The `%` of `50%` or `50 % + 3` starts no comment.

    An empty line starts a new row, as it does in Sphinx.
    """
    rows = re.split(r"\n\s*\n", _PERCENT.sub(r"\\%", tex.strip()))
    return r" \\ ".join(" ".join(_COMMENT_OR_LABEL.sub("", row).split()) for row in rows)


def prepared(tex: str) -> str:
    """The formula as the library should get it. A group that is left open is an error."""
    line = on_one_line(tex)
    open_groups = []
    for command, environment, brace in _GROUPING.findall(line):
        if command == "begin" or brace == "{":
            open_groups.append(environment)
        elif (command or brace) and (not open_groups or open_groups.pop() != environment):
            raise unreadable(tex)
    if open_groups:
        raise unreadable(tex)
    return _ENVIRONMENT.sub(lambda found: rf"\{found[1]}{{{_STAND_INS[found[2]]}}}", line)


def in_rows(tex: str) -> str:
    """A formula that has `\\\\` or `&` outside any environment, put into one that suits it."""
    environment = "align*" if "&" in tex else "matrix"
    return rf"\begin{{{environment}}}{tex}\end{{{environment}}}"


def unreadable(tex: str) -> InputError:
    return InputError(say("formula.unreadable", tex=" ".join(tex.split())[:60]))
