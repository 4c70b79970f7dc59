import json
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from ttt import InputError
from ttt.assign.folder import write_assignment
from ttt.assign.plan import Plan
from ttt.assign.stored.assignment import read_assignment
from ttt.folders import Folder, files_under


def test_a_different_assignment_never_replaces_the_one_in_a_folder(plan, tmp_path):
    write_assignment(plan, 1, tmp_path)
    before = files_under(tmp_path)
    with pytest.raises(InputError, match="already holds a different assignment, “Week 1”"):
        write_assignment(Plan("Week 2", [], [], plan.own[1:]), 1, tmp_path)
    assert files_under(tmp_path) == before


@pytest.mark.parametrize("version", [2, 3])
def test_the_same_work_in_other_words_keeps_the_folders_id_and_its_learners_work(
    plan, tmp_path, version
):
    before = replace(plan.assignment, version=version)
    Folder(tmp_path, "assignment").fill({"assignment.json": before.to_json().encode()})
    for title in ("Week 2", "Week 3"):
        assert write_assignment(Plan(title, [], [], plan.own), 1, tmp_path) == []
        now = read_assignment(tmp_path)
        assert (now.title, now.ids) == (title, before.ids)
    page = BeautifulSoup((tmp_path / "lesson.html").read_text("utf-8"), "html.parser")
    props = json.loads(page.select_one("[data-widget=lesson]")["data-props"])
    assert page.html["data-ttt-scope"] == f"lesson-{before.work}"
    assert (props["assignment"], props["formerIds"]) == (before.id, before.ids[:-1])


def test_a_teachers_own_file_is_never_replaced(plan, tmp_path):
    (tmp_path / "key.html").write_text("mine")
    with pytest.raises(InputError, match=r"already has key\.html"):
        write_assignment(plan, 1, tmp_path)
    assert files_under(tmp_path) == {"key.html": b"mine"}


def test_a_repeat_keeps_edits_and_earlier_variants_and_restores_what_was_lost(plan, tmp_path):
    write_assignment(plan, 3, tmp_path)
    (tmp_path / "worksheet.html").write_text("edited")
    (tmp_path / "lesson.html").unlink()
    assert write_assignment(plan, 1, tmp_path) == ["worksheet.html"]
    assert (tmp_path / "worksheet.html").read_text() == "edited"
    assert {"lesson.html", "worksheet-3.html", "key-3.html"} <= files_under(tmp_path).keys()
