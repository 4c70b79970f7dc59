"""The first `ttt build`, of every edition at once, beside the minute allowed for one."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ttt.course.chapters import editions

MOST_SECONDS = 60


def seconds_to_build(scratch: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "ttt", "build", str(Path(scratch, "site"))]
    subprocess.run(
        command, env=os.environ | {"TTT_CACHE": scratch}, check=True, capture_output=True
    )
    return time.perf_counter() - start


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        first = seconds_to_build(scratch)
        times = os.times()
        again = seconds_to_build(scratch)
    print(
        f"{len(editions())} editions: {first:.1f} s"
        f" ({times.children_user + times.children_system:.0f} s of CPU);"
        f" ratio to a minute {first / MOST_SECONDS:.2f}; target at most 1."
        f" With nothing changed: {again:.1f} s"
    )
    return int(first > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
