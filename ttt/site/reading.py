"""A chapter as MyST text for Sphinx, in which a directive stands for what each cell shows."""

import json
import re
from html import escape
from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from ttt.course.cells import read
from ttt.course.chapters import SUFFIXES, Chapter
from ttt.course.links import page_address, replace_links
from ttt.course.render import cell_html
from ttt.course.running import run
from ttt.site.contents import documents

_TO_SAVE = re.compile(r"(^|/)lesson\.html$|\.(zip|json|ipynb)$")


class ChapterCellDirective(SphinxDirective):
    """The HTML of the chapter's cell with this number."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        chapter = documents(self.config.language)[self.env.docname]
        html = cell_html(chapter, run(chapter)[int(self.arguments[0])])
        return [nodes.raw("", html, format="html")] if html else []


def replace_source(app: Sphinx, docname: str, source: list[str]) -> None:
    """Give Sphinx the chapter's text. Prose keeps its line numbers, for the warnings."""
    chapter = documents(app.config.language)[docname]
    settings = read(chapter.path).settings
    text = ""
    if "myst" in settings:
        text = f"---\n{json.dumps({'myst': settings['myst']}, default=str)}\n---\n"
    for number, cell in enumerate(chapter.cells):
        if cell.is_code:
            text += f"\n```{{chapter-cell}} {number}\n```\n"
        elif cell.visibility("cell") != "remove":
            gap = max(cell.line - 1 - text.count("\n"), int(bool(text) and text[-4:] != "```\n"))
            prose = replace_links(cell.source, lambda words, to: _link(chapter, words, to))
            text += "\n" * gap + prose + "\n"
    source[0] = text


def _link(chapter: Chapter, words: str, target: str) -> str:
    """MyST resolves chapters, labels and the author's files. It does not know the site's own."""
    file, _, fragment = target.partition("#")
    path = PurePosixPath(file)
    is_source = path.suffix in SUFFIXES or (chapter.path.parent / file).is_file()
    is_label = not path.suffix and "=" not in fragment
    if is_label or (is_source and not (fragment and words)):
        return f"[{words}]({target})"
    # A lesson is saved by its link: one saved from the open page would not work.
    saved = f' download="{escape("-".join(path.parts[-2:]))}"' if _TO_SAVE.search(target) else ""
    return f'<a href="{escape(page_address(target))}"{saved}>{words}</a>'
