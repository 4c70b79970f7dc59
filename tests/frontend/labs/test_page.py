"""A lab's page: its editors, what it keeps, and where its Python comes from."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.frontend.labs.learner import LONG_MS, box, editor, press, solution, store
from tests.frontend.site.test_offline import KEPT
from ttt.site import labs, python

TASK = "sends_to"


@pytest.fixture
def lab(site, new_page):
    """The first lab, opened from disk. Nothing here needs Python."""
    page = new_page()
    page.goto((site / "lab-rules.html").as_uri())
    return page


def notebook_from(page, control):
    with page.expect_download() as saving:
        control.click()
    assert saving.value.suggested_filename == "lab-rules.ipynb"
    return [cell["source"] for cell in json.loads(saving.value.path().read_bytes())["cells"]]


def test_from_disk_the_page_offers_the_notebook_with_the_code_typed_so_far(lab):
    expect(lab.locator("[data-lab]")).to_contain_text("opened from a disk")
    output = press(lab, TASK, "check", "# mine")
    assert "# mine" in notebook_from(lab, output.locator("[data-action=download-notebook]"))
    assert "# mine" in notebook_from(lab, lab.locator('a[download$=".ipynb"]'))
    expect(box(lab, TASK)).to_have_attribute("data-state", "untried")


def test_a_site_that_was_built_without_python_offers_the_notebook(
    site, serve, new_page, monkeypatch
):
    monkeypatch.setattr(python, "files", dict)
    script = labs.page_files("en")[labs.SCRIPT]
    page = new_page(service_workers="block")
    page.route("**/lab.js*", lambda route: route.fulfill(body=script))
    page.goto(f"{serve(site)}lab-rules.html")
    expect(page.locator("[data-lab]")).to_contain_text("This copy of the book has no Python")
    expect(press(page, TASK, "check", "# mine")).to_contain_text("Download as a notebook")


def test_a_page_says_nothing_of_cells_and_its_notebook_does(lab):
    assert not re.search("next cell|NAME|labs.check", lab.locator("main").inner_text())
    cells = notebook_from(lab, lab.locator("[data-action=download-notebook]"))
    assert any("run the check in the next cell" in source for source in cells)


def test_stored_code_opens_and_a_change_to_code_that_passed_is_pointed_out(lab, stored_sample):
    store(lab, stored_sample("lab-code-1"))
    expect(editor(lab, TASK)).to_contain_text("# Клетка и блок")
    expect(editor(lab, "referee-whose_turn")).to_contain_text("lambda moves")
    expect(box(lab, TASK)).to_contain_text("has passed its check")
    editor(lab, TASK).press("#")
    expect(box(lab, TASK)).to_contain_text("since then you have changed its code")
    lab.goto(lab.url.replace("lab-rules", "index"))
    expect(lab.locator("[data-leads-to=lab-rules]")).to_contain_text("1 of 7")


def test_code_is_each_learners_own_follows_another_tab_and_travels_in_their_file(lab, new_page):
    other_tab = lab.context.new_page()
    other_tab.goto(lab.url)
    editor(lab, TASK).fill("# Anna's")
    expect(editor(other_tab, TASK)).to_have_text("# Anna's")

    lab.locator("[data-action=learner]").click()
    lab.locator("#learner-panel input:visible").fill("Anna")
    lab.keyboard.press("Enter")
    with lab.expect_download() as saving:
        lab.locator("[data-action=save-progress]").click()
    lab.locator("[data-action=someone-new]").click()
    lab.keyboard.type("Ben\n")
    lab.keyboard.press("Escape")
    editor(lab, TASK).press("ControlOrMeta+z")
    expect(editor(lab, TASK)).to_contain_text("YOUR CODE HERE")

    at_home = new_page()
    at_home.goto(lab.url)
    at_home.locator("[data-action=learner]").click()
    at_home.locator("[name=progress-file]").set_input_files(saving.value.path())
    expect(editor(at_home, TASK)).to_have_text("# Anna's")


def test_tab_passes_through_an_editor_indents_while_typing_and_leaves_after_escape(lab):
    check = box(lab, TASK).locator("[data-action=check]")
    lab.locator("[data-lab] button").focus()
    while not editor(lab, TASK).evaluate("box => box === document.activeElement"):
        lab.keyboard.press("Tab")
    lab.keyboard.press("Tab")
    expect(check).to_be_focused()

    for keys in ("Shift+Tab", "ControlOrMeta+a", "a", ":", "Enter", "Tab", "b", "Enter"):
        lab.keyboard.press(keys)
    expect(editor(lab, TASK).locator(".cm-line").nth(1)).to_have_text(re.compile("^ {8}b$"))
    lab.keyboard.press("Escape")
    lab.keyboard.press("Tab")
    expect(check).to_be_focused()


def test_a_finger_has_buttons_that_indent_and_keep_the_keyboard_open(site, new_page, axe):
    page = new_page(width=768, touch=True)
    page.goto((site / "ru/lab-rules.html").as_uri())
    editor(page, TASK).fill("x")
    line = editor(page, TASK).locator(".cm-line")
    for action, text in [("indent", "    x"), ("indent", "        x"), ("outdent", "    x")]:
        box(page, TASK).locator(f"[data-action={action}]").tap()
        assert line.text_content() == text
    expect(editor(page, TASK)).to_be_focused()
    axe(page)


def test_hints_come_one_at_a_time_and_the_solution_only_after_an_attempt(lab):
    hint, reveal = (box(lab, TASK).locator(f"[data-action={one}]") for one in ("hint", "reveal"))
    hint.press("Enter")
    expect(box(lab, TASK)).to_contain_text("Hint 1 of 2")
    expect(box(lab, TASK)).not_to_contain_text("LETTERS[0]")
    hint.press("Enter")
    expect(hint).to_be_disabled()
    expect(reveal).to_be_hidden()

    tried = {"v": 1, "state": "wrong", "first": ["fails"], "firstRight": False, "last": ["fails"]}
    store(lab, {f"ttt:progress:book::exercise:lab-{TASK}": tried})
    reveal.click()
    expect(box(lab, TASK).locator("pre")).to_have_text(solution(TASK))
    expect(box(lab, TASK)).to_have_attribute("data-state", "revealed")


def test_a_box_refuses_what_does_not_fit_and_gets_its_stub_back_when_emptied(lab):
    editor(lab, TASK).fill("#" * 15_001)
    expect(box(lab, TASK)).to_contain_text("at most 15000 characters")
    editor(lab, TASK).fill("")
    press(lab, TASK, "run")
    expect(editor(lab, TASK)).to_contain_text("YOUR CODE HERE")


def test_python_loads_at_the_first_key_and_then_works_offline(python_site, serve, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{serve(python_site)}ru/lab-rules.html")
    page.evaluate(KEPT)
    assert not any("pyodide" in address for address in fetched)
    editor(page, TASK).fill(solution(TASK))
    progress = box(page, TASK).locator("progress")
    expect(progress).to_have_attribute("aria-label", re.compile("Python"))
    expect(progress).to_have_attribute("hidden", "", timeout=LONG_MS)

    page.context.set_offline(True)
    fetched.clear()
    page.reload()
    expect(press(page, TASK, "check")).to_contain_text("проверен 81 ответ,")
    assert not any("/pyodide/" in address for address in fetched)


def test_the_page_outlives_a_download_that_goes_wrong_and_then_whatever_the_code_does(
    python_site, serve, new_page
):
    page = new_page(service_workers="block")
    page.route("**/*.wasm", lambda route: route.fulfill(body="Please log in"), times=1)
    page.goto(f"{serve(python_site)}lab-rules.html")
    expect(press(page, TASK, "check")).to_contain_text("Python could not be loaded")
    expect(press(page, TASK, "check")).to_contain_text("is not written yet")

    greedy = "def sends_to(move):\n  return ['x' * 10**6 + str(n) for n in range(10**9)]"
    expect(press(page, TASK, "check", greedy)).to_contain_text("over 500 MB of memory")
    flood = press(page, TASK, "run", "while True: print('<b>' * 99)")
    expect(flood).to_contain_text("printed far too much")
    expect(flood.locator("b")).to_have_count(0)
    expect(press(page, TASK, "run", "import js\njs.origin")).to_have_text("'null'")

    editor(page, TASK).fill("sum(range(10**15))")
    box(page, TASK).locator("[data-action=run]").click()
    box(page, "whose_turn").locator("[data-action=check]").click()
    expect(box(page, "whose_turn")).to_contain_text("Waiting for your other code")
    expect(press(page, TASK, "stop")).to_have_text("Stopped.")
    expect(press(page, "whose_turn", "check")).to_contain_text("in the code of task 1")
    expect(box(page, "whose_turn")).to_have_attribute("data-state", "untried")
    expect(press(page, TASK, "check", solution(TASK))).to_contain_text("passes")
