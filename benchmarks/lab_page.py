"""A lab in its page, in Chromium, beside Pyodide alone and beside CPython.

The first verdict is timed from a press of Check in a new browser, where nothing has been typed or
fetched. Its peer is a bare start of the same Pyodide in a worker, from the same server. Then
`labs.check` is timed on each model solution, in the page's Python and in this one. The whole wait
from a press to its verdict is given too. Every figure is the median of runs that take turns, and a
check's first run, which makes its cases, is left out on both sides.
"""

import argparse
import inspect
import json
import statistics
import sys
import time
from collections.abc import Callable

from _verdict import judged
from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from tools.hosting import hosted
from ttt import labs
from ttt.cli.builder.cache import built_site
from ttt.course.lab_page import exercise_id
from ttt.labs.task import LabTask
from ttt.labs.tasks import LABS, TASKS
from ttt.site import python

MOST_FOR_START = 1.5
MOST_FOR_CHECK = 5

_BARE_START = """async (folder) => {
    const start = performance.now();
    const source = `import { loadPyodide } from "${folder}pyodide.mjs";
        postMessage((await loadPyodide({ indexURL: "${folder}" })).runPython("1"));`;
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    await new Promise((done) => { new Worker(script, { type: "module" }).onmessage = done; });
    return (performance.now() - start) / 1000;
}"""
_CHECK = """async (name) => {
    const task = document.querySelector(`[data-task=${name}]`);
    const start = performance.now();
    task.querySelector("[data-action=check]").click();
    await new Promise((done) => new MutationObserver(() => task.matches("[data-busy]") || done())
        .observe(task, { attributes: true }));
    if (!task.querySelector(".ttt-report[data-tone=good]")) throw new Error(task.innerText);
    return (performance.now() - start) / 1000;
}"""
_TIMED = """from time import perf_counter
start = perf_counter()
assert labs.check({name})
perf_counter() - start"""


def solved_lab(browser: Browser, address: str, lab: str) -> Page:
    """A lab's page in a new browser, with the model solutions as its stored code."""
    stored = {
        f"ttt:progress:book::work:code:{exercise_id(name)}": json.dumps(
            {"v": 1, "text": inspect.getsource(task.solution)}
        )
        for name, task in TASKS.items()
    }
    page = browser.new_context(service_workers="block").new_page()
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    page.goto(f"{address}{lab}.html")
    return page


def first_seconds(browser: Browser, address: str, script: str, argument: str) -> float:
    page = solved_lab(browser, address, "lab-rules")
    seconds: float = page.evaluate(script, argument)
    page.context.close()
    return seconds


def seconds_here(task: LabTask) -> float:
    start = time.perf_counter()
    labs.check(task.solution)
    return time.perf_counter() - start


def medians(runs: int, *measures: Callable[[], float]) -> list[float]:
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [statistics.median(one) for one in zip(*rounds, strict=True)]


def time_start(browser: Browser, address: str, runs: int) -> bool:
    folder = f"{address}{python.FOLDER}/{python.VERSION}/"
    ours, bare = medians(
        runs,
        lambda: first_seconds(browser, address, _CHECK, "sends_to"),
        lambda: first_seconds(browser, address, _BARE_START, folder),
    )
    figures = f"First verdict {ours:.2f} s, bare start {bare:.2f} s: {ours / bare:.2f} times"
    return judged(f"{figures}. Target: {MOST_FOR_START}", ours <= MOST_FOR_START * bare)


def seconds_in_page(page: Page, task: LabTask) -> float:
    """The last box of a lab is no task's, and is run after all of them."""
    box = page.locator("[data-code]").last
    box.get_by_role("textbox").fill(_TIMED.format(name=task.name))
    box.locator("[data-action=run]").dispatch_event("click")
    return float(box.locator(".ttt-output pre").inner_text())


def time_check(page: Page, task: LabTask, runs: int) -> bool:
    measures = (
        lambda: seconds_in_page(page, task),
        lambda: seconds_here(task),
        lambda: page.evaluate(_CHECK, task.name),
    )
    medians(1, *measures)
    ours, here, whole = (1000 * seconds for seconds in medians(runs, *measures))
    figures = f"{task.name:15} {ours:6.1f} ms ({whole:4.0f} from a press), CPython {here:5.1f} ms"
    verdict = f"{figures}: {ours / here:.1f} times. Target: {MOST_FOR_CHECK}"
    return judged(verdict, ours <= MOST_FOR_CHECK * here)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="?", default=5, help="at about 20 s each")
    runs = parser.parse_args().runs
    with hosted(built_site()) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        held = [time_start(browser, address, runs)]
        for lab, tasks in LABS.items():
            page = solved_lab(browser, address, lab)
            held += [time_check(page, task, runs) for task in tasks]
            page.context.close()
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
