"""Plain tokens as HTML or as Markdown."""

from collections.abc import Sequence
from contextlib import suppress
from types import SimpleNamespace

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdformat.renderer import MDRenderer, RenderContext, RenderTreeNode
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

_ALIGNMENTS = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}


def to_html(tokens: Sequence[Token]) -> str:
    html = MarkdownIt("commonmark", {"highlight": _coloured})
    return str(html.renderer.render(tokens, html.options, {}))


def to_markdown(tokens: Sequence[Token]) -> str:
    """In the Markdown of Jupyter, which also has tables, `$formulas$` and `~~struck~~` text."""
    jupyter = SimpleNamespace(
        RENDERERS={"table": _table, "s": _struck}, POSTPROCESSORS={"text": _escaped}
    )
    options = {"mdformat": {"number": True}, "parser_extension": [jupyter]}
    return MDRenderer().render(tokens, options, {}, finalize=False)


def _coloured(code: str, language: str, _: str) -> str:
    """Nothing for a language that Pygments does not know, and markdown-it then shows plain code."""
    with suppress(ClassNotFound):
        spans = highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
        return f'<pre class="highlight"><code>{spans}</code></pre>'
    return ""


def _table(table: RenderTreeNode, context: RenderContext) -> str:
    head, *body = [row.children for section in table.children for row in section.children]
    rule = [_ALIGNMENTS.get(str(cell.attrs.get("style")), "---") for cell in head]
    texts = [[_inside(cell, context).replace("|", r"\|") for cell in row] for row in (head, *body)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (texts[0], rule, *texts[1:]))


def _struck(node: RenderTreeNode, context: RenderContext) -> str:
    return f"~~{_inside(node, context)}~~"


def _inside(node: RenderTreeNode, context: RenderContext) -> str:
    return "".join(child.render(context) for child in node.children)


def _escaped(text: str, *_: object) -> str:
    """Jupyter looks for formulas both before and after Markdown, so a dollar needs two guards."""
    return text.replace("$", r"<span>\$</span>").replace("~", r"\~")
