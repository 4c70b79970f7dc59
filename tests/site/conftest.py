import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ttt.course.chapters import HOME

SAMPLE = Path(__file__).with_name("sample")


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project, in a folder with an awkward name, whose book is a small sample."""
    root = tmp_path / "моя копия"
    shutil.copytree(HOME / "ttt", root / "ttt", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(SAMPLE, root / "book")
    shutil.copy(HOME / "_toc.yml", root)
    settings = (HOME / "_config.yml").read_text("utf-8").splitlines()
    # The real extras need the real chapters.
    settings = [line for line in settings if "ttt_extras" not in line and "classroom" not in line]
    (root / "_config.yml").write_text("\n".join(settings) + "\n", "utf-8")
    return root


@pytest.fixture
def python(tmp_path):
    """Runs Python with `ttt` from the given folder, in an empty one, with a cache of its own."""
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()

    def run(root, *arguments, cwd=elsewhere, **environment):
        own = {"PYTHONPATH": str(root), "TTT_CACHE": str(tmp_path / "cache"), "PYTHONUTF8": "1"}
        return subprocess.run(
            [sys.executable, "-P", *map(str, arguments)],
            cwd=cwd,
            env=os.environ | own | environment,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run
