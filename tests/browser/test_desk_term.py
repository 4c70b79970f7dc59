"""Settling and typing marks at a desk with one chapter, which needs no built site."""

from playwright.sync_api import expect

from ttt.classroom import code
from ttt.classroom.assign.plan import make_plan
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.desk import Desk, build
from ttt.classroom.desk.groups import Group
from ttt.course.chapters import chapter
from ttt.course.page import standalone
from ttt.exercises import bank
from ttt.exercises.marking import right_answers


def test_a_namesakes_code_can_be_traced_and_a_refused_mark_changes_nothing(new_page, tmp_path):
    board = chapter("board")
    build.write(tmp_path, [Group("board", board.title, bank("board"), board)])
    html = standalone(Desk()._repr_html_(), title="Desk", language="en")
    (tmp_path / "desk.html").write_text(html, "utf-8")
    assignment = make_plan(["board"]).assignment
    attempts = (Attempt(),) * len(assignment.tasks)
    sent = code.write(HandIn(assignment.id, 1_800_000_000, "Sam Ng", attempts))

    page = new_page(timezone_id="UTC")
    page.goto((tmp_path / "desk.html").as_uri())
    page.locator("[data-group=board]").check()
    with page.expect_download():
        page.get_by_role("button", name="Save the lesson").click()
    page.get_by_label("Class list").fill("Sam Ng\nSam Ng")
    page.get_by_label("Class chat").fill(sent)
    page.locator("[data-action=mark]").click()
    expect(page.locator(".desk-doubts")).to_contain_text(
        f"2027-01-15 08:00 and ends in {sent[-6:]}"
    )
    page.locator("[data-action=settle]").first.click()

    task = assignment.tasks[0]
    right = tuple(map(task["tokens"].index, right_answers(task)[0]))
    earlier = HandIn(assignment.id, 1_700_000_000, "Sam Ng", (Attempt(right, right), *attempts[1:]))
    page.get_by_label("Class chat").fill(code.write(earlier))
    page.locator("[data-action=mark]").click()
    page.locator("[data-action=settle]").first.click()
    page.get_by_text("Learner by learner").click()
    expect(page.locator("#desk")).to_contain_text("An earlier one scored more: 1.")

    boxes = page.locator("#term tbody input")
    for row, keys in [(0, "19"), (1, "3"), (1, "2.5")]:
        boxes.nth(row).focus()
        page.keyboard.type(keys)
        boxes.nth(row).blur()
    expect(page.locator("#term [role=status]")).to_contain_text("Sam Ng")
    page.reload()
    expect(boxes.nth(0)).to_have_value("0")
    expect(boxes.nth(1)).to_have_value("3")
