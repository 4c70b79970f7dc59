"""The front end's own tests, which need Node and no browser."""

import shutil
import subprocess

import pytest

from tests.paths import ROOT

TESTS = sorted((ROOT / "frontend" / "tests").rglob("*.test.js"))
SLOW = {"puzzles.test.js", "search.test.js"}


@pytest.mark.parametrize(
    "path",
    [pytest.param(path, marks=pytest.mark.slow if path.name in SLOW else ()) for path in TESTS],
    ids=lambda path: path.name,
)
def test_in_node(path, unavailable):
    program = shutil.which("node") or unavailable("Node.js is not installed")
    done = subprocess.run([program, path], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
