"""A chapter as HTML, without Sphinx. The site takes its cells' HTML from here too."""

import re
from collections.abc import Callable, Iterable
from html import escape

from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ttt.course.chapters import Chapter
from ttt.course.links import Relink, page_address, relinked
from ttt.course.running import Output, Step, displayed, run
from ttt.locale import say, using_language

_WIDGET = "application/vnd.jupyter.widget-view+json"
_MARKDOWN = MarkdownIt("commonmark").enable("table")

Draw = Callable[[Output], str]


def output_html(output: Output) -> str:
    """The richest form of an output that works without a kernel."""
    data = output.data
    if picture := data.get("text/html") or data.get("image/svg+xml"):
        return str(picture)
    if "text/markdown" in data:
        return str(_MARKDOWN.render(data["text/markdown"]))
    if _WIDGET in data:
        return _stock_widget(output.value)
    return f'<pre class="printed">{escape(data.get("text/plain", "").rstrip())}</pre>'


def cell_html(chapter: Chapter, step: Step, draw: Draw = output_html) -> str:
    """What the book shows for a code cell: its outputs, after its code if the chapter shows it."""
    with using_language(chapter.language):
        parts = [f'<div class="shown">{html}</div>' for html in map(draw, step.outputs) if html]
    if chapter.shows_code:
        parts.insert(0, highlight(step.cell.source, PythonLexer(), HtmlFormatter()))
    return "\n".join(parts)


def fragment(
    chapter: Chapter, *, link: Relink = page_address, draw: Draw = output_html, demote: int = 0
) -> str:
    """A whole chapter as HTML for the inside of a page.

    `link` gives the address for each link to another file, or `None` to leave only its text.
    `draw` gives the HTML of each output, or "" to leave it out. `demote=1` makes h1 into h2.
    """
    return "\n".join(
        cell_html(chapter, step, draw)
        if step.cell.is_code
        else _prose_html(relinked(step.cell.source, link), demote)
        for step in run(chapter)
    )


def _prose_html(markdown: str, demote: int) -> str:
    html = _MARKDOWN.render(markdown)
    return re.sub(r"<(/?)h([1-6])>", lambda tag: f"<{tag[1]}h{min(6, int(tag[2]) + demote)}>", html)


def _stock_widget(widget: object) -> str:
    """Sliders and buttons need a kernel, so only the boards among them are shown, with a note."""
    boards = "".join(_boards_in(widget))
    return f'{boards}<p class="needs-notebook">{escape(say("book.needs_notebook"))}</p>'


def _boards_in(widget: object) -> Iterable[str]:
    for child in getattr(widget, "children", ()):
        html = displayed(child).data.get("text/html")
        yield from [html] if html else _boards_in(child)
