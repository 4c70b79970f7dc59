"""The Sphinx extension that `_config.yml` names: the site's pages, then the files beside them."""

import pkgutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from ttt.assign import ready
from ttt.assign.desk import build as desk
from ttt.assign.paper import games
from ttt.cli.builder.editions import build_editions
from ttt.course.chapters import chapters, editions, path_to_top
from ttt.grade.lists.headings import vocabularies
from ttt.locale import DEFAULT_LANGUAGE, language, using_language
from ttt.site import archive, offline, python
from ttt.site.extension import setup as set_up_pages


def setup(app: Sphinx) -> ExtensionMetadata:
    set_up_pages(app, own_name=__name__)
    app.add_config_value("ttt_extras", [], "html")
    app.add_config_value("ttt_other_editions", True, "html")
    app.connect("builder-inited", _begin)
    app.connect("build-finished", _finish, priority=950)
    return {"parallel_read_safe": False, "parallel_write_safe": False}


def _begin(app: Sphinx) -> None:
    """The process that leads a build fetches Python, so that every edition finds the same."""
    if app.builder.name == "html" and app.config.ttt_other_editions:
        python.fetch()


def _finish(app: Sphinx, failure: Exception | None) -> None:
    """Finish this edition and, under `jupyter-book build`, build the others."""
    if failure or app.builder.name != "html":
        return
    edition = Path(app.outdir)
    with using_language(app.config.language):
        _add_teachers_files(edition)
        for name in app.config.ttt_extras:
            pkgutil.resolve_name(name)(edition)
        offline.write(edition)
    if app.config.language == DEFAULT_LANGUAGE:
        python.write(edition)
    if app.config.ttt_other_editions and app.config.language == DEFAULT_LANGUAGE:
        build_editions(edition, editions()[1:])
        archive.write(edition)


def _add_teachers_files(edition: Path) -> None:
    """A book without the chapters for teachers has nothing that leads to these files."""
    if not {"instructors", "desk"} & {one.name for one in chapters(language())}:
        return
    ready.write(edition)
    games.write(edition)
    desk.write(
        edition,
        vocabulary=vocabularies(),
        book_zip=path_to_top(language()) + archive.FILE_NAME,
        python_file=path_to_top(language()) + python.LOADER if python.is_available() else "",
    )
