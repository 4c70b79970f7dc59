"""The site's frame: sphinx_book_theme with a small stylesheet and script in place of its own.

The stock ones bring Bootstrap and Font Awesome, two megabytes that these pages have no use for.
"""

import shutil
import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttt.course.chapters import chapters, edition_path, editions
from ttt.files import write_atomically
from ttt.locale import catalogue
from ttt.site.search import index_script
from ttt.widgets import assets

if TYPE_CHECKING:
    from sphinx.application import Sphinx

FOLDER = Path(__file__).parent


def connect(app: "Sphinx") -> None:
    """Have Sphinx use these templates and files."""
    app.connect(
        "config-inited", lambda _, config: config.templates_path.insert(0, str(FOLDER)), 950
    )
    app.connect("html-page-context", _add_context)
    app.connect("build-finished", _replace_static_files, priority=900)


@cache
def _static_files(language: str) -> dict[str, str]:
    return {
        "book.css": assets.built("text.css") + assets.built("frame.css") + assets.styles(),
        "boards.js": assets.script(language),
        "icon.svg": (FOLDER / "static" / "icon.svg").read_text("utf-8"),
        **{name: assets.built(name) for name in ("frame.js", "search.js")},
    }


def _add_context(app: "Sphinx", page: str, _: str, context: dict[str, Any], __: object) -> None:
    language = app.config.language
    context["words"] = {
        key.removeprefix("book."): text
        for key, text in catalogue(language).items()
        if key.startswith("book.")
    }
    # The checksum makes a browser fetch a file again when a later build changes it.
    context["static"] = {
        name: f"_static/{name}?v={zlib.crc32(text.encode()):08x}"
        for name, text in _static_files(language).items()
    }
    context["other_editions"] = [
        (other, catalogue(other)["language.name"], _same_page(page, language, other))
        for other in editions()
        if other != language
    ]


def _same_page(page: str, language: str, other: str) -> str:
    """The address of this page in another edition, or of its first page if it lacks this one."""
    names = [chapter.name for chapter in chapters(other)]
    name = page if page in [*names, "search"] else names[0]
    return f"{'../' if edition_path(language) else ''}{edition_path(other)}{name}.html"


def _replace_static_files(app: "Sphinx", failure: Exception | None) -> None:
    if failure or app.builder.name != "html":
        return
    folder = Path(app.outdir, "_static")
    stemmer = (folder / "language_data.js").read_text("utf-8")
    shutil.rmtree(folder)
    for name, text in (_static_files(app.config.language) | {"stemmer.js": stemmer}).items():
        write_atomically(folder / name, text)
    names = [chapter.name for chapter in chapters(app.config.language)]
    index = index_script({name: app.env.get_doctree(name) for name in names})
    write_atomically(Path(app.outdir, "searchindex.js"), index)
    write_atomically(Path(app.outdir, ".nojekyll"), "")  # or GitHub Pages would hide _static
