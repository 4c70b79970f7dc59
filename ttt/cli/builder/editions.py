"""Building editions side by side. Sphinx keeps its language in globals, so each gets a process."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from ttt.course.chapters import chapters, edition_path
from ttt.course.processes import python_environment
from ttt.errors import InputError
from ttt.home import HOME
from ttt.locale import say

_STEP = "ttt: step\n"  # what a process prints to tell its parent that a step is done


def build_editions(site: Path, languages: Sequence[str]) -> None:
    """Write these editions into their places under `site`, showing progress on a terminal."""
    steps = sum(len(chapters(language)) + 1 for language in languages)
    with ExitStack() as stack:
        bar = stack.enter_context(
            tqdm(total=steps, disable=None, leave=False, bar_format="{percentage:3.0f}% {bar:30}")
        )

        def follow(process: subprocess.Popen[str]) -> str:
            """All that a process says apart from its steps."""
            said = []
            for line in process.stdout or ():
                if line == _STEP:
                    bar.update()
                else:
                    said.append(line)
            return "".join(said).strip()

        readers = stack.enter_context(ThreadPoolExecutor(max(1, len(languages))))
        processes = [stack.enter_context(_start(site, language)) for language in languages]
        for process in processes:
            stack.callback(process.kill)  # matters only after Ctrl-C or another's failure
        for process, said in zip(processes, readers.map(follow, processes), strict=True):
            if process.wait():
                raise InputError(say("command.build_failed", why=said))
            if said:
                bar.write(said, sys.stderr)


def _start(site: Path, language: str) -> subprocess.Popen[str]:
    # -P: a file such as random.py in the reader's folder must not stand in for a module.
    command = [sys.executable, "-P", "-m", __name__, language, str(site / edition_path(language))]
    return subprocess.Popen(
        command,
        env=python_environment() | {"PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def _build(language: str, folder: str) -> int:
    # Imported here, since the process that only waits for the editions has no use for it.
    from ttt.course.checking import check

    for chapter in chapters(language):
        check(chapter)  # this runs the cells, and Sphinx then reuses their outputs
        print(_STEP, end="", flush=True)
    from jupyter_book.sphinx import build_sphinx  # slow, so not before the chapters are sound

    with tempfile.TemporaryDirectory() as scratch:
        failure = build_sphinx(
            HOME,
            folder,
            noconfig=True,
            path_config=HOME / "_config.yml",
            confoverrides={
                "language": language,
                "latex_individualpages": False,
                "ttt_other_editions": False,
            },
            doctreedir=scratch,
            quiet=True,
        )
    print(_STEP, end="", flush=True)
    return 1 if failure else 0


if __name__ == "__main__":
    try:
        sys.exit(_build(*sys.argv[1:]))
    except InputError as error:
        sys.exit(str(error))
