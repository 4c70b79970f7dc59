import asyncio
import sys

import psutil
import pytest

from ttt.home import PACKAGE
from ttt.labs.handed_in import kernel as kernels
from ttt.labs.handed_in.kernel import Kernel, KernelLostError

pytestmark = pytest.mark.slow


def run(kernel, code, seconds=60):
    async def ask():
        try:
            await kernel.start("import os, subprocess, sys, threading, time")
            await kernel.ask(60, "split", 1, code)
            return await kernel.ask(seconds, "run", 0)
        finally:
            await kernel.close()

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("code", "seconds", "why"),
    [
        ("10 ** 10 ** 8", 1, "still running after 1 s"),
        ("threading.Event().wait()", 1, "still running after 1 s"),
        ("subprocess.run([sys.executable, '-c', 'while True: pass'])", 1, "still running"),
        ("kept = b'x' * 200_000_000, time.sleep(60)", 60, "over 200 MB"),
    ],
    ids=["work", "waiting", "child", "memory"],
)
def test_a_kernel_past_its_limit_ends_and_leaves_nothing(monkeypatch, code, seconds, why):
    # Only the watcher's limit is lowered, as on a system that has none of its own.
    if "MB" in why:
        start = Kernel.start

        async def start_and_lower(self, given):
            await start(self, given)
            monkeypatch.setattr(kernels, "MEGABYTES", 200)

        monkeypatch.setattr(Kernel, "start", start_and_lower)
    kernel, children = Kernel(), psutil.Process().children()
    with pytest.raises(KernelLostError, match=why):
        run(kernel, code, seconds)
    assert not kernel.folder.exists()
    assert set(psutil.Process().children()) <= set(children)


def test_a_notebook_is_given_no_variable_and_no_way_to_the_classs_folder(monkeypatch, tmp_path):
    folder = tmp_path / "class-7b"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "argv", ["ttt", str(folder)])
    for name in ("PWD", "OLDPWD", "HOME", "USERPROFILE", "PYTHONPATH", "PATH", "TEACHERS_OWN"):
        monkeypatch.setenv(name, str(folder))
    seen = "[dict(os.environ), os.getcwd(), os.path.expanduser('~'), sys.path, sys.orig_argv]"
    report = tmp_path / "seen.txt"
    code = f"with open({str(report)!r}, 'w') as file: file.write(ascii({seen}))"
    assert run(Kernel(), code)["trouble"] == ""
    text = report.read_text()
    assert "PYTHONHASHSEED" in text
    assert "class-7b" not in text
    assert ascii(str(PACKAGE.parent)) not in text


@pytest.mark.parametrize(
    "path",
    [str(PACKAGE / "labs"), sys.executable, str(PACKAGE)[:-2]],
    ids=["package", "python", "cut short"],
)
def test_this_computers_folders_are_taken_out_of_what_a_notebook_says(path):
    said = {"trouble": f"No file ({path}).", "lines": [f"It gave {path!r}."], "source": "a/b"}
    assert kernels._without_paths(said) == {
        "trouble": "No file (…).",
        "lines": ("It gave '…'.",),
        "source": "a/b",
    }
