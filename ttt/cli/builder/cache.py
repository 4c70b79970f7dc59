"""The built site, kept in a cache for as long as nothing that it was made from changes."""

import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from ttt.caching import cache_folder, fingerprint
from ttt.cli.builder.editions import build_editions
from ttt.course.chapters import editions
from ttt.errors import InputError
from ttt.folders import Folder, files_under
from ttt.home import HOME, PACKAGE
from ttt.locale import say
from ttt.site import archive, python

_SOURCES = ("book", "_static", "_config.yml", "_toc.yml")
_BUILDERS = ("jupyter-book", "sphinx", "myst-parser", "sphinx-design")
_NAMES_LISTED = 5
_BUILDS_KEPT = 3
_SPARED_SECONDS = 24 * 3600  # another `ttt book` may still be serving a recent build


def built_site() -> Path:
    """The folder of the site with every edition, built now unless it already has been."""
    cache = cache_folder()
    python.fetch()
    site = cache / _build_name()
    if not (site / "search.html").is_file():
        print(say("command.building"), file=sys.stderr)
        try:
            _build(site)
        except OSError as error:
            why = error.strerror or str(error)
            raise InputError(say("command.no_cache", path=str(cache), why=why)) from None
    with suppress(OSError):  # a cache that cannot be tidied can still be served
        os.utime(site)
        _forget_old_builds(cache)
    return site


def copy_site(path: Path) -> None:
    """Put the built site into a folder, unless somebody's own files there are in its way."""
    folder, files = Folder(path, "site"), files_under(built_site())
    if theirs := folder.in_the_way(files):
        names = ", ".join(theirs[:_NAMES_LISTED] + ["…"] * (len(theirs) > _NAMES_LISTED))
        raise InputError(say("command.in_the_way", path=str(path), names=names))
    folder.fill(files)


def _build_name() -> str:
    """It changes with the package, the chapters, the settings and the versions of the builders.

    It also changes once Python for the labs has been fetched.
    """
    sources = fingerprint(PACKAGE, *(HOME / name for name in _SOURCES))
    pyodide = [python.VERSION] if python.is_available() else []
    return "-".join(["ttt-site", sources, *map(version, _BUILDERS), *pyodide])


def _build(site: Path) -> None:
    """Build beside `site` and then rename, so that a build cut short is never served."""
    site.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="ttt-site-draft-", dir=site.parent) as scratch:
        draft = Path(scratch, "site")
        build_editions(draft, editions())
        archive.write(draft)
        if not (site / "search.html").is_file():  # or another process has just built it
            shutil.rmtree(site, ignore_errors=True)
            draft.rename(site)


def _forget_old_builds(cache: Path) -> None:
    builds = sorted(cache.glob("ttt-site-*"), key=os.path.getmtime, reverse=True)
    for build in builds[_BUILDS_KEPT:]:
        if time.time() - build.stat().st_mtime > _SPARED_SECONDS:
            shutil.rmtree(build)
