"""MyST's directives and roles as plain Markdown and HTML, for notebooks and one-file lessons."""

import base64
import mimetypes
import re
import textwrap
from dataclasses import dataclass
from html import escape, unescape
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from ttt.course.cells import SIZE_LIMIT
from ttt.course.chapters import SUFFIXES, Chapter, chapters
from ttt.course.fences import Block, blocks, split_options, split_yaml, text_options
from ttt.course.links import is_outside, replace_links
from ttt.errors import InputError
from ttt.files import read_bytes, read_text
from ttt.home import HOME
from ttt.locale import language, say

PICTURE_LIMIT = 10_000_000
NESTING_LIMIT = 20
ADMONITIONS = {
    "attention": "book.admonition_attention",
    "caution": "book.admonition_caution",
    "danger": "book.admonition_danger",
    "error": "book.admonition_error",
    "hint": "book.admonition_hint",
    "important": "book.admonition_important",
    "note": "book.admonition_note",
    "seealso": "book.admonition_seealso",
    "tip": "book.admonition_tip",
    "warning": "book.admonition_warning",
}
# For each directive, its class and the key of its title if it is given none.
SEARCHABLE_FOLDS = {
    "after-move": ("after-move", "book.after_move"),
    "fine-print": ("fold", "book.show_more"),
}
_TITLED = ("card", "grid-item-card", "margin", "rubric", "sidebar", "tab-item", "table", "topic")

_LABEL_OR_COMMENT = re.compile(r"^(\([\w:.-]+\)= *|%.*)$\n?", re.MULTILINE)
# Code is matched too, so that what it holds is passed over.
_INLINE = re.compile(
    r"(?:\{(?P<role>[\w:-]+)\})?(?P<ticks>`+)(?P<content>.+?)(?P=ticks)"
    r"|(?P<before>!\[[^\]]*\]\(|<img\b[^>]*?\bsrc=[\"'])(?P<picture><[^>]+>|[^\s\"')]+)",
    re.DOTALL,
)
_INLINE_MARKDOWN = MarkdownIt("commonmark")


def plain_markdown(markdown: str, chapter: Chapter, *, styled: bool) -> str:
    """A chapter's prose without MyST, and with its pictures inside it.

    `styled` is for a page that has the book's style sheet. Otherwise a box becomes a quotation.
    """
    return _Converter(chapter.path, styled).convert(markdown)


def fold(summary: str, inside: str, *, classes: str = "fold", is_open: bool = False) -> str:
    """HTML for something that opens on a click. Markdown may stand inside it."""
    opening = f'<details class="{classes}"{" open" * is_open}>\n<summary>{summary}</summary>'
    return f"{opening}\n\n{inside}\n\n</details>"


def turns_mark() -> str:
    """HTML that a page's script makes into the buttons of the subsections after it."""
    label, onward = escape(say("book.turns")), escape(say("book.next_turn"))
    return f'<div class="take-turns" role="group" aria-label="{label}" data-next="{onward}"></div>'


@dataclass
class _Converter:
    path: Path
    styled: bool
    depth: int = 0

    def convert(self, markdown: str) -> str:
        if self.depth > NESTING_LIMIT:
            raise InputError(say("book.too_deep", path=str(self.path), limit=NESTING_LIMIT))
        return "\n".join(map(self._block, blocks(markdown))).strip("\n")

    def _block(self, block: Block) -> str:
        if block.directive:
            return textwrap.indent(f"\n{self._directive(block)}\n", block.indent)
        if block.fence:
            return block.text
        text = _INLINE.sub(self._inline, _LABEL_OR_COMMENT.sub("", block.text))
        return replace_links(text, lambda text, to: f"[{text or self._title_of(to)}]({to})")

    def _directive(self, block: Block) -> str:
        written, body = split_options(block.body)
        options = {name: str(value) for name, value in text_options(written).items()}
        name, argument = block.directive, block.argument
        if name in ("include", "literalinclude"):
            body = read_text(self._file(argument), SIZE_LIMIT)
        match name:
            case "code" | "code-block" | "sourcecode" | "literalinclude" | "eval-rst":
                fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
                syntax = options.get("language", "" if name == "literalinclude" else argument)
                return f"{fence}{syntax}\n{body.strip(chr(10))}\n{fence}"
            case "math":
                return f"$$\n{body.strip()}\n$$"
            case "raw":
                return body if argument == "html" else ""
            case "include":
                return self._inside(split_yaml(body)[1])
            case "image":
                return f"<p>{self._image(argument, options)}</p>"
            case "figure":
                picture = f"<figure>\n{self._image(argument, options)}"
                return (
                    f"{picture}\n<figcaption>\n\n{self._inside(body)}\n\n</figcaption>\n</figure>"
                )
        if name in (*SEARCHABLE_FOLDS, "take-turns", "course-map"):
            return self._own_directive(name, argument, body)
        return self._box(name, argument, options, body)

    def _own_directive(self, name: str, title: str, body: str) -> str:
        if name == "course-map":
            return self._chapter_list()
        if name == "take-turns":
            return turns_mark() if self.styled else ""
        look, default_title = SEARCHABLE_FOLDS[name]
        summary = self._inline_html(title or say(default_title))
        return fold(summary, self._inside(body), classes=f"{look} searchable")

    def _box(self, name: str, title: str, options: dict[str, str], body: str) -> str:
        classes = options.get("class", "").split()
        if name in ADMONITIONS:
            title, body = say(ADMONITIONS[name]), f"{title}\n{body}"
        inside = self._inside(body)
        heading = self._inline_html(title or say("book.show_more"))
        if name in ("dropdown", "toggle") or {"dropdown", "toggle"} & set(classes):
            is_open = bool({"open", "show"} & options.keys()) or "toggle-shown" in classes
            return fold(heading, inside, is_open=is_open)
        if name not in (*ADMONITIONS, "admonition"):
            return f"**{title}**\n\n{inside}" if title and name in _TITLED else inside
        if not self.styled:
            return textwrap.indent(f"**{self._inside(title)}**\n\n{inside}", "> ", lambda _: True)
        kinds = escape(" ".join(dict.fromkeys(["admonition", name, *classes])))
        opening = f'<div class="{kinds}">\n<p class="admonition-title">{heading}</p>'
        return f"{opening}\n\n{inside}\n\n</div>"

    def _chapter_list(self) -> str:
        parts = groupby(chapters(language())[1:], key=lambda chapter: chapter.part)
        return "\n".join(
            "- "
            + (f"**{part}:** " if part else "")
            + " · ".join(f"[{one.title}]({one.name}.md)" for one in members)
            for part, members in parts
        )

    def _inline_html(self, markdown: str) -> str:
        return str(_INLINE_MARKDOWN.renderInline(self._inside(markdown)))

    def _inside(self, markdown: str) -> str:
        return _Converter(self.path, self.styled, self.depth + 1).convert(markdown)

    def _inline(self, match: re.Match[str]) -> str:
        if match["picture"]:
            return match["before"] + self._embedded(unquote(unescape(match["picture"].strip("<>"))))
        if not match["role"]:
            return match[0]
        role, content = match["role"], match["content"]
        named = re.fullmatch(r"(.*?)\s*<([^<>]+)>", content, re.DOTALL)
        text, target = named.groups() if named else ("", content)
        if role == "doc":
            return f"[{text}]({target}.md)"
        if role in ("kbd", "sub", "sup"):
            return f"<{role}>{escape(content)}</{role}>"
        if role == "numref":
            return say("book.figure") if not text or re.search("%s|{number}", text) else text
        return f"${content}$" if role == "math" else text or target

    def _image(self, address: str, options: dict[str, str]) -> str:
        given = {name: options[name] for name in ("width", "height") if name in options}
        sizes = "".join(f' {name}="{escape(s.removesuffix("px"))}"' for name, s in given.items())
        alt = escape(options.get("alt", ""))
        return f'<img src="{escape(self._embedded(address))}" alt="{alt}"{sizes}>'

    def _embedded(self, address: str) -> str:
        if is_outside(address):
            return address
        path = self._file(address)
        content = base64.b64encode(read_bytes(path, PICTURE_LIMIT)).decode()
        return f"data:{mimetypes.guess_type(path)[0] or 'image/png'};base64,{content}"

    def _file(self, name: str) -> Path:
        path = HOME / name[1:] if name.startswith("/") else self.path.parent / name
        if not path.is_file():
            raise InputError(say("book.no_file", path=str(self.path), name=name))
        return path

    def _title_of(self, target: str) -> str:
        """The words for a link that has none."""
        stem = re.sub(r"(\.md|\.ipynb)?(#.*)?$", "", target, count=1)
        paths = [path for end in SUFFIXES if (path := self.path.parent / (stem + end)).is_file()]
        return Chapter(stem, "", "", paths[0]).title if paths else target.lstrip("#")
