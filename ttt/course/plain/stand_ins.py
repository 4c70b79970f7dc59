"""What stands in for each directive where there is no Sphinx to run it."""

import re
from html import escape
from itertools import groupby
from typing import TYPE_CHECKING

from markdown_it.token import Token

from ttt.course import directives
from ttt.course.chapters import chapters
from ttt.course.plain import files, tokens
from ttt.course.plain.writing import to_html
from ttt.course.syntax import Directive
from ttt.errors import InputError
from ttt.locale import language, say

if TYPE_CHECKING:
    from ttt.course.plain.expanding import Expander

_TITLED = (
    "card",
    "grid-item-card",
    "margin",
    "rubric",
    "sidebar",
    "tab-item",
    "topic",
    "table",
    "csv-table",
    "list-table",
)


def stand_in(directive: Directive, expander: "Expander") -> list[Token]:
    """Plain tokens for a directive. One that is not known here leaves what it holds."""
    name, argument, options, body, *_ = directive
    match name:
        case "code" | "code-block" | "sourcecode" | "eval-rst":
            return [tokens.code_block(body, argument)]
        case "include" if not {"literal", "code"} & options.keys():
            return expander.blocks(files.included(expander.chapter, directive))
        case "include" | "literalinclude":
            code = files.included(expander.chapter, directive)
            return [tokens.code_block(code, options.get("language") or options.get("code", ""))]
        case "math":
            label = options.get("label") or options.get("name", "")
            return [tokens.html_block(expander.formulas.displayed(f"{argument}\n{body}", label))]
        case "raw":
            return [tokens.html_block(body)] if argument == "html" else []
        case "image":
            return [tokens.html_block(f"<p>{_image(directive, expander)}</p>")]
        case "figure":
            opening = f"<figure>\n{_image(directive, expander)}\n<figcaption>"
            return tokens.between(opening, expander.blocks(body), "</figcaption>\n</figure>")
    return _structure(directive, expander)


def _structure(directive: Directive, expander: "Expander") -> list[Token]:
    """A directive that arranges a page, where the ones above show code, a formula or a picture."""
    match directive.name:
        case "code-cell":
            raise InputError(say("book.nested_cell"))
        case "take-turns":
            return [tokens.html_block(directives.take_turns_html())] if expander.for_page else []
        case "only" if not _is_for_html(directive.argument):
            return []
        case "course-map":
            return expander.blocks(_chapter_list())
    return _box(directive, expander)


def _box(directive: Directive, expander: "Expander") -> list[Token]:
    """A directive that has a title and some text: a fold, an admonition, a card or a tab."""
    name, title, options, body, *_ = directive
    classes = options.get("class", "").split()
    if name in directives.ADMONITIONS:  # its first line is a part of its text
        title, body = say(directives.ADMONITIONS[name]), f"{title}\n{body}"
    if name in directives.FOLDS or directives.asks_for_fold([name, *classes]):
        kind = directives.FOLDS.get(name, directives.FoldKind())
        summary = _html(expander.words(title or say(kind.title_key)))
        is_open = directives.starts_open([*options, *classes])
        opening, closing = directives.fold_tags(summary, kind.classes, is_open=is_open)
        return tokens.between(opening, expander.blocks(body), closing)
    is_admonition = name in (*directives.ADMONITIONS, "admonition")
    if not (title and (is_admonition or name in _TITLED)):
        return expander.blocks(body)
    heading, inside = expander.words(title), expander.blocks(body)
    if is_admonition and expander.for_page:
        kinds = escape(" ".join(dict.fromkeys(["admonition", name, *classes])))
        opening = f'<div class="{kinds}">\n<p class="admonition-title">{_html(heading)}</p>'
        return tokens.between(opening, inside, "</div>")
    titled = [*tokens.bold_paragraph(heading), *inside]
    return tokens.quotation(titled) if is_admonition else titled


def _is_for_html(condition: str) -> bool:
    """Whether a simple condition of `{only}`, such as "html or latex" or "not latex", holds."""
    words = re.findall(r"\w+", condition)
    return ("html" in words) != ("not" in words)


def _html(words: list[Token]) -> str:
    return to_html([tokens.inline(words)])


def _image(directive: Directive, expander: "Expander") -> str:
    options = directive.options
    sizes = {n: options[n].removesuffix("px") for n in ("width", "height") if n in options}
    source = files.embedded(expander.chapter, directive.argument)
    attributes = {"src": source, "alt": options.get("alt", ""), **sizes}
    return "<img" + "".join(f' {n}="{escape(value)}"' for n, value in attributes.items()) + ">"


def _chapter_list() -> str:
    """The course's map as Markdown: a line of links for each part."""
    parts = groupby(chapters(language())[1:], key=lambda chapter: chapter.part)
    return "\n".join(
        "- "
        + (f"**{part}:** " if part else "")
        + " · ".join(f"[]({one.name}.md)" for one in members)
        for part, members in parts
    )
