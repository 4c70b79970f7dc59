"""Giving Sphinx a chapter that is already parsed and run."""

import re
from copy import deepcopy
from html import escape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from docutils import nodes
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from myst_parser.mdit_to_docutils.sphinx_ import SphinxRenderer
from myst_parser.parsers.mdit import create_md_parser
from myst_parser.parsers.sphinx_ import MystParser

from ttt.course.chapters import SUFFIXES
from ttt.course.links import is_outside, page_address
from ttt.course.parsing import parse
from ttt.course.render import cell_html
from ttt.course.running import run
from ttt.site.contents import documents

_TO_SAVE = re.compile(r"(^|/)lesson\.html$|\.(zip|json|ipynb)$")


class ChapterParser(MystParser):
    """MyST's parser for Sphinx, but it takes the chapter's tokens and does not read its text."""

    def parse(self, inputstring: str, document: nodes.document) -> None:
        env = document.settings.env
        chapter = documents(env.config.language)[env.docname]
        tokens: list[Token] = []
        for step in run(chapter):
            if step.cell.is_code:
                tokens.append(Token("code_cell", "", 0, content=cell_html(chapter, step)))
            elif step.cell.is_kept(for_page=True):
                tokens += deepcopy(step.cell.tokens)
        parsed = parse(chapter.path)
        parser = create_md_parser(parsed.syntax, _Renderer)
        parser.options["document"] = document
        parser.renderer.render(tokens, parser.options, deepcopy(parsed.definitions))


class _Renderer(SphinxRenderer):
    def render_code_cell(self, token: SyntaxTreeNode) -> None:
        if token.content:
            self._add_html(token.content)

    def render_link(self, token: SyntaxTreeNode) -> None:
        target = str(token.attrs["href"])
        if self._sphinx_resolves(unquote(target), has_words=bool(token.children)):
            super().render_link(token)
            return
        # A lesson is saved by its link: one saved from the open page would not work.
        name = "-".join(PurePosixPath(unquote(target)).parts[-2:])
        saved = f' download="{escape(name)}"' if _TO_SAVE.search(target) else ""
        self._add_html(f'<a href="{escape(page_address(target))}"{saved}>')
        self.render_children(token)
        self._add_html("</a>")

    def _sphinx_resolves(self, target: str, *, has_words: bool) -> bool:
        """It knows chapters, labels and the author's files, but no game or file of the site."""
        file, _, fragment = target.partition("#")
        suffix = PurePosixPath(file).suffix
        is_source = suffix in SUFFIXES or (Path(self.document["source"]).parent / file).is_file()
        is_label = not suffix and "=" not in fragment
        return is_outside(target) or is_label or (is_source and not (fragment and has_words))

    def _add_html(self, html: str) -> None:
        self.current_node.append(nodes.raw("", html, format="html"))
