import json
import random
from pathlib import Path

import pytest

from ttt import InputError
from ttt.classroom.assignment import read_assignment
from ttt.classroom.grade.collect import collect
from ttt.classroom.grade.marking import mark_codes
from ttt.classroom.grade.matching import match
from ttt.classroom.grade.report import report_html

FORMATS = Path(__file__).parents[1] / "formats"


def test_a_first_release_assignment_still_marks_a_first_release_code():
    assignment = read_assignment(FORMATS / "assignment-1.json")
    results = match(mark_codes(assignment, collect([str(FORMATS / "hand-in-1.txt")])))
    [work] = results.marks.scores
    assert (work.name, work.time) == ("Анна Ёлкина", 1_800_000_000)
    assert [(outcome.first, outcome.final) for outcome in work.outcomes] == [
        (False, True),
        (False, False),
        (True, True),
        (True, True),
        (False, False),
    ]
    assert "going by the block just played in" in report_html(results, assignment.tasks)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_assignment_saved_again_by_an_editor_is_the_same(plan, tmp_path, encoding):
    stored = json.loads(plan.assignment.to_json())
    text = json.dumps(stored, indent=2, sort_keys=True, ensure_ascii=False)
    (tmp_path / "assignment.json").write_text(text, encoding, newline="\r\n")
    assert read_assignment(tmp_path) == plan.assignment


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":2', '"version":3', r"version 3\) comes from a newer ttt"),
        ('"right":false', '"right":true', "damaged or edited"),
        ("{", "[" * 100_000, "damaged or edited"),
    ],
    ids=["newer", "edited", "nested"],
)
def test_an_assignment_that_cannot_be_trusted_says_why(plan, tmp_path, old, new, cause):
    text = plan.assignment.to_json().replace(old, new, 1)
    (tmp_path / "assignment.json").write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        read_assignment(tmp_path)


def test_a_mangled_assignment_is_the_same_one_or_a_clear_error(plan, tmp_path):
    rng, whole = random.Random(5), plan.assignment.to_json().encode()
    scraps = [b"", b" ", b"\0", b"\xff", b'"', b"null", b"[", b"1e999", b"\\ud800", b"9" * 5000]
    outcomes = set()
    for _ in range(150):
        at = rng.randrange(rng.choice([100, len(whole)]))
        mangled = whole[:at] + rng.choice(scraps) + whole[at + rng.choice([0, 1, 9, 10**6]) :]
        (tmp_path / "assignment.json").write_bytes(mangled)
        try:
            outcomes.add(read_assignment(tmp_path) == plan.assignment)
        except InputError as error:
            outcomes.add(str(error).partition(": ")[0])
    assert outcomes == {True, str(tmp_path / "assignment.json")}
