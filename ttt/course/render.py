"""A chapter as HTML, without Sphinx. The site takes its cells' HTML from here too."""

import base64
import re
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ttt.course import lab_page
from ttt.course.cells import Visibility
from ttt.course.chapters import Chapter
from ttt.course.directives import fold_tags
from ttt.course.links import page_address
from ttt.course.plain import plain_cells, to_html
from ttt.course.plain.tokens import html_inline
from ttt.course.running import CellRun, Output, run
from ttt.errors import InputError
from ttt.formulas import mathml, with_formulas
from ttt.locale import say, using_language
from ttt.widgets.base import Widget

_WIDGET = "application/vnd.jupyter.widget-view+json"
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")

Draw = Callable[[Output], str]


def output_html(output: Output) -> str:
    """The richest form of an output that works without a kernel."""
    if isinstance(output.value, Widget):
        return output.value.html()
    data = output.data
    if picture := data.get("text/html") or data.get("image/svg+xml"):
        return str(picture)
    if kind := next((kind for kind in _PICTURES if kind in data), None):
        return _image(output, kind)
    if "text/markdown" in data:
        return _markdown_html(data["text/markdown"])
    if _WIDGET in data:
        return _stock_widget(output.value)
    if "text/latex" in data:
        return with_formulas(data["text/latex"])
    text = _TERMINAL_COLOUR.sub("", data.get("text/plain", "")).rstrip()
    return f'<pre class="printed">{escape(text)}</pre>' if text else ""


def cell_html(chapter: Chapter, step: CellRun, draw: Draw = output_html) -> str:
    """What the book shows for a code cell: its code and its outputs, as far as its tags allow."""
    cell = step.cell
    code_shown = cell.visibility("input")
    if code_shown == "show" and not chapter.shows_code:
        code_shown = "remove"
    code = "" if code_shown == "remove" else highlight(cell.source, PythonLexer(), HtmlFormatter())
    with using_language(chapter.language):
        if (own := lab_page.own_html(chapter, cell, code)) is not None:
            return own
        box = (
            '<div class="shown same-board">' if "same-board" in cell.tags else '<div class="shown">'
        )
        drawn = [f"{box}{html}</div>" for html in map(draw, step.published) if html]
        both = (
            _as_asked(code, code_shown, "book.show_code"),
            _as_asked("\n".join(drawn), cell.visibility("output"), "book.show_result"),
        )
        return _as_asked("\n".join(filter(None, both)), cell.visibility("cell"), "book.show_more")


def fragment(chapter: Chapter) -> str:
    """A whole chapter as HTML for the inside of a page that stands beside the site's."""

    def link_tags(target: str) -> tuple[str, str]:
        return f'<a href="{escape(page_address(target))}">', "</a>"

    return "\n".join(
        part if isinstance(part, str) else cell_html(chapter, part)
        for part in parts(chapter, link_tags)
    )


def parts(
    chapter: Chapter,
    link_tags: Callable[[str], tuple[str, str]],
    heading_name: Callable[[str], str] = str,
) -> list[str | CellRun]:
    """A chapter in order: its prose as HTML, and each code cell with what it showed.

    `link_tags` gives the HTML before and after the words of a link within the book, from its
    address. `heading_name` gives what to write in place of a tag's name, such as "h2".
    """

    def link(target: str, words: list[Token]) -> list[Token]:
        opening, closing = map(html_inline, link_tags(target))
        return [opening, *words, closing]

    def renamed(token: Token) -> Token:
        is_heading = token.type in ("heading_open", "heading_close")
        return token.copy(tag=heading_name(token.tag)) if is_heading else token

    runs = {step.cell: step for step in run(chapter)}
    return [
        runs[cell] if cell.is_code else to_html(list(map(renamed, tokens)))
        for cell, tokens in plain_cells(chapter, link=link, for_page=True)
    ]


def _as_asked(html: str, visibility: Visibility, label: str) -> str:
    if not html or visibility == "remove":
        return ""
    opening, closing = fold_tags(escape(say(label)))
    return f"{opening}\n{html}\n{closing}" if visibility == "hide" else html


def _markdown_html(markdown: str) -> str:
    """Markdown that a cell displays. It is Jupyter's, with tables and formulas, and not MyST."""

    def draw(tex: str, how: dict[str, Any]) -> str:
        try:
            return mathml(tex, display=how["display_mode"])
        except InputError:
            return escape(f"${tex}$")

    parser = MarkdownIt("commonmark").enable("table")
    parser.use(dollarmath_plugin, renderer=draw, allow_digits=False)
    return str(parser.render(markdown))


def _image(output: Output, kind: str) -> str:
    content = output.data[kind]
    encoded = base64.b64encode(content).decode() if isinstance(content, bytes) else content.strip()
    alt = getattr(output.value, "alt", None) or say("book.figure")
    width = getattr(output.value, "width", None)
    size = f' width="{width}"' if isinstance(width, int) else ""
    return f'<img src="data:{kind};base64,{escape(encoded)}" alt="{escape(str(alt))}"{size}>'


def _stock_widget(widget: object) -> str:
    """Sliders and buttons need a kernel, so only the boards among them are shown, with a note."""
    boards = "".join(_boards_in(widget))
    return f'{boards}<p class="needs-notebook">{escape(say("book.needs_notebook"))}</p>'


def _boards_in(widget: object) -> Iterable[str]:
    for child in getattr(widget, "children", ()):
        yield from [child.html()] if isinstance(child, Widget) else _boards_in(child)
