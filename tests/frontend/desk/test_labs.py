"""Setting a lab at the desk, and marking its codes."""

import json
from http.server import BaseHTTPRequestHandler as Handler

import pytest
from playwright.sync_api import expect

from tests.frontend.desk.teacher import give, lab_code, mark, press, rows, saved
from tests.paths import FORMATS
from ttt.assign.desk import Desk, build
from ttt.assign.lab_notebooks import lab_files
from ttt.assign.plan import make_plan
from ttt.cli import main
from ttt.course.chapters import chapter
from ttt.course.page import standalone
from ttt.grade.lists.headings import vocabularies

RULES = make_plan(["lab-rules"]).assignment
NOT_FOR_LABS = "[data-action=save-lesson], [data-action=save-scorm], [data-action^=print-]"
LINKS = "[data-action=copy-link], [data-action=show-qr]"


@pytest.fixture(scope="module")
def desks(tmp_path_factory):
    """Desks that have only the labs: `with` Python, `without` it, and one that has `lost` it."""
    folder = tmp_path_factory.mktemp("desks")
    html = standalone(f"<h1>Desk</h1>{Desk()._repr_html_()}", title="Desk", language="en")
    for name, file in {"with": "desk.html", "without": "", "lost": "pyodide.mjs"}.items():
        options = {"vocabulary": vocabularies(), "book_zip": "", "python_file": file}
        build.write(folder / name, [], **options)
        (folder / name / "desk.html").write_text(html, "utf-8")
    return folder


def choose(page, title="Lab: write the rules"):
    page.locator("[data-action=lab]", has_text=title).click()


def test_a_lab_and_its_resit_are_set_by_link_and_get_a_column_each(desks, serve, new_page, axe):
    page = new_page(width=360)
    page.goto(f"{serve(desks)}with/desk.html")
    choose(page)
    expect(page.locator(".desk-bar")).to_contain_text("7 tasks, about 60 min")
    expect(page.locator(NOT_FOR_LABS)).to_have_count(0)
    assert saved(page, "save-assignment").decode() == RULES.to_json()
    page.fill("[name=title]", "Monday")
    press(page, "show-qr")
    press(page, "close")
    assert page.input_value("[name=link]").endswith(f"c=lab-rules&x=&t=Monday&id={RULES.id}")

    choose(page, "never lose")
    expect(page.locator("[name=resit]")).to_be_hidden()
    page.select_option("[name=preset]", label="Monday")
    page.check("[name=resit]")
    press(page, "copy-link")
    expect(page.locator(".desk-bar")).to_contain_text("The term has a column for it.")
    resit = make_plan(["lab-rules"], resit=1).assignment
    assert page.input_value("[name=link]").endswith(f"&r=1&id={resit.id}")

    page.reload()
    chat = [
        lab_code(RULES, "Ann", "P", "FP", "PF"),
        lab_code(RULES, "Ann", "P"),
        lab_code(RULES, "Bob", "F", "P"),
        lab_code(resit, "Bob", "P", "P", "P"),
        lab_code(make_plan(["lab-player"]).assignment, "Ann", "", "P"),
    ]
    mark(page, "\n".join(chat), "5 hand-ins marked.")
    assert rows(page) == [["Ann", "2", "", "1", "3"], ["Bob", "1", "3", "", "4"]]
    page.select_option("[name=report]", label="Monday")
    expect(page.locator("#report .desk-share")).to_have_text(["50%", "100%", *["0%"] * 5])
    expect(page.locator("#report")).to_contain_text("Learners who handed in: 2.")
    page.get_by_text("Learner by learner").click()
    expect(page.locator("#report")).to_contain_text("what the learner’s own browser found")
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_where_a_link_cannot_work_the_desk_says_so_and_gives_the_notebook(
    desks, serve, new_page, problems
):
    page = new_page()
    for address, why in {
        (desks / "with/desk.html").as_uri(): "needs the book to be on a website",
        f"{serve(desks)}without/desk.html": "has no Python",
        f"{serve(desks)}lost/desk.html": "has no Python",
    }.items():
        page.goto(address)
        choose(page)
        expect(page.locator(".desk-bar")).to_contain_text(why)
        expect(page.locator(f"{LINKS}, {NOT_FOR_LABS}")).to_have_count(0)
    assert problems.pop().endswith("lost/pyodide.mjs")
    with page.expect_download() as download:
        page.get_by_text("Download the lab’s notebook").click()
    assert (
        download.value.path().read_bytes() == lab_files([chapter("lab-rules")])["lab-rules.ipynb"]
    )


def test_a_code_joins_the_notebooks_column_of_an_earlier_release(desks, new_page, tmp_path):
    for suffix in (".csv", ".html"):
        (tmp_path / f"7b{suffix}").write_bytes((FORMATS / f"labs-1{suffix}").read_bytes())
    labs, chat = str(FORMATS / "assignment-2-labs.json"), tmp_path / "chat.txt"
    chat.write_text(lab_code(RULES, "Zed", "P"))
    assert main(["grade", labs, str(chat), "--out", str(tmp_path / "7b.csv")]) == 0
    by_command = (tmp_path / "7b.class.json").read_bytes()
    page = new_page()
    page.goto((desks / "with/desk.html").as_uri())
    give(page, {"7b.class.json": by_command})
    again = lab_code(RULES, "Zed", "P", "P")
    mark(page, f"{chat.read_text()}\n{again}", "2 hand-ins marked. Already in the term: 1.")
    assert rows(page)[-1] == ["Zed", "2", "", "2"]
    assert json.loads(saved(page, "save-backup"))["columns"] == json.loads(by_command)["columns"]


def test_a_labs_link_opens_whole_when_its_script_is_in_the_cache(
    site, serve, new_page, monkeypatch
):
    send = Handler.send_header

    def allow_caching(handler, name, value):
        send(handler, name, "max-age=600" if name == "Cache-Control" else value)

    monkeypatch.setattr(Handler, "send_header", allow_caching)
    page = new_page()
    link = f"{serve(site)}lessons/open.html?v=1&c=lab-rules&x=&id={RULES.id}"
    for _ in range(4):
        page.goto(link)
        expect(page.locator("#hand-in [data-action=download-notebook]")).to_be_visible()


def test_a_learner_does_a_lab_from_its_link_and_is_marked(python_site, serve, new_page, axe):
    desk, page = new_page(), new_page(width=360, reduced_motion="reduce")
    desk.goto(f"{serve(python_site)}desk.html")
    choose(desk)
    press(desk, "copy-link")
    expect(desk.locator(".desk-bar")).to_contain_text("The link is copied.")
    page.goto(desk.input_value("[name=link]"))
    task = page.locator("[data-task=sends_to]")
    editor = task.get_by_role("textbox")

    def check(answer, state):
        editor.fill(f"def sends_to(move): return {answer}")
        task.locator("[data-action=check]").click()
        expect(task).to_have_attribute("data-state", state, timeout=90_000)

    page.fill("[name=learner]", "Ann Lee")
    check("move[0]", "wrong")
    editor.fill("def sends_to(move): return LETTERS[int(move[1]) - 1]")
    expect(page.locator("#hand-in")).to_contain_text("have not been checked: sends_to.")
    press(page, "check-all")
    expect(page.locator("#hand-in")).not_to_contain_text("have not been checked")
    expect(page.locator("#hand-in")).to_contain_text("You have solved 1 of 7.")
    press(page, "unfinished")
    expect(page.locator("[data-task=block_owner] [role=textbox]")).to_be_focused()
    press(page, "hand-in")
    mark(desk, page.inner_text("[data-hand-in]"), "1 hand-in marked.")
    assert rows(desk) == [["Ann Lee", "1", "1"]]
    assert json.loads(saved(desk, "save-backup"))["handIns"][0]["marks"] == "1------"
    assert rb"NAME = \"Ann Lee\"" in saved(page, "download-notebook")
    axe(page)

    # On a shared computer, the next learner starts afresh and Ann still has her code.
    page.reload()
    task.locator("[data-action=its-me]").click()
    expect(editor).to_be_focused()
    press(page, "someone-else")
    expect(editor).to_contain_text("NotImplementedError")
    page.fill("[name=learner]", "Bob Ray")
    editor.fill("# Bob")
    press(page, "someone-else")
    page.fill("[name=learner]", "Ann Lee")
    editor.click()
    expect(editor).to_contain_text("LETTERS[int(move[1]) - 1]")

    # What Bob does on top of Ann's code neither replaces his own nor earns him a point.
    page.reload()
    editor.press("#")
    task.locator("[data-action=not-me]").click()
    page.fill("[name=learner]", "Bob Ray")
    page.keyboard.press("Enter")
    expect(editor).to_have_text("# Bob")
    press(page, "disown")
    press(page, "someone-else")
    page.fill("[name=learner]", "Ann Lee")
    editor.click()

    # A check that fails after a reload takes the point back, and older code does not return.
    page.reload()
    page.locator("[data-task=whose_turn] [role=textbox]").fill("# first")
    check("move[0]", "wrong")
    task.locator("[data-action=its-me]").click()
    expect(page.locator("#hand-in")).to_contain_text("You have solved 0 of 7.")
    press(page, "hand-in")
    page.locator("[data-task=whose_turn] [role=textbox]").fill("# draft")
    editor.fill("# older")
    later = page.context.new_page()
    later.goto(page.url)
    page.close()
    press(later, "its-me")
    first, fifth = (later.get_by_role("textbox", name=one) for one in ("sends_to", "whose_turn"))
    first.fill("# newer")
    press(later, "claim")
    expect(fifth).to_have_text("# draft")
    expect(first).to_have_text("# newer")

    # Code that was typed under another spelling of her name replaces none of hers unasked.
    later.fill("[name=learner]", "Anne Lee")
    later.keyboard.press("Enter")
    first.fill("# other")
    press(later, "correct-name")
    expect(first).to_have_text("# newer")
    expect(later.locator(".ttt-whose")).to_contain_text("in these tasks: sends_to.")
