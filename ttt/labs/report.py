"""What a check, a hint or a solution shows: as text in a terminal, and drawn in a notebook."""

import re
from dataclasses import dataclass
from html import escape

from ttt.drawing import standalone_svg
from ttt.labs.task import Picture

# Styles are inline, since a notebook's output has no style sheet. They suit light and dark alike.
_CARD = (
    "display:flex;flex-wrap:wrap;gap:.6em 1.2em;align-items:flex-start;box-sizing:border-box;"
    "max-width:48rem;margin:.3em 0;padding:.6em .8em;border-left:4px solid {colour};"
    "border-radius:6px;background:{colour}18;line-height:1.45;overflow-wrap:anywhere"
)
_CODE = "padding:0;background:none;color:inherit;white-space:pre-wrap"
_GREEN, _RED, _GREY = "#2e9e57", "#d9435f", "#8490a3"


@dataclass(frozen=True, repr=False)
class Note:
    """A few sentences, with `code` between backticks, and perhaps a listing under them."""

    lines: tuple[str, ...]
    listing: str = ""

    def __repr__(self) -> str:
        return "\n".join([*self.lines, self.listing]).rstrip()

    def _repr_html_(self) -> str:
        return _card(self.lines, self.listing, _GREY)


@dataclass(frozen=True, repr=False, kw_only=True)
class Report:
    """How a function did. If it failed, `lines` and `picture` tell of the simplest failure."""

    task: str
    passed: bool
    lines: tuple[str, ...]
    picture: Picture | None = None
    reason: str = ""
    """The sentences of `lines` that say why the function failed."""
    printed: str = ""
    """What the function printed in the call that failed."""
    attempted: bool = True
    """False for a function that is still the notebook's stub."""
    stopped: bool = False
    """True for a function that went past a limit of time or memory."""

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return repr(Note(self.lines, self.printed))

    def _repr_html_(self) -> str:
        colour = _GREEN if self.passed else _RED if self.attempted else _GREY
        return _card(self.lines, self.printed, colour, self.picture)


def _card(lines: tuple[str, ...], listing: str, colour: str, picture: Picture | None = None) -> str:
    first, *rest = map(_with_code, lines)
    words = "".join(f'<p style="margin:.25em 0">{x}</p>' for x in [f"<b>{first}</b>", *rest])
    if listing:
        words += f'<pre style="margin:.5em 0;border:0;{_CODE}">{escape(listing)}</pre>'
    drawing = standalone_svg(*picture) if picture else ""
    drawing = drawing.replace("<svg ", '<svg style="max-width:100%;height:auto" ', 1)
    return (
        f'<div class="mathjax_ignore tex2jax_ignore" style="{_CARD.format(colour=colour)}">'
        f'<div style="flex:1 1 16em;min-width:0">{words}</div>{drawing}</div>'
    )


def _with_code(line: str) -> str:
    return re.sub("`([^`]+)`", rf'<code translate="no" style="{_CODE}">\1</code>', escape(line))
