"""What a teacher does at the desk."""

from pathlib import Path

from playwright.sync_api import expect

from ttt.assign.labs import LAB_TASKS
from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt, HandIn
from ttt.exercises.marking import right_answers


def press(page, action):
    page.locator(f"[data-action={action}]").first.click()


def saved(page, action):
    with page.expect_download() as download:
        press(page, action)
    return Path(download.value.path()).read_bytes()


def mark(page, chat, news):
    page.fill("[name=hand-ins]", chat)
    press(page, "mark")
    expect(page.locator("#mark-work > [role=status]").first).to_contain_text(news)


def give(page, files):
    listed = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.set_input_files("[name=files]", listed)


def rows(page):
    """Each learner's name, marks and total."""
    expect(page.locator("#desk[data-live]")).to_be_visible()
    return page.locator("#term tbody tr").evaluate_all(
        """(rows) => rows.map(({ cells }) =>
            [...cells].map((cell) => cell.querySelector("input, b") ?? cell)
                .map((one) => one.value ?? one.textContent))"""
    )


def code_with(assignment, name, points, minute=0):
    rights = [tuple(map(t["tokens"].index, right_answers(t)[0])) for t in assignment.tasks]
    attempts = [Attempt(one, one) if at < points else Attempt() for at, one in enumerate(rights)]
    return code.write(HandIn(assignment.id, 1_800_000_000 + 60 * minute, name, tuple(attempts)))


def lab_code(assignment, name, *checks):
    """A code for a lab. "FP" is a task that failed its first check and passed its last."""
    answers = [[("FP".index(sign),) for sign in one] for one in checks]
    attempts = [Attempt(one[0], one[-1]) if one else Attempt() for one in answers]
    attempts += [Attempt()] * (len(LAB_TASKS[assignment.labs[0]]) - len(checks))
    return code.write(HandIn(assignment.id, 1_800_000_000, name, tuple(attempts)))
