"""What a learner does in a lab's page."""

import inspect
import json

from playwright.sync_api import expect

from ttt.labs.tasks import TASKS

LONG_MS = 120_000  # Python takes a while to start on a busy computer


def solution(task):
    return inspect.getsource(TASKS[task].solution)


def box(page, key):
    return page.locator(f'[data-code="{key}"]')


def editor(page, key):
    return box(page, key).get_by_role("textbox")


def press(page, key, action, code=None):
    """Put code into a box, press one of its buttons, and give the output once it has come."""
    if code is not None:
        editor(page, key).fill(code)
    box(page, key).locator(f"[data-action={action}]").click()
    expect(box(page, key)).not_to_have_attribute("data-busy", "", timeout=LONG_MS)
    return box(page, key).locator(".ttt-output")


def store(page, values):
    """Put values into the storage, and start the page again with them."""
    texts = {key: json.dumps(value) for key, value in values.items()}
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    page.reload()
