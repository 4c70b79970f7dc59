"""Keeping classes at a desk with one chapter, which needs no built site."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.frontend.desk.teacher import code_with, give, mark, press, rows, saved
from tests.paths import FORMATS
from ttt.assign.desk import Desk, build
from ttt.assign.desk.groups import Group
from ttt.assign.plan import make_plan
from ttt.assign.stored import code
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.stored.code import Attempt, HandIn
from ttt.cli import main
from ttt.course.chapters import chapter
from ttt.course.page import standalone
from ttt.exercises import bank
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.grade.lists.headings import vocabularies

WEEK = read_assignment(FORMATS / "assignment-2.json")
NEXT = replace(WEEK, version=3, title="Week 2", tasks=WEEK.tasks[::-1])
CLASS = "Anna Lee\nThomas Baker\nSam Ng"
SAMPLE_ROWS = [["Anna Lee", "2", "2"], ["Thomas Baker", "1", "1"], ["Sam Ng", "2", "2"]]
FULL = "IDBObjectStore.prototype.put = function () { this.transaction.abort() }"
BLOCKED = """for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, { get() { throw Error() } })"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder, board = tmp_path_factory.mktemp("desk"), chapter("board")
    build.write(
        folder,
        [Group("board", board.title, bank("board"), board)],
        vocabulary=vocabularies(),
        book_zip="",
    )
    html = standalone(f"<h1>Desk</h1>{Desk()._repr_html_()}", title="Desk", language="en")
    (folder / "desk.html").write_text(html, "utf-8")
    return (folder / "desk.html").as_uri()


@pytest.fixture
def open_desk(new_page, address):
    def open_page(roster="", *assignments, before="", **options):
        page = new_page(timezone_id="UTC", **options)
        page.add_init_script(before)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        page.fill("[name=roster]", roster)
        for one in assignments:
            add(page, one)
        return page

    return open_page


def add(page, assignment):
    give(page, {"assignment.json": assignment.to_json().encode()})
    expect(page.locator("#mark-work")).to_contain_text(f"“{assignment.title}” is in the term.")


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator("#desk[data-live]")).to_be_visible()
    return tab


def relist(page, text):
    page.fill("[name=roster]", text)
    page.locator("#term h2").click()


def settle(page, name):
    page.locator("[data-action=settle]", has_text=name).first.click()


def restore(page, backup):
    page.set_input_files("[name=backup]", {"name": "a.json", "mimeType": "", "buffer": backup})
    expect(page.locator("#term > [role=status]")).to_contain_text("The backup is added")


def test_each_hand_in_of_a_shared_name_is_a_question_and_a_resend_shows(open_desk, axe):
    page, first = (
        open_desk("Anna Lee\nAnna Novak", WEEK, NEXT, width=360),
        code_with(WEEK, "Anna", 2),
    )
    mark(page, f"{first}\n{code_with(WEEK, 'Anna', 1)}", "2 hand-ins marked.")
    expect(page.locator(".desk-doubts > li")).to_have_count(2)
    expect(page.locator(".desk-doubts")).to_contain_text(
        f"2027-01-15 08:00 and ends in {first[-6:]}"
    )
    settle(page, "Anna Lee")
    settle(page, "Anna Novak")
    mark(page, f"{code_with(NEXT, 'Anna', 1)}\n{code_with(WEEK, 'Anna Lee', 0, 9)}", "2 hand-ins")
    expect(page.locator(".desk-doubts > li")).to_have_count(1)
    assert rows(page) == [["Anna Lee", "2", "", "2"], ["Anna Novak", "1", "", "1"]]
    expect(page.locator("#term sup")).to_have_text("×2")
    assert "Handed in 2 times, with final scores of 2, 0." in saved(page, "save-gradebook").decode()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_marks_stay_through_edits_of_the_list_and_doubts_are_asked(open_desk):
    page = open_desk("Ana Lee\nThomas Baker", WEEK)
    mark(page, f"{code_with(WEEK, 'Tom', 1)}\n{code_with(WEEK, 'Zoe Ray', 2)}", "2 hand-ins")
    settle(page, "Thomas Baker")
    press(page, "leave-out")
    page.get_by_label("Ana Lee: Week 1").fill("2")
    relist(page, "Anna Lee\nThomas Smith\nZoe Ray")
    expect(page.locator("#mark-work")).to_contain_text("Ana Lee is now Anna Lee")
    expect(page.locator(".desk-doubts")).to_contain_text("“Thomas Baker” is no longer on the list")
    settle(page, "Thomas Smith")
    marks = [["Anna Lee", "2", "2"], ["Thomas Smith", "1", "1"], ["Zoe Ray", "2", "2"]]
    assert rows(page) == marks
    relist(page, "Somebody Else")
    press(page, "take-back")
    assert rows(page) == marks
    page.fill("[name=roster]", "Anna Lee\nThomas Smith\nZoe Ray\nCy Li")
    page.reload()
    expect(page.locator("#term tbody tr")).to_have_count(4)


def test_the_learners_that_were_read_are_shown_and_other_columns_can_be_chosen(open_desk, axe):
    page = open_desk("Maria Lee\tAnna Lee\nJohn Ng\tSam Ng", WEEK)
    expect(page.locator("#mark-work")).to_contain_text("2 learners: Maria Lee; John Ng.")
    page.get_by_text("choose other columns").click()
    page.get_by_label("1. Maria Lee, John Ng").uncheck()
    page.get_by_label("2. Anna Lee, Sam Ng").check()
    axe(page)
    page.reload()
    assert [row[0] for row in rows(page)] == ["Anna Lee", "Sam Ng"]


def test_a_refused_mark_is_said_in_sight_and_changes_nothing(open_desk):
    names = "\n".join(f"Child {one}son" for one in "abcdefghijklmnopqrstuvwxyz")
    weeks = [
        replace(WEEK, version=3, title=f"A long title of week {n}", resit=n) for n in range(12)
    ]
    page = open_desk(names, *weeks)
    boxes = page.locator("#term tbody tr:last-child input")
    boxes.first.fill("2")
    boxes.first.blur()
    boxes.first.focus()
    page.keyboard.type("19")
    expect(page.locator(".desk-refusal")).to_be_in_viewport()
    expect(page.locator("#term thead th").last).to_be_in_viewport()
    page.reload()
    expect(boxes.first).to_have_value("2")


def test_written_answers_labs_and_paper_are_columns(open_desk):
    page = open_desk(
        CLASS, replace(WEEK, written=["a", "b", "c"]), make_plan(["lab-rules"]).assignment
    )
    page.get_by_text("Add, change or remove columns").click()
    page.fill("[name=column]", "=Test")
    page.fill("[name=out-of]", "20")
    press(page, "add-column")
    for at, points in enumerate(["1", "3", "7", "18"]):
        page.locator("#term tbody input").nth(at).fill(points)
    header, anna, *_ = csv.reader(saved(page, "save-gradebook").decode("utf-8-sig").splitlines())
    assert (header[2], header[4]) == ("Week 1: written answers", "'=Test")
    assert anna[1:-1] == ["1", "3", "7", "18", "29", str(30 + len(WEEK.tasks))]


def test_a_column_counts_first_tries_or_final_answers(open_desk):
    page, task = open_desk(CLASS, WEEK), WEEK.tasks[0]
    answers = wrong_answers(task)[0], right_answers(task)[0]
    retried = Attempt(*(tuple(map(task["tokens"].index, one)) for one in answers))
    attempts = (retried, *[Attempt()] * (len(WEEK.tasks) - 1))
    mark(page, code.write(HandIn(WEEK.id, 1, "Anna Lee", attempts)), "1 hand-in marked.")
    assert rows(page)[0] == ["Anna Lee", "1", "1"]
    page.get_by_text("Add, change or remove columns").click()
    page.select_option("[name=counts]", "first")
    page.fill("[name=column-title]", "Quiz")
    expect(page.get_by_label("Anna Lee: Quiz")).to_have_value("0")


def test_retitling_keeps_the_column_and_a_resit_gets_its_own(open_desk):
    page = open_desk(CLASS)
    page.locator("[data-group=board]").check()
    saved(page, "save-lesson")
    page.fill("[name=title]", "Monday")
    saved(page, "save-lesson")
    expect(page.locator("#term thead th")).to_contain_text(["Name", "Monday", "Total"])
    page.check("[name=resit]")
    saved(page, "save-lesson")
    resit = json.loads(saved(page, "save-assignment"))
    assert resit["id"] == replace(make_plan(["board"]).assignment, resit=1).id
    expect(page.locator("#term thead th")).to_have_count(4)


def test_classes_are_kept_apart_and_a_code_finds_its_own(open_desk, axe):
    page = open_desk(CLASS, WEEK)
    press(page, "add-class")
    page.keyboard.type("7B\n")
    relist(page, "Zoe Ray")
    add(page, NEXT)
    chat = f"{code_with(NEXT, 'Zoe Ray', 1)}\n{code_with(WEEK, 'Sam Ng', 2)}"
    mark(page, chat, "went to the class “Class 1”, since they are on its list: Sam Ng.")
    page.reload()
    assert rows(page) == [["Zoe Ray", "1", "1"]]
    press(page, "put-away")
    assert rows(page)[2] == ["Sam Ng", "2", "2"]
    page.get_by_text("Removed and replaced (1)").click()
    axe(page)
    press(page, "bring-back")
    assert rows(page) == [["Zoe Ray", "1", "1"]]
    press(page, "put-away")
    page.get_by_text("Removed and replaced (1)").click()
    press(page, "erase-class")
    tab = another_tab(page)
    expect(tab.locator("#desk")).not_to_contain_text("Removed and replaced")


def test_a_name_in_two_classes_is_asked_about_when_the_chat_is_the_others(open_desk):
    page = open_desk("Anna Lee\nBen Fox", NEXT)
    press(page, "add-class")
    relist(page, CLASS)
    mark(page, f"{code_with(NEXT, 'Anna Lee', 2)}\n{code_with(NEXT, 'Ben Fox', 1)}", "went to")
    expect(page.locator(".desk-doubts")).to_contain_text("Anna Lee")
    assert rows(page)[0] == ["Anna Lee", "", "0"]


def test_a_hand_in_can_be_taken_from_a_learner_or_out_of_those_set_aside(open_desk, axe):
    page = open_desk("Name,Remark\nAnna Lee,private", WEEK)
    chat = "\n".join(code_with(WEEK, *one) for one in [("Anna Lee", 1), ("Anna Lee", 2), ("Zo", 1)])
    mark(page, chat, "3 hand-ins marked.")
    press(page, "leave-out")
    relist(page, "Name,Remark\nAnna Lee,private\nAnna Lee,\nZoe Day,")
    mark(page, chat, "Already in the term: 3.")
    settle(page, "Zoe Day")
    page.get_by_text("Learner by learner").click()
    expect(page.locator("#report")).to_contain_text("Anna Lee (row 1)")
    assert "private" not in page.inner_text("#term") + page.inner_text("#report")
    axe(page)
    page.get_by_text("Give to someone else (score: 2)").click()
    settle(page, "row 2")
    assert [row[1] for row in rows(page)] == ["1", "2", "1"]


def test_a_namesake_is_shown_by_their_own_address_and_in_the_report_by_none(open_desk):
    listed = "Name,Carer,Email\nAnna Lee,carer@x.org,al@x.org\nAnna Lee,,lee@x.org\nSam Ng,,"
    page = open_desk(listed, WEEK)
    mark(page, code_with(WEEK, "Sam Ng", 1), "1 hand-in marked.")
    page.get_by_text("Learner by learner").click()
    expect(page.locator("#report")).to_contain_text("Anna Lee (row 1)")
    assert rows(page)[0][0] == "Anna Lee, al@x.org (row 1)"
    assert "@" not in page.inner_text("#report")


def test_a_namesake_is_new_only_once(open_desk):
    one, two = "Name,Class\nSam Ng,7A", "Name,Class\nSam Ng,7A\nSam Ng,7B"
    page = open_desk(one, WEEK)
    for text, is_new in [(two, True), (one, False), (two, False)]:
        relist(page, text)
        expect(page.locator("#term tbody tr")).to_have_count(text.count("Sam"))
        assert ("the new one" in page.inner_text("#mark-work")) == is_new


def test_an_offer_to_undo_outlasts_what_happens_in_another_class(open_desk):
    page = open_desk(CLASS, WEEK)
    page.get_by_text("Add, change or remove columns").click()
    page.fill("[name=column-title]", "Homework")
    page.fill("[name=roster]", f"{CLASS}\nZoe Ray")
    page.get_by_label("Remove: Homework").click()
    expect(page.locator("#term > [role=status]")).to_contain_text("“Homework”")
    press(page, "open-class")
    tab = another_tab(page)
    press(tab, "add-class")
    tab.keyboard.type("7B\n")
    expect(page.locator("[data-action=open-class]")).to_have_count(2)
    page.locator("#term [data-action=take-back]").click()
    expect(page.get_by_label("Zoe Ray: Homework")).to_be_visible()


def test_undoing_an_edit_of_the_list_takes_back_what_it_credited(open_desk):
    page = open_desk("Mark Lee", WEEK)
    mark(page, code_with(WEEK, "Mary Lee", 2), "1 hand-in marked.")
    relist(page, "Mary Lee")
    press(page, "take-back")
    assert rows(page) == [["Mark Lee", "", "0"]]


def test_a_list_that_is_being_typed_is_left_alone_by_another_tab(open_desk):
    first = open_desk(CLASS, WEEK)
    second = another_tab(first)
    first.fill("[name=roster]", f"{CLASS}\nZoe Ray")
    second.locator("#term h2").click()
    first.locator("#term h2").click()
    expect(second.locator("#term tbody tr")).to_have_count(4)


def test_an_import_has_only_the_columns_that_changed_unless_more_are_chosen(open_desk):
    page = open_desk("Student,ID,Section\nAnna Lee,1,B", WEEK, NEXT)
    mark(page, f"{code_with(WEEK, 'Anna Lee', 1)}\n{code_with(NEXT, 'Anna Lee', 2)}", "2 hand-ins")
    page.reload()
    page.get_by_label("Anna Lee: Week 1").fill("0")
    assert saved(page, "save-gradebook").endswith(b"Anna Lee,1,B,0\r\n")
    page.select_option("[name=imported]", "all")
    assert saved(page, "save-gradebook").endswith(b"Anna Lee,1,B,0,2\r\n")


def test_an_import_has_a_late_code_that_came_while_another_class_was_open(open_desk):
    page = open_desk("Student,ID,Section\nAnna Lee,1,B", WEEK, NEXT)
    press(page, "add-class")
    relist(page, "Zoe Ray")
    add(page, WEEK)
    page.reload()
    mark(page, code_with(WEEK, "Anna Lee", 1), "went to the class")
    press(page, "open-class")
    assert saved(page, "save-gradebook").endswith(b"Anna Lee,1,B,1\r\n")


def test_a_removed_column_can_be_had_back_and_a_late_code_offers_it(open_desk):
    page = open_desk(CLASS, WEEK)
    page.get_by_text("Add, change or remove columns").click()
    press(page, "remove-column")
    press(page, "take-back")
    press(page, "remove-column")
    mark(page, code_with(WEEK, "Sam Ng", 1), "1 hand-in marked.")
    assert rows(page) == []
    page.locator("#mark-work [data-action=bring-back]").click()
    assert rows(page)[2] == ["Sam Ng", "1", "1"]


def test_restoring_loses_nothing_and_can_be_undone(open_desk):
    page = open_desk(CLASS, WEEK)
    page.get_by_label("Anna Lee: Week 1").fill("1")
    backup, other = saved(page, "save-backup"), open_desk(CLASS, NEXT)
    other.get_by_label("Sam Ng: Week 2").fill("2")
    page.get_by_label("Anna Lee: Week 1").fill("2")
    mark(page, code_with(WEEK, "Sam Ng", 1), "1 hand-in marked.")
    newer = rows(page)
    restore(page, backup)
    assert rows(page) == newer
    restore(page, saved(other, "save-backup"))
    expect(page.get_by_label("Sam Ng: Week 2")).to_have_value("2")
    press(page, "take-back")
    assert rows(page) == newer
    restore(page, backup)
    page.get_by_text("Removed and replaced (1)").click()
    press(page, "bring-back")
    expect(page.locator("[data-action=take-back]")).to_have_count(0)
    expect(page.get_by_label("Anna Lee: Week 1")).to_have_value("1")


def test_two_tabs_that_mark_at_once_keep_both_batches(open_desk):
    first = open_desk(CLASS, WEEK)
    second = another_tab(first)
    for minute in range(3):
        for tab, name in [(first, "Anna Lee"), (second, "Sam Ng")]:
            tab.fill("[name=hand-ins]", code_with(WEEK, name, 1, minute))
        at = first.evaluate("Date.now() + 300")
        for tab in first, second:
            tab.locator("[data-action=mark]").evaluate(
                "(button, at) => void setTimeout(() => button.click(), at - Date.now())", at
            )
        for tab in first, second:
            expect(tab.get_by_label("Anna Lee: Week 1")).to_have_value("1")
            expect(tab.locator("#term sup")).to_have_text([f"×{minute + 1}"] * 2 if minute else [])
    first.get_by_label("Thomas Baker: Week 1").fill("2")
    expect(second.get_by_label("Thomas Baker: Week 1")).to_have_value("2")


def test_the_desk_and_the_command_carry_on_each_others_work(open_desk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = open_desk(CLASS, WEEK)
    mark(page, code_with(WEEK, "Tom", 1), "1 hand-in marked.")
    settle(page, "Thomas Baker")
    page.get_by_label("Anna Lee: Week 1").fill("2")
    Path("7b.class.json").write_bytes(saved(page, "save-backup"))
    Path("next.json").write_text(NEXT.to_json(), "utf-8")
    Path("chat.txt").write_text(f"{code_with(NEXT, 'Tom', 2)}\n{code_with(WEEK, 'Sam Ng', 1)}")
    assert main(["grade", "next.json", "chat.txt", "--out", "7b.csv"]) == 0
    restore(page, Path("7b.class.json").read_bytes())
    assert [row[1:] for row in rows(page)] == [["2", "", "2"], ["1", "2", "3"], ["1", "", "1"]]
    assert saved(page, "save-gradebook") == Path("7b.csv").read_bytes()


def test_the_stored_term_becomes_a_class_and_frees_its_room(new_page, address, stored_sample):
    page = new_page(stored=stored_sample("desk-term-1"))
    page.goto(address)
    assert rows(page) == SAMPLE_ROWS
    assert "Anna" not in page.evaluate("JSON.stringify(localStorage)")
    restore(page, (FORMATS / "desk-backup-1.json").read_bytes())
    page.reload()
    assert rows(page) == SAMPLE_ROWS
    page.get_by_text("Settled names (2)").click()
    page.locator("li", has_text="Tommy").get_by_role("button").click()
    expect(page.locator(".desk-doubts")).to_contain_text("Who is “Tommy”?")


def test_what_a_tab_had_not_stored_is_taken_up(new_page, address, blank_file, stored_sample):
    page = new_page()
    page.goto(blank_file)
    page.evaluate("(kept) => void Object.assign(sessionStorage, kept)", stored_sample("desk-tab-1"))
    page.goto(address)
    expect(page.get_by_label("Anna Lee: Test")).to_be_visible()


def test_a_stored_class_file_opens(open_desk):
    page = open_desk()
    restore(page, (FORMATS / "class-1.class.json").read_bytes())
    assert saved(page, "save-gradebook") == (FORMATS / "class-1.csv").read_bytes()


@pytest.mark.parametrize("fault", [FULL, BLOCKED], ids=["full", "blocked"])
def test_failing_storage_is_said_so_and_a_reload_loses_nothing(open_desk, fault):
    page = open_desk(before=fault)
    give(page, {"backup.json": (FORMATS / "desk-backup-1.json").read_bytes()})
    for _ in range(2):
        expect(page.get_by_role("alert")).to_contain_text("not saving")
        expect(page.locator("#term tbody tr")).to_have_count(3)
        assert rows(page) == SAMPLE_ROWS
        page.reload()


@pytest.mark.parametrize("damaged", ['{"v":2}', '{"v":1,"ros'])
def test_a_stored_term_that_cannot_be_read_is_left_alone(open_desk, damaged):
    page = open_desk(CLASS, WEEK, stored={"ttt:desk:term": damaged})
    expect(page.get_by_role("alert")).to_contain_text("has not been deleted")
    assert damaged in page.evaluate("Object.values(localStorage)")
