from dataclasses import replace

import pytest

from ttt import InputError
from ttt.classroom.grade.results import save_results
from ttt.folders import files_under


def test_late_hand_ins_replace_the_earlier_results(graded, hand_in, tmp_path):
    save_results(graded(hand_in("Anna")), tmp_path / "7b.csv")
    report = save_results(graded(hand_in("Anna"), hand_in("Boris")), tmp_path / "7b.csv")
    assert report == tmp_path / "7b.html"
    assert [b"Boris" in content for content in files_under(tmp_path).values()] == [True, True]


@pytest.mark.parametrize("name", ["7b.csv", "7b.html"])
@pytest.mark.parametrize("after_a_run", [False, True])
def test_a_file_that_the_teacher_wrote_is_never_replaced(
    graded, hand_in, tmp_path, name, after_a_run
):
    results = graded(hand_in("Anna"))
    if after_a_run:
        save_results(results, tmp_path / "7b.csv")
    (tmp_path / name).write_text("mine")
    before = files_under(tmp_path)
    cause = "has been edited" if after_a_run and name == "7b.csv" else "already exists"
    with pytest.raises(InputError, match=f"{name} {cause}"):
        save_results(results, tmp_path / "7b.csv")
    assert files_under(tmp_path) == before


def test_another_assignments_results_are_never_replaced(graded, hand_in, tmp_path):
    results = graded(hand_in("Anna"))
    save_results(results, tmp_path / "7b.csv")
    other = replace(results, assignment=replace(results.assignment, title="Week 2"))
    with pytest.raises(InputError, match=r"7b\.csv already exists"):
        save_results(other, tmp_path / "7b.csv")
