"""Copies of the project whose book is the small sample, and one shared build of it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ttt.course.chapters import HOME

SAMPLE = Path(__file__).with_name("sample")
EXTRA = """
from ttt.locale import language

def write(folder):
    (folder / "extra.txt").write_text(language())
"""


def put_sample_in(root, *, extensions=(), extras=()):
    """Write the sample's book/, _toc.yml and _config.yml."""
    shutil.copytree(SAMPLE, root / "book")
    (root / "book/_toc.yml").replace(root / "_toc.yml")
    settings = yaml.safe_load((HOME / "_config.yml").read_text("utf-8"))
    settings["sphinx"]["extra_extensions"] = list(extensions)
    settings["sphinx"]["config"]["ttt_extras"] = list(extras)
    (root / "_config.yml").write_text(yaml.safe_dump(settings), "utf-8")


def copy_project(folder, **settings):
    """A checkout with an awkward name. Compiled files come too, which saves each run a second."""
    root = folder / "моя копия"
    shutil.copytree(HOME / "ttt", root / "ttt")
    put_sample_in(root, **settings)
    return root


def python(root, *arguments, cwd, **environment):
    """Run Python with `ttt` from `root`, and with a cache beside that."""
    own = {"PYTHONPATH": str(root), "TTT_CACHE": str(root.parent / "cache"), "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, "-P", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | own | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    """The sample after `jupyter-book build -W .`, with copy buttons and a German edition."""
    from filelock import FileLock

    folder = tmp_path_factory.getbasetemp()
    folder = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "sample"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "built").exists():
            shutil.rmtree(folder, ignore_errors=True)
            _build(folder)
            (folder / "built").touch()
    return folder / "моя копия/_build/html"


def _build(folder):
    root = copy_project(folder, extensions=["sphinx_copybutton"], extras=["ttt.extra.write"])
    (root / "ttt/extra.py").write_text(EXTRA)
    (root / "ttt/locale/de").mkdir()
    (root / "ttt/locale/de/common.toml").write_text('language.name = "Deutsch"')
    (root / "ttt/locale/de/course.toml").write_text('book.part_win_more_games = "Gut spielen"')
    shutil.rmtree(root / "book/ru")
    (root / "book/de").mkdir()
    for name in ("index.md", "python.md"):
        shutil.copy(root / "book" / name, root / "book/de")
    command = "from jupyter_book.cli.main import main; main()"
    result = python(root, "-c", command, "build", "-W", ".", cwd=root)
    assert (result.returncode, result.stderr) == (0, "")
