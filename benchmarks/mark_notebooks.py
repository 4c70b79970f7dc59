"""How long `ttt grade --run` takes for a class's solved notebooks. The target is three minutes."""

import argparse
import os
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from ttt.assign.labs import LAB_NAMES
from ttt.cli import main as ttt

CLASS = 30
TARGET_SECONDS = 180


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", nargs="?", choices=LAB_NAMES, default="lab-player")
    lab = parser.parse_args().lab
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        ttt(["assign", lab, "--out", "assignment"])
        Path("in").mkdir()
        solved = Path(f"assignment/{lab}-solved.ipynb").read_bytes()
        for number in range(CLASS):
            Path(f"in/Learner {number}.ipynb").write_bytes(solved)
        start, before = time.monotonic(), sum(os.times()[:4])
        failed = ttt(["grade", "assignment", "in", "--run", "--out", "marks.csv"])
        seconds, cpu = time.monotonic() - start, sum(os.times()[:4]) - before
    print(f"{CLASS} notebooks of {lab}: {seconds:.0f} s by the clock, {cpu:.0f} s of CPU time")
    return int(bool(failed) or seconds > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
