"""Showing pictures in a notebook that is reopened after its kernel has gone.

Jupyter prefers a widget to any other form of the same output. If the widget is gone, it writes
"model not found" there and tries no other form. So an unseen output goes before each widget. It
holds a still copy, and a script that puts the copy in the place of Jupyter's words.
"""

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Box

from ttt.locale import say
from ttt.widgets.base import Widget
from ttt.widgets.snapshot import plain_copy, styled_copy

# Until Jupyter finds the widget, its output holds only words. If it is found late, Jupyter empties
# the output, and the copy goes too. The wait keeps the copy from flashing as a cell is run.
_STAND_IN = """{
  const copy = document.currentScript.previousElementSibling;
  const row = copy.closest(".jp-OutputArea-child");
  const fill = () => {
    const output = row.nextElementSibling?.querySelector(".jp-OutputArea-output.lm-Panel");
    if (output && !output.firstElementChild) output.innerHTML = copy.text;
  };
  row?.style.setProperty("display", "none");
  setTimeout(() => {
    if (!row?.parentNode) return;
    new MutationObserver(fill).observe(row.parentNode, { childList: true, subtree: true });
    fill();
  }, 500);
}"""


def keep_pictures() -> None:
    """Have a Jupyter kernel save pictures of our widgets, shown alone or inside a box."""
    shell: Any = get_ipython()
    if hasattr(shell, "kernel"):
        for kind in (Widget, Box):
            shell.display_formatter.ipython_display_formatter.for_type(kind, _send_stand_in)
        shell.display_formatter.formatters["text/html"].for_type(Box, plain)


def _send_stand_in(shown: object) -> None:
    if widgets := widgets_in(shown):
        display({"text/html": stand_in(widgets)}, raw=True)
    raise NotImplementedError  # This tells IPython to go on and show the widget as usual.


def widgets_in(shown: object) -> list[Widget]:
    """Our widgets, however deep in boxes they are."""
    if isinstance(shown, Box):
        return [one for child in shown.children for one in widgets_in(child)]
    return [shown] if isinstance(shown, Widget) else []


def plain(shown: object) -> str | None:
    """What a notebook that is not trusted shows in place of a box, if it has any of our widgets."""
    return "".join(plain_copy(one._drawing()) for one in widgets_in(shown)) or None


def stand_in(widgets: list[Widget]) -> str:
    """The HTML of the unseen output."""
    front_ends = {one._front_end for one in widgets}
    note = "" if front_ends == {"diagram"} else f"<p><i>{say('widget.only_a_picture')}</i></p>"
    copy = note + styled_copy("".join(one._drawing() for one in widgets), front_ends)
    return f'<script type="text/html">{copy}</script><script>{_STAND_IN}</script>'
