import csv
import io
import json
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.paths import FORMATS
from ttt.assign.stored import code
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.stored.code import Attempt, HandIn
from ttt.cli import main
from ttt.exercises.marking import right_answers

CLASS = "Name,Email\nAnna Lee,a@x\nThomas Baker,t@x\nSam Ng,s@x\n"


@pytest.fixture(autouse=True)
def _three_weeks(tmp_path, monkeypatch):
    """w1 has five exercises, w2 three and w3 two."""
    monkeypatch.chdir(tmp_path)
    first = read_assignment(FORMATS / "assignment-1.json")
    for number, size in [(1, 5), (2, 3), (3, 2)]:
        save(f"w{number}", replace(first, title=f"Week {number}", version_1=first.version_1[:size]))
    Path("class.csv").write_text(CLASS)


def save(folder, assignment):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "assignment.json").write_text(assignment.to_json(), "utf-8")


def work(folder, name, points, minute=0):
    assignment = read_assignment(Path(folder))
    rights = [tuple(map(t["tokens"].index, right_answers(t)[0])) for t in assignment.tasks]
    attempts = [Attempt(r, r) if at < points else Attempt() for at, r in enumerate(rights)]
    return code.write(HandIn(assignment.id, 1_800_000_000 + 60 * minute, name, tuple(attempts)))


@pytest.fixture
def grade(capsys, monkeypatch):
    def run(words, *codes, status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(codes).encode())))
        assert main(["grade", *shlex.split(words), "--out", "term.csv"]) == status
        return "".join(capsys.readouterr())

    return run


def table(last=-1):
    rows = csv.reader(Path("term.csv").read_text("utf-8-sig").splitlines())
    return [",".join(row[:last]) for row in rows]


def test_one_chat_is_sorted_among_the_assignments(grade):
    chat = [work("w2", "lee anna", 3), work("w1", "Anna Lee", 4), work("w2", "Thomas Baker", 1)]
    chat += [work("w2", "Thomas Baker", 2, minute=5), work("w3", "Sam Ng", 2)]
    printed = grade("w1 w2/assignment.json --roster class.csv", *chat)
    assert table(None) == [
        "Name,Email,Week 1,Week 2,Total,Out of,Note",
        "Anna Lee,a@x,4,3,7,8,",
        "Thomas Baker,t@x,,2,2,8,Week 2: Handed in 2 times, with final scores of 2, 1.",
        "Sam Ng,s@x,,,0,8,",
    ]
    assert "3 hand-ins marked.\n  Week 1: 1\n  Week 2: 2\n" in printed
    assert "Week 2. Not handed in (1):\n  Sam Ng\n" in printed
    assert printed.count("line 5") == 1  # the code for a week that was not named


def test_with_no_class_list_a_name_has_one_row_and_stays_text(grade):
    grade("w1 w2", work("w2", "lee anna", 3), work("w1", "Anna Lee", 4), work("w2", "=<b>Zed", 1))
    assert table()[1:] == ["Anna Lee,4,3,7,8", "'=<b>Zed,,1,1,8"]
    assert "<b>Zed" not in Path("term.html").read_text("utf-8")


def test_next_week_needs_only_the_new_assignment_even_for_a_late_code(grade):
    grade("w1 --roster class.csv --same 'Tom=Thomas Baker'", work("w1", "Tom", 5))
    grade("w2", work("w2", "Tom", 2))
    grade("w3", work("w3", "Tom", 1), work("w1", "Sam Ng", 3))
    assert table()[0] == "Name,Email,Week 1,Week 2,Week 3,Total,Out of"
    assert table()[2:] == ["Thomas Baker,t@x,5,2,1,8,10", "Sam Ng,s@x,3,,,3,10"]


def test_settling_a_namesake_in_one_assignment_leaves_the_others_code_alone(grade):
    Path("class.csv").write_text("Name,Class\nAnna Lee,7A\nAnna Lee,7B\n")
    grade("w1 w2 --roster class.csv", work("w2", "Anna Lee", 3))
    assert '--same "Anna Lee#2=3"' in grade("w1 w2", work("w1", "Anna Lee", 4))
    grade("w1 w2 --same 'Anna Lee#2=3'")
    assert table()[1:] == ["Anna Lee,7A,,,0,3", "Anna Lee,7B,4,,4,8"]


def test_a_damaged_code_is_noted_until_that_learner_hands_in_again(grade):
    chat = [work("w1", "Sam Ng", 1), work("w2", "Sam Ng", 2)[:-4]]
    grade("w1 w2 --roster class.csv", *chat)
    grade("w1 w2", work("w1", "Anna Lee", 1))
    assert "Week 2: Ask for the code again." in table(None)[3]
    assert "Could not be marked" not in grade("w1 w2", work("w2", "Sam Ng", 2))


def test_two_assignments_with_one_title_are_told_apart(grade):
    save("w2", replace(read_assignment(Path("w2")), title="Week 1"))
    one, two = (read_assignment(Path(folder)).id for folder in ("w1", "w2"))
    grade("w1 w2", work("w1", "Al", 1))
    assert table()[0] == f"Name,Week 1 [{one}],Week 1 [{two}],Total,Out of"


def test_canvas_gets_a_column_for_each_assignment_and_no_total(grade):
    Path("class.csv").write_text('Student,ID,Section\nPoints Possible,,\n"Lee, Anna",7,B\n')
    grade("w1 w2 --roster class.csv", work("w2", "Anna Lee", 2))
    assert table(None)[1:] == ["Points Possible,,,5,3", "Lee, Anna,7,B,,2"]


def test_a_folder_named_again_is_searched_for_codes_and_its_own_files_are_not_reported(grade):
    Path("w2/chat.txt").write_text(work("w1", "Al", 1) + "\n" + work("w2", "Al", 2))
    Path("w2/key-2.html").write_text("<p>Key</p>")
    assert "Could not be marked" not in grade("w1 w2 w2")
    assert table()[1] == "Al,1,2,3,8"


def test_one_assignment_named_twice_keeps_its_five_columns(grade):
    Path("w1/chat.txt").write_text(work("w1", "Al", 1))
    grade("w1 w1")
    assert table(None)[0] == "Name,First try,Final score,Out of,Handed in,Note"


def test_a_chat_exported_as_json_is_a_hand_in_and_a_cut_off_assignment_is_refused(grade):
    Path("chat.json").write_text(json.dumps({"messages": [work("w2", "Al", 2)]}))
    grade("w1 chat.json w2")
    assert table()[1] == "Al,,2,2,8"
    Path("cut.json").write_bytes(Path("w3/assignment.json").read_bytes()[:900])
    assert "cut.json: this is not an assignment" in grade("w1 w2 cut.json", status=2)


def test_a_stored_term_takes_a_late_batch(grade):
    for suffix in (".csv", ".html"):
        shutil.copy(FORMATS / f"term-1{suffix}", f"term{suffix}")
    grade("w1 w2", work("w2", "Sam Ng", 1))
    assert table()[1:] == ["Anna Lee,a@x,4,3,7,8", "Thomas Baker,t@x,,2,2,8", "Sam Ng,s@x,,1,1,8"]
