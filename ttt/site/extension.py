"""The Sphinx extension, which makes one edition of the book out of `_toc.yml` and `book/`."""

import pkgutil
import re
from itertools import groupby
from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import SphinxError
from sphinx.util.typing import ExtensionMetadata

from ttt.course.chapters import chapter, chapters, editions
from ttt.course.links import page_address, relinked
from ttt.course.render import cell_html
from ttt.course.running import run
from ttt.errors import InputError
from ttt.files import write_atomically
from ttt.locale import DEFAULT_LANGUAGE, say, using_language
from ttt.site import theme
from ttt.site.editions import build_editions


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("ttt_extras", [], "html")
    app.add_config_value("ttt_other_editions", True, "html")
    app.connect("config-inited", _choose_edition, priority=100)
    # A board depends on the package as well as on its chapter, so every page is made anew.
    app.connect("env-get-outdated", lambda app, env, *changes: sorted(env.found_docs))
    app.connect("source-read", _run_cells)
    app.connect("build-finished", _add_the_rest, priority=950)
    theme.connect(app)
    return {"parallel_read_safe": False, "parallel_write_safe": False}


def _choose_edition(app: Sphinx, config: Config) -> None:
    """Read from the edition's own folder, so that book/ru/rules.md becomes rules.html."""
    first, *rest = chapters(config.language)
    app.srcdir = type(app.srcdir)(first.path.parent)
    parts = [
        {"caption": caption, "chapters": [{"file": member.name} for member in members]}
        for caption, members in groupby(rest, lambda member: member.part)
    ]
    toc = {"format": "jb-book", "root": first.name} | ({"parts": parts} if parts else {})
    toc_path = Path(app.doctreedir, "toc.yml")
    write_atomically(toc_path, yaml.safe_dump(toc))
    config.external_toc_path = str(toc_path)
    with using_language(config.language):
        config.html_title = config.project = say("book.title")


def _run_cells(app: Sphinx, name: str, source: list[str]) -> None:
    """Replace each code cell with the HTML of what it shows."""
    found = chapter(name, app.config.language)
    try:
        steps = run(found)
    except InputError as error:
        raise SphinxError(str(error)) from error
    source[0] = "\n\n".join(
        _raw(cell_html(found, step))
        if step.cell.is_code
        else relinked(step.cell.source, page_address)
        for step in steps
    )


def _raw(html: str) -> str:
    fence = "`" * (3 + max(map(len, re.findall("`+", html)), default=0))
    return f"{fence}{{raw}} html\n{html}\n{fence}" if html else ""


def _add_the_rest(app: Sphinx, failure: Exception | None) -> None:
    """Add the extras and, under a plain `jupyter-book build .`, the other editions."""
    if failure or app.builder.name != "html":
        return
    with using_language(app.config.language):
        for name in app.config.ttt_extras:
            pkgutil.resolve_name(name)(Path(app.outdir))
    if app.config.ttt_other_editions and app.config.language == DEFAULT_LANGUAGE:
        build_editions(Path(app.outdir), editions()[1:])
