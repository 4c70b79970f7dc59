"""`ttt grade` on 300 and on 3,000 hand-ins: do its time and memory grow linearly?"""

import csv
import gc
import io
import random
import sys
import tempfile
import textwrap
import time
import tracemalloc
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from statistics import mean, median

from ttt.classroom import code
from ttt.classroom.assign.plan import make_plan
from ttt.classroom.assignment import FILE_NAME, Assignment
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.grade.names import words
from ttt.cli import main as ttt
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.exercises.task import Task

SMALL, LARGE = 300, 3_000
EXERCISES = 20
ROUNDS = 7
MOST_GROWTH = 12  # ten times the hand-ins, with a fifth to spare for noise
MOST_SECONDS = 5

SYLLABLES = ["ка", "ли", "мо", "ра", "ве", "ду", "си", "то"]


def attempts_at(task: Task) -> list[Attempt]:
    """What a learner might do: nothing, be right, be right later, or reveal."""
    right, *wrongs = (
        tuple(map(task["tokens"].index, answer))
        for answer in [right_answers(task)[0], *wrong_answers(task)[:20]]
    )
    missed = [one for w in wrongs for one in (Attempt(w, right), Attempt(w, w, revealed=True))]
    return [Attempt(), *[Attempt(right, right)] * len(missed), *missed]


def write_class(folder: Path, assignment: Assignment, size: int) -> None:
    """A class list in which many share a first or a last name, and a chat with a code from each."""
    rng = random.Random(size)
    parts = ["".join(pair).title() for pair in product(SYLLABLES, repeat=2)]
    names = rng.sample([(f"{last}нов", first) for last, first in product(parts, parts)], size)
    choices = [attempts_at(task) for task in assignment.tasks]
    chat = []
    for number, (last, first) in enumerate(rng.sample(names, size)):
        attempts = tuple(map(rng.choice, choices))
        text = code.write(HandIn(assignment.id, 2**30 + number, f"{first} {last}", attempts))
        text = "\n> ".join(textwrap.wrap(text, 40)) if number % 5 == 0 else text
        chat.append(f"[9:41] {first}: вот мой код {text}\n[9:41] {first}: а что задали?\n")
    folder.mkdir()
    (folder / FILE_NAME).write_text(assignment.to_json(), "utf-8")
    (folder / "chat.txt").write_text("".join(chat), "utf-8")
    (folder / "class.csv").write_text("Фамилия;Имя\n" + "\n".join(map(";".join, names)), "utf-8")


def seconds(folder: Path, size: int) -> float:
    """The CPU time of one `ttt grade`, which must give every learner a score."""
    table = folder / "results.csv"
    arguments = [folder, folder / "chat.txt", "--roster", folder / "class.csv", "--out", table]
    words.cache_clear()  # a real run starts cold
    start = time.process_time()
    with redirect_stdout(io.StringIO()):
        ttt(["grade", *map(str, arguments)])
    taken = time.process_time() - start
    with table.open(encoding="utf-8-sig") as file:
        scored = sum(bool(row["Final score"]) for row in csv.DictReader(file, delimiter=";"))
    if scored != size:
        sys.exit(f"{scored} of {size} learners got a score")
    return taken


def megabytes(folder: Path, size: int) -> float:
    """The most that Python had allocated at once."""
    tracemalloc.start()
    seconds(folder, size)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> int:
    assignment = make_plan(["rules", "example"], count=EXERCISES).assignment
    with tempfile.TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in (SMALL, 1_000, LARGE)}
        for size, folder in folders.items():
            write_class(folder, assignment, size)
        gc.freeze()  # a real run has no chapters in memory for the collector to walk
        # Each size gets an equal share of every round, so a busy moment slows them all alike.
        runs: dict[int, list[float]] = {size: [] for size in folders}
        for _, (size, folder) in product(range(ROUNDS), folders.items()):
            runs[size].append(mean(seconds(folder, size) for _ in range(LARGE // size)))
        peaks = {size: megabytes(folder, size) for size, folder in folders.items()}
    times = {size: median(taken) for size, taken in runs.items()}
    for size in folders:
        print(f"{size:5} hand-ins: {times[size]:.2f} s, {peaks[size]:.1f} MB")
    slower, larger = (figures[LARGE] / figures[SMALL] for figures in (times, peaks))
    holds = max(slower, larger) <= MOST_GROWTH and times[LARGE] <= MOST_SECONDS
    print(f"From {SMALL} to {LARGE}: time ×{slower:.1f}, memory ×{larger:.1f}")
    print(
        f"Target: each at most ×{MOST_GROWTH}, and {LARGE} within {MOST_SECONDS} s."
        f" It {'holds' if holds else 'is missed'}."
    )
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
