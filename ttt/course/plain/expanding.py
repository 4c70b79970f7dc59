"""Walking a chapter's tokens, and putting plain ones in place of MyST's."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from html import escape
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from ttt.course.cells import ChapterCell, place
from ttt.course.chapters import Chapter
from ttt.course.links import is_outside
from ttt.course.parsing import parse
from ttt.course.plain import files
from ttt.course.plain.footnotes import Footnotes
from ttt.course.plain.formulas import Formulas
from ttt.course.plain.stand_ins import stand_in
from ttt.course.plain.tokens import between, html_block, html_inline, text
from ttt.course.syntax import directive_name, parser_for, read_directive, substituted
from ttt.errors import InputError
from ttt.locale import say, using_language

NESTING_LIMIT = 20

Linker = Callable[[str, list[Token]], list[Token]]
"""Gives the tokens for a link within the book, from its address and its words."""


def plain_cells(
    chapter: Chapter, *, link: Linker, for_page: bool
) -> list[tuple[ChapterCell, list[Token]]]:
    """A chapter's cells, less removed prose, each with its plain tokens. Footnotes come last.

    A page has the book's styles and draws MathML. A notebook has neither, but draws TeX.
    """
    expander = Expander(chapter, link, for_page)
    cells = []
    with using_language(chapter.language):
        for cell in chapter.cells:
            if cell.is_code or cell.is_kept(for_page=for_page):
                cells.append((cell, expander.cell(cell)))
    expander.formulas.number_references()
    notes = expander.footnotes.at_the_end()
    return [*cells, (ChapterCell(False, "", 0), notes)] if notes else cells


class Expander:
    """Turns one chapter's MyST into plain tokens. It also parses the body of each directive."""

    def __init__(self, chapter: Chapter, link: Linker, for_page: bool) -> None:
        self.chapter, self.for_page, self._linker = chapter, for_page, link
        parsed = parse(chapter.path)
        self._syntax, self._definitions = parsed.syntax, deepcopy(parsed.definitions)
        self._parser = parser_for(parsed.syntax)
        tokens = [token for cell in parsed.cells for token in cell.tokens]
        notes = {one.meta["label"] for one in tokens if one.type == "footnote_reference_open"}
        self.footnotes = Footnotes(chapter.name, notes)
        self.formulas = Formulas(for_page)
        self._depth = 0

    def cell(self, cell: ChapterCell) -> list[Token]:
        """A cell's plain tokens. An error names the first line of the block that has the fault."""
        plain = []
        blocks = SyntaxTreeNode(cell.tokens).children
        for block in blocks:
            try:
                plain += self._node(block)
            except InputError as error:
                line = 1 + (block.map or [0])[0] - (blocks[0].map or [0])[0]
                raise InputError(f"{place(self.chapter.path, cell, line)}: {error}") from None
        return plain

    def blocks(self, markdown: str) -> list[Token]:
        """The plain tokens of Markdown that stands inside a directive."""
        return self._nested(self._parser.parse(f"{markdown}\n", self._definitions))

    def words(self, markdown: str) -> list[Token]:
        """The same for a line of text, such as a title."""
        (line,) = self._parser.parseInline(markdown, self._definitions)
        return self._nested(line.children or [])

    def _nested(self, tokens: Sequence[Token]) -> list[Token]:
        if self._depth == NESTING_LIMIT:
            raise InputError(say("book.too_deep", limit=NESTING_LIMIT))
        self._depth += 1
        plain = self._all(SyntaxTreeNode(tokens).children)
        self._depth -= 1
        return plain

    def _all(self, nodes: Iterable[SyntaxTreeNode]) -> list[Token]:
        return [token for node in nodes for token in self._node(node)]

    def _node(self, node: SyntaxTreeNode) -> list[Token]:
        if not node.nester_tokens:
            return self._single(node.to_tokens()[0])
        inside = self._all(node.children)
        opening, closing = (token.copy() for token in node.nester_tokens)
        match node.type:
            case "link" if not is_outside(
                target := str(node.attrs["href"]).removeprefix("project:")
            ):
                return self._link(unquote(target), [] if node.info == "auto" else inside)
            case "footnote_reference":
                self.footnotes.notes.setdefault(node.meta["label"], inside)
                return []
            case "dl" | "dt" | "dd" | "field_list" | "fieldlist_name" | "fieldlist_body":
                return between(f"<{node.tag}>", inside, f"</{node.tag}>")
            case "table" if self.for_page:
                table = [opening, *inside, closing]
                return between('<div class="scrolls-sideways">', table, "</div>")
            case "span":
                return inside
        return [opening, *inside, closing]

    def _single(self, token: Token) -> list[Token]:
        """The plain tokens for one that has no closing token."""
        if directive_name(token):
            return stand_in(read_directive(token), self)
        match token.type:
            case "inline":
                return [
                    token.copy(children=self._all(SyntaxTreeNode(token.children or []).children))
                ]
            case "image":
                source = files.embedded(self.chapter, str(token.attrs["src"]))
                return [token.copy(attrs=token.attrs | {"src": source})]
            case "html_block" | "html_inline":
                return [token.copy(content=files.with_pictures(self.chapter, token.content))]
            case "colon_fence":
                return self.blocks(token.content)
            case "myst_target" | "myst_line_comment" | "myst_block_break" | "front_matter":
                return []
        return self._extension(token)

    def _extension(self, token: Token) -> list[Token]:
        match token.type:
            case "myst_role":
                return self._role(token.meta["name"], token.content)
            case "footnote_ref":
                return [self.footnotes.mark(token.meta["label"])]
            case "math_inline":
                return self._role("math", token.content)
            case "math_inline_double":
                return [html_inline(self.formulas.displayed(token.content))]
            case "math_block" | "math_block_label" | "amsmath":
                return [html_block(self.formulas.displayed(token.content, label=token.info))]
            case "substitution_inline":
                return self.words(substituted(token.content, self._syntax))
            case "substitution_block":
                return self.blocks(substituted(token.content, self._syntax))
        return [token.copy()]

    def _link(self, target: str, words: list[Token]) -> list[Token]:
        return self._linker(target, words or [text(files.title_at(self.chapter, target))])

    def _role(self, name: str, content: str) -> list[Token]:
        """A role that has no stand-in leaves its text."""
        named = re.fullmatch(r"(.*?)\s*<([^<>]+)>", content, re.DOTALL)
        words, target = named.groups() if named else ("", content)
        match name:
            case "math":
                return [html_inline(self.formulas.inline(content))]
            case "eq":
                return [self.formulas.reference(content)]
            case "doc":
                return self._link(f"{target}.md", [text(words)] if words else [])
            case "kbd" | "sub" | "sup":
                return [html_inline(f"<{name}>{escape(content)}</{name}>")]
            case "numref" if not words or re.search("%s|{number}", words):
                return [text(say("book.figure"))]
        return [text(words or target)]
