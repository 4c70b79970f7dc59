"""Setting Sphinx up to make the pages of one edition out of `_toc.yml` and `book/`."""

from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import SphinxError
from sphinx.util import logging

from ttt.course.chapters import chapters, contents
from ttt.course.checking import check
from ttt.course.settings import configuration
from ttt.errors import InputError
from ttt.files import write_atomically
from ttt.home import HOME
from ttt.locale import DEFAULT_LANGUAGE, say, using_language
from ttt.site import course, folds, formulas, markup, pages, reading, steps
from ttt.site.builder import EditionBuilder
from ttt.site.contents import edition_contents

logger = logging.getLogger(__name__)


def setup(app: Sphinx, *, own_name: str) -> None:
    """`own_name` is the extension that calls this, as `_config.yml` lists it."""
    _load_other_extensions(app, own_name)
    app.add_html_theme("ttt", str(Path(__file__).with_name("theme")))
    app.add_builder(EditionBuilder, override=True)
    app.add_source_suffix(".ipynb", "markdown")
    app.add_source_parser(reading.ChapterParser, override=True)
    app.add_directive("take-turns", steps.TakeTurnsDirective)
    app.add_directive("course-map", course.CourseMapDirective)
    folds.register(app)
    formulas.register(app)
    markup.register(app)
    app.connect("config-inited", _choose_edition, priority=100)
    # A board depends on the package as well as on its chapter, so every page is made anew.
    app.connect("env-get-outdated", lambda app, env, *changes: sorted(env.found_docs))
    app.connect("html-page-context", pages.add_context, priority=900)


def _load_other_extensions(app: Sphinx, own_name: str) -> None:
    """Jupyter Book passes over `extra_extensions` once `_config.yml` has a list of its own."""
    settings = configuration()
    extra = settings["sphinx"].get("extra_extensions") or []
    names = [
        *app.config.extensions,
        *([extra] if isinstance(extra, str) else extra),
        *(settings["sphinx"].get("local_extensions") or ()),
        *(["sphinxcontrib.bibtex"] if "bibtex_bibfiles" in settings else []),
    ]
    for name in names:
        if name not in (own_name, "myst_nb"):  # this extension does the work of myst_nb
            app.setup_extension(name)
    # Jupyter Book sets these even without their extensions, and Sphinx would warn of each.
    for name in list(app.config.overrides):
        if name.startswith(("nb_", "comments_")) and name not in app.config:
            app.add_config_value(name, None, "")


def _choose_edition(app: Sphinx, config: Config) -> None:
    """Have Sphinx read just this edition's chapters, and stop now if one of them is at fault."""
    try:
        edition = chapters(config.language)
        for chapter in edition:
            check(chapter)
    except InputError as error:
        raise SphinxError(str(error)) from error
    if config.language == DEFAULT_LANGUAGE:
        for name in sorted(contents().keys() - {chapter.name for chapter in edition}):
            logger.warning(say("book.missing_chapter", name=name))
    config.include_patterns = [chapter.path.relative_to(HOME).as_posix() for chapter in edition]
    toc_path = Path(app.doctreedir, "toc.yml")
    write_atomically(toc_path, yaml.safe_dump(edition_contents(config.language)))
    config.external_toc_path = str(toc_path)
    with using_language(config.language):
        config.html_title = config.project = say("book.title")
