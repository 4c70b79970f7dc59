"""Marking a pasted chat at the desk: 300 codes against a second, and 3,000 against 300.

A time is the processor's, in the page's thread, from the press of "Mark" to the frame with the
term and the report. A pause is its longest task, during which the page does not answer.
"""

import json
import random
import sys
from itertools import islice, product
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from tools.chromium import launch
from ttt.assign.ready import ready_plan
from ttt.assign.stored import code
from ttt.assign.stored.assignment import Assignment
from ttt.assign.stored.code import Attempt, HandIn
from ttt.cli.builder.cache import built_site
from ttt.exercises.marking import right_answers, wrong_answers

SIZES = (300, 3000)
RUNS = 3
TARGET_MS = 1000
MOST_GROWTH = 12  # ten times the codes, with a fifth to spare for noise
LONGEST_PAUSE_MS = 200

PASTE = """(box, text) => {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
}"""
MARK = """async () => {
    const report = document.querySelector("#report");
    document.querySelector("[data-action=mark]").click();
    while (report.hidden) await new Promise((done) => setTimeout(done, 20));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


def names(size: int) -> list[str]:
    words = ["".join(parts).title() for parts in product("bdgklmnprs", "aeiou", ["la", "nok"])]
    return list(islice((f"{a}ra {b}son" for a, b in product(words, words)), size))


def chat(learners: list[str], lesson: Assignment) -> str:
    chance = random.Random(1)
    choices = [
        [tuple(map(task["tokens"].index, one)) for one in (right_answers(task)[0], *wrongs)]
        for task in lesson.tasks
        for wrongs in [wrong_answers(task)[:2]]
    ]
    lines = []
    for name in learners:
        attempts = tuple(Attempt(chance.choice(own), chance.choice(own)) for own in choices)
        handed = code.write(HandIn(lesson.id, 1_800_000_000, name, attempts))
        lines.append(f"[10:42] {name}: that took a while, here it is\n{handed}")
    return "\n".join(lines)


def task_times(trace: bytes) -> list[float]:
    events = json.loads(trace)["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "ThreadControllerImpl::RunTask")
    return [e.get("tdur", 0) / 1000 for e in tasks if (e["pid"], e["tid"]) in main]


def measure(browser: Browser, size: int) -> tuple[float, float]:
    learners, runs = names(size), []
    pasted = {
        "roster": "\n".join(learners),
        "hand-ins": chat(learners, ready_plan("first").assignment),
    }
    for _ in range(RUNS):
        page = browser.new_page()
        page.goto((built_site() / "desk.html").as_uri())
        for name, text in pasted.items():
            page.locator(f"[name={name}]:enabled").evaluate(PASTE, text)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        browser.start_tracing(page=page, categories=["toplevel"])
        page.evaluate(MARK)
        tasks = task_times(browser.stop_tracing())
        runs.append((sum(tasks), max(tasks)))
        if f"{size} hand-ins marked" not in page.inner_text("#mark-work"):
            sys.exit("not every code was marked")
        page.close()
    taken, pause = map(median, zip(*runs, strict=True))
    print(f"{size} codes and learners: {taken:.0f} ms, longest pause {pause:.0f} ms")
    return taken, pause


def main() -> int:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        (small, _), (large, pause) = (measure(browser, size) for size in SIZES)
    print(
        f"{small / TARGET_MS:.2f} of a second, target at most 1;"
        f" ten times the codes take {large / small:.1f} times that, target at most {MOST_GROWTH};"
        f" the pause is {pause / LONGEST_PAUSE_MS:.2f} of {LONGEST_PAUSE_MS} ms, target at most 1"
    )
    return int(small > TARGET_MS or large / small > MOST_GROWTH or pause > LONGEST_PAUSE_MS)


if __name__ == "__main__":
    sys.exit(main())
