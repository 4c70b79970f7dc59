"""Does a school year fit at the desk? Five classes of 30 with 200 assignments, and one of 150.

Every learner hands in every assignment. Times are by the clock, so use a quiet machine.
"""

import sys
import time
from dataclasses import replace

from desk_marking import chat, names
from playwright.sync_api import Browser, sync_playwright

from tools.chromium import launch
from ttt.assign.ready import ready_plan
from ttt.cli.builder.cache import built_site
from ttt.grade.gradebook.class_file import class_bytes, new_class
from ttt.grade.gradebook.columns import add_column, columns_of
from ttt.grade.gradebook.crediting import add_hand_ins
from ttt.grade.gradebook.learners import set_list
from ttt.grade.inbox.marking import CodeMarker
from ttt.grade.inbox.problems import Problem
from ttt.grade.inbox.scan import Found, find_codes
from ttt.grade.lists.roster import roster_of

LEARNERS, ASSIGNMENTS = 150, 200
MOST_LOCAL_BYTES = 10_000  # the rest of localStorage is for learners' progress


def class_file(learners: list[str], assignments: int) -> bytes:
    file, first = new_class(learners[0]), ready_plan("first").assignment
    for resit in range(assignments):
        lesson = replace(first, resit=resit)
        add_column(file, *columns_of(lesson))
        found = (
            one for one in find_codes(chat(learners, lesson), "chat") if isinstance(one, Found)
        )
        marked = map(CodeMarker(file).mark, found)
        add_hand_ins(file, [one for one in marked if not isinstance(one, Problem)])
    set_list(file, 1, roster_of([["Name"], *([name] for name in learners)], ","))
    return class_bytes(file)


def fits(browser: Browser, classes: int) -> bool:
    everyone = names(LEARNERS)
    files = [class_file(everyone[at::classes], ASSIGNMENTS // classes) for at in range(classes)]
    page = browser.new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto((built_site() / "desk.html").as_uri())
    for data in files:
        page.set_input_files("[name=backup]", {"name": "a.json", "mimeType": "", "buffer": data})
        page.get_by_text("The backup is added").wait_for()
    page.wait_for_timeout(5000)
    started = time.perf_counter()
    page.reload()
    page.locator("#desk[data-live]").wait_for()
    opened = time.perf_counter()
    page.locator("#term tbody input").first.fill("0")
    typed = time.perf_counter()
    kept = page.locator("[data-action=open-class]").count()
    local = page.evaluate("JSON.stringify(localStorage).length")
    print(
        f"{kept} of {classes} classes kept, {sum(map(len, files)) / 1e6:.0f} MB, with {local} bytes"
        f" of localStorage. Opening takes {opened - started:.1f} s, a mark {typed - opened:.2f} s"
    )
    return kept == classes and local <= MOST_LOCAL_BYTES and not page.inner_text(".desk-warning")


def main() -> int:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        return int(not all([fits(browser, 5), fits(browser, 1)]))


if __name__ == "__main__":
    sys.exit(main())
