"""Two files of one class that were begun apart."""

from dataclasses import replace
from pathlib import Path

import pytest

from ttt import InputError
from ttt.assign.stored import code
from ttt.grade.grading import Grading


def test_learners_join_by_name_or_by_their_rows_and_any_other_is_asked_about(graded, hand_in):
    roster = "Name,Class\nAnna Lee,7A\nSam Ng,7A\nSam Ng,7B\nTom Baker,7A"
    chat = [hand_in(name, where="C") for name in ("Anna Lee", "Sam Ng 7B", "Tom Baker")]
    other = graded(*chat, roster=roster).out.with_suffix(".class.json")
    roster = "Name,Class\nSam Ng,7B\nSam Ng,7A\nLee Anna,7A\nThomas Baker,7A"
    out = graded(hand_in("Sam Ng 7A"), roster=roster).out
    for _ in range(2):
        results = graded(out=out, merged=[other])
        assert results.finals == {0: 1, 1: 0, 2: 1}
        assert [one["name"] for one in results.book.former] == ["Tom Baker"]


def test_the_same_work_under_an_older_id_is_one_column(graded, hand_in, plan):
    older, (sent, _) = replace(plan.assignment, version=2), code.read(hand_in("Ben", where="C"))
    other = graded(code.write(sent._replace(assignment=older.id)), assignment=older).out
    results = graded(out=graded(hand_in("Anna")).out, merged=[other.with_suffix(".class.json")])
    assert (len(results.book.columns), results.scores) == (1, {"Anna": (0, 0), "Ben": (1, 1)})


def test_a_run_that_ends_during_another_is_not_written_over(graded, hand_in, plan):
    out = graded(hand_in("Anna Lee"), roster="Name\nAnna Lee\nBen Fox\nCy Li").out
    Path("slow").write_text(hand_in("Ben Fox"))
    slow = Grading(out, [plan.assignment])
    slow.read(["slow"])
    graded(hand_in("Cy Li"), out=out)
    slow.write()
    assert list(graded(out=out).scores) == ["Anna Lee", "Ben Fox", "Cy Li"]


def test_another_classs_file_is_refused(graded):
    out, other = (graded(roster=f"Name\n{names}").out for names in ("Al Ho\nCy Li", "Al Ho\nDi Wu"))
    with pytest.raises(InputError, match="another class"):
        graded(out=out, merged=[other.with_suffix(".class.json")])
