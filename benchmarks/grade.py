"""`ttt grade` on up to 30,000 hand-ins: does its cost grow linearly, and does it fit in 250 MB?

It needs a POSIX system. An argument replaces the largest number of hand-ins.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import textwrap
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from _verdict import judged

from ttt.assign.stored import code
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.stored.code import Attempt, HandIn
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.exercises.task import Task

ROOT = Path(__file__).parents[1]
LESSON = ROOT / "tests/formats/assignment-1-ready.json"
LARGEST = 30_000
MOST_GROWTH = 12  # ten times the hand-ins, with a fifth to spare for noise
MOST_MEGABYTES = 250

SYLLABLES = ["ка", "ли", "мо", "ра", "ве", "ду", "си", "то", "не", "па", "зу", "го"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:5.2f} s {self.megabytes:4.0f} MB"


def attempts_at(task: Task) -> list[Attempt]:
    """What a learner might do: nothing, be right, be right later, or reveal."""
    right, *wrongs = (
        tuple(map(task["tokens"].index, answer))
        for answer in [right_answers(task)[0], *wrong_answers(task)[:20]]
    )
    missed = [one for w in wrongs for one in (Attempt(w, right), Attempt(w, w, revealed=True))]
    return [Attempt(), *[Attempt(right, right)] * len(missed), *missed]


def write_class(folder: Path, size: int) -> None:
    """Write a class list in which many share a first or a last name, and a chat of `size` codes.

    Each learner hands in twice, because a class list may not have 30,000 rows.
    """
    rng, lesson = random.Random(size), read_assignment(LESSON)
    parts = ["".join(pair).title() for pair in product(SYLLABLES, repeat=2)]
    names = rng.sample([(f"{last}нов", first) for last, first in product(parts, parts)], size // 2)
    choices = [attempts_at(task) for task in lesson.tasks]
    folder.mkdir()
    with (folder / "chat.txt").open("w", encoding="utf-8") as chat:
        for number, (last, first) in enumerate(rng.sample(names * 2, size)):
            attempts = tuple(map(rng.choice, choices))
            text = code.write(HandIn(lesson.id, 2**30 + number, f"{first} {last}", attempts))
            text = "\n> ".join(textwrap.wrap(text, 40)) if number % 5 == 0 else text
            chat.write(f"[9:41] {first}: вот мой код {text}\n[9:41] {first}: а что задали?\n")
    (folder / "class.csv").write_text("Фамилия;Имя\n" + "\n".join(map(";".join, names)), "utf-8")


def cost(folder: Path) -> Cost:
    """The CPU time and peak memory of one whole command, which must score every learner."""
    table = Path(tempfile.mkdtemp(dir=folder), "results.csv")
    arguments = [LESSON, folder / "chat.txt", "--roster", folder / "class.csv", "--out", table]
    command = [sys.executable, "-m", "ttt", "grade", *map(str, arguments)]
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    with table.open(encoding="utf-8-sig") as file:
        if not all(row["Итоговый балл"] for row in csv.DictReader(file, delimiter=";")):
            sys.exit("ttt grade left a learner without a score")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def median_cost(folder: Path, rounds: int) -> Cost:
    runs = [cost(folder) for _ in range(rounds)]
    return Cost(*map(median, zip(*runs, strict=True)))


def main(largest: int) -> int:
    sizes, costs = (2, largest // 10, largest), []
    with tempfile.TemporaryDirectory() as scratch:
        for size in sizes:
            write_class(folder := Path(scratch, str(size)), size)
            costs.append(median_cost(folder, rounds=1 if size == largest else 3))
            print(f"{size:6} hand-ins: {costs[-1]}", flush=True)
    # The smallest class measures starting up, which is taken off the other two.
    growth = [(large - start) / (small - start) for start, small, large in zip(*costs, strict=True)]
    figures = (
        f"From {sizes[1]} to {largest}: time ×{growth[0]:.1f}, memory ×{growth[1]:.1f};"
        f" target at most ×{MOST_GROWTH}, and {MOST_MEGABYTES} MB"
    )
    holds = max(growth) <= MOST_GROWTH and costs[-1].megabytes <= MOST_MEGABYTES
    return int(not judged(figures, holds))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else LARGEST))
