import csv
import io
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.paths import FORMATS
from ttt import InputError
from ttt.cli import main
from ttt.folders import files_under
from ttt.grade.gradebook.class_file import class_bytes
from ttt.grade.gradebook.crediting import settle
from ttt.grade.gradebook.table import Gradebook, Work
from ttt.grade.output.export import gradebook_csv
from ttt.grade.storage import results
from ttt.grade.storage.old_results import match_old_scores, read_results
from ttt.locale import say

STORED_SCORES = [("Anna Lee", "2"), ("Thomas Baker", "1"), ("Sam Ng", "1"), ("Ёлкина Анна", "3")]
CLASS = "Name,No\nAnna Lee,1\nThomas Baker,2\nSam Ng,3\nSam Ng,4\n"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_class_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text(CLASS)


def finals(out="7b.csv"):
    with Path(out).open(encoding="utf-8-sig") as file:
        return [(row["Name"], row["Final score"]) for row in csv.DictReader(file) if row["Out of"]]


@pytest.fixture
def grade(plan, capsys):
    """Runs `ttt grade` on a chat of these codes, and gives all that it printed."""

    def run(*codes, options="", same=(), out="7b.csv", assignment="assignment.json"):
        Path("assignment.json").write_text(plan.assignment.to_json(), "utf-8")
        Path("chat.txt").write_text("\n".join(codes))
        more = [*options.split(), *(f"--same={one}" for one in same), "--out", out]
        main(["grade", str(assignment), "chat.txt", *more])
        return "".join(capsys.readouterr())

    return run


def test_a_late_batch_adds_to_the_first(grade, hand_in):
    grade(hand_in("Anna", 2, where="C"), hand_in("Cy", where="E"))
    assert "Kept from earlier runs: 2." in grade(hand_in("Boris"), hand_in("Anna", 1))
    assert finals() == [("Anna", "1"), ("Boris", "0"), ("Cy", "0")]
    assert "Wrong at the first try: 1 of 2." in Path("7b.html").read_text("utf-8")


def test_the_same_batch_again_changes_no_score_and_counts_no_repeat(grade, hand_in):
    printed = grade(hand_in("Anna Lee"), options="--roster class.csv")
    table = Path("7b.csv").read_bytes()
    assert grade(hand_in("Anna Lee"), options="--roster class.csv") == printed
    assert Path("7b.csv").read_bytes() == table


def test_the_class_list_and_a_damaged_code_are_kept_until_the_learner_hands_in(grade, hand_in):
    grade(hand_in("Sam Ng 3"), hand_in("Anna Lee")[:-2], options="--roster class.csv")
    assert "Anna Lee (may have sent a damaged code)" in grade(hand_in("Thomas Baker"))
    assert "cut off" not in grade(hand_in("Anna Lee"))
    assert len(finals()) == 3


def test_a_settled_name_is_remembered_for_the_classs_other_gradebooks(grade, hand_in):
    grade(hand_in("Tom"), options="--roster class.csv")
    grade(same=["Tom=Thomas Baker"])
    Path("class.csv").write_text(CLASS.replace("Anna Lee,1", "Al Ho,0\nAnna Lee,1"))
    printed = grade(hand_in("tom", where="C"), options="--roster class.csv", out="week2.csv")
    assert "Remembered from earlier" in printed
    assert (finals(), finals("week2.csv")) == ([("Thomas Baker", "0")], [("Thomas Baker", "1")])


def test_a_settled_name_can_be_changed_or_taken_back(grade, hand_in):
    grade(hand_in("Tom"), options="--roster class.csv", same=["Tom=Thomas Baker"])
    grade(same=["Tom=Anna Lee"])
    assert finals() == [("Anna Lee", "0")]
    grade(same=["Tom="])
    grade(hand_in("Tom", 1))
    assert finals() == []


@pytest.mark.parametrize(
    ("roster", "credited"),
    [("Name\nThomas Baker\nZed Ray\nYan Po", []), (f"{CLASS}Tom Baker,5", [("Tom Baker", "0")])],
    ids=["another class", "a newcomer"],
)
def test_a_remembered_name_takes_nobody_elses_work(grade, hand_in, roster, credited):
    grade(hand_in("Tom Baker"), options="--roster class.csv", same=["Tom Baker=Thomas Baker"])
    Path("class.csv").write_text(roster)
    grade(hand_in("Tom Baker", 1), options="--roster class.csv", out="other.csv")
    assert finals("other.csv") == credited


def test_a_namesakes_late_code_is_asked_about_again(grade, hand_in):
    grade(hand_in("Sam Ng", 1, where="C"), options="--roster class.csv", same=["Sam Ng=4"])
    assert '--same "Sam Ng#2=5"' in grade(hand_in("Sam Ng", 2))
    grade(same=["Sam Ng#2=5"])
    assert finals() == [("Sam Ng", "1"), ("Sam Ng", "0")]


@pytest.mark.parametrize("name", ["7b.csv", "7b.html"])
@pytest.mark.parametrize("after_a_run", [False, True])
def test_a_file_that_the_teacher_wrote_or_edited_is_never_replaced(
    grade, hand_in, name, after_a_run
):
    grade(hand_in("Anna"), out="7b.csv" if after_a_run else "other.csv")
    with Path(name).open("a") as file:
        file.write("mine")
    before = files_under(Path())
    cause = "has been edited" if after_a_run else "already exists"
    assert f"{name} {cause}" in grade(hand_in("Anna"))
    assert files_under(Path()) == before


def test_the_class_file_alone_keeps_the_earlier_batch(grade, hand_in):
    grade(hand_in("Anna"))
    Path("7b.csv").rename("edited.csv")
    Path("7b.html").unlink()
    grade(hand_in("Boris"))
    grade(hand_in("Cy"), options="--merge 7b.class.json", out="new.csv")
    assert [name for name, _ in finals("new.csv")] == ["Anna", "Boris", "Cy"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "newer ttt"),
        ('"marks":"', '"marks":"x', "damaged"),
        ('"marks":"', '"marks":"2', "damaged"),
        ('"row":3', '"row":9', "damaged"),
        ('"edits":[', '"edits":' + "[" * 100_000, "damaged"),
        ("ttt-class", "ttt-desk", "Restore it at the desk"),
    ],
    ids=["newer", "sign", "length", "row", "nested", "backup"],
)
def test_a_class_file_that_cannot_be_read_is_left_alone(grade, hand_in, old, new, cause):
    grade(hand_in("Anna Lee"), options="--roster class.csv")
    path = Path("7b.class.json")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    before = files_under(Path())
    assert cause in grade(hand_in("Anna Lee"))
    assert files_under(Path()) == before


def test_another_class_in_a_folder_of_hand_ins_lends_no_codes(grade, hand_in):
    grade(hand_in("Anna"), out="in/7a.csv")
    grade(hand_in("Boris"), options="in")
    assert finals() == [("Boris", "0")]


@pytest.mark.parametrize("name", ["7b.csv", "7b.html", "7b.class.json"])
def test_after_a_failed_write_the_next_run_goes_on(grade, hand_in, monkeypatch, name):
    def fail(path, content, write=results.write_atomically, **options):
        if path.name == name:
            raise InputError("full")
        write(path, content, **options)

    grade(hand_in("Anna"))
    with monkeypatch.context() as patch:
        patch.setattr(results, "write_atomically", fail)
        assert grade(hand_in("Boris")) == "ttt: full\n"
    grade(hand_in("Boris"), hand_in("Cy"))
    assert len(finals()) == 3


@pytest.mark.parametrize("sample", ["results-0", "results-1"])
def test_stored_results_take_a_late_batch_and_their_own_codes_again(grade, sample):
    for suffix in (".csv", ".html"):
        shutil.copy(FORMATS / f"{sample}{suffix}", f"7b{suffix}")
    assignment = FORMATS / "assignment-1.json"
    for codes in ("hand-in-1.txt", "results-chat.txt"):
        printed = grade((FORMATS / codes).read_text("utf-8"), assignment=assignment)
        assert finals() == STORED_SCORES
        assert "5 hand-ins marked" in printed
        assert "“Zed <Ray>” (" in printed
        assert "more than once" not in printed
    assert "TTT1" not in Path("7b.html").read_text("utf-8")
    if sample == "results-0":
        assert Path("7b.old.html").read_bytes() == (FORMATS / "results-0.html").read_bytes()


@pytest.mark.parametrize("sample", ["results-0", "results-1"])
def test_stored_results_become_a_column_beside_a_new_assignment(graded, plan, sample):
    for suffix in (".csv", ".html"):
        shutil.copy(FORMATS / f"{sample}{suffix}", f"7b{suffix}")
    later = replace(plan.assignment, title="Week 2", tasks=plan.assignment.tasks[:1])
    header, *rows = graded(assignment=later, out=Path("7b.csv")).rows
    at = header.index("Week 1")
    assert [(row[0], row[at]) for row in rows if row[at]] == STORED_SCORES[:3]


@pytest.mark.parametrize(("resent", "first"), [("2----", 4), ("0----", 4), ("01---", 3)])
def test_a_resend_lowers_a_stored_first_try_only_by_what_it_must(resent, first):
    assert Work([{"marks": "", "totals": [4, 4]}, {"marks": resent}]).first == first


def test_a_stored_report_is_replaced_even_with_nothing_to_mark(monkeypatch, capsys):
    for suffix in (".csv", ".html"):
        shutil.copy(FORMATS / f"results-1{suffix}", f"7b{suffix}")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    assert main(["grade", str(FORMATS / "assignment-1.json"), "--out", "7b.csv"]) == 0
    assert "standard input" not in capsys.readouterr().out
    assert (finals(), "ttt-ledger" in Path("7b.html").read_text("utf-8")) == (
        STORED_SCORES[:3],
        False,
    )


def stored_labs(place, solved):
    """The sample of two labs, as it is stored with these notebooks and these tasks solved."""
    page, tag, rest = (FORMATS / "labs-1.html").read_text("utf-8").partition('id="ttt-ledger">')
    ledger = json.JSONDecoder().raw_decode(rest)[0]
    ledger["outcomes"].append([None, False, False])
    outcomes = [int(task not in solved) for task in range(14)]
    ledger["scores"][0][3:] = [place, len(solved), len(solved), outcomes]
    return read_results(b"", f"{page}{tag}{json.dumps(ledger)}</script>".encode(), Path()).file


@pytest.mark.parametrize(
    ("place", "solved", "marks"),
    [
        ("a.ipynb, b.ipynb", [0], {"lab-rules": 1, "lab-proof": 0}),
        ("a.ipynb", [0], {"lab-rules": 1}),
        ("lab-proof.ipynb", [], {"lab-proof": 0}),
        ("a.ipynb", [], {"lab-rules": 0, "lab-proof": 0}),
    ],
)
def test_a_stored_lab_keeps_its_0_unless_it_plainly_never_came(place, solved, marks):
    hand_ins = stored_labs(place, solved)["handIns"]
    assert {one["column"]: Work([one]).final for one in hand_ins} == marks


@pytest.mark.parametrize(("name", "gives_way"), [("Lee, Ann", True), ("Ben Fox", False)])
def test_a_stored_score_gives_way_only_to_its_own_learners_work(name, gives_way):
    file = stored_labs("a.ipynb", [0])
    [stored] = file["handIns"]
    match_old_scores(file, [stored | {"id": "new", "name": name, "time": stored["time"] + 60}])
    assert (stored["id"] == "new") == gives_way


def test_a_code_that_was_set_aside_is_asked_about_after_the_list_changes(grade, hand_in):
    code, path = hand_in("Zo"), Path("7b.class.json")
    grade(code, options="--roster class.csv")
    file = results.read_class(path)
    settle(file, 0, "Zo", [file["handIns"][0]["id"]], "")
    path.write_bytes(class_bytes(file))
    assert '--same "Zo=' not in grade(code, options="--roster class.csv")
    Path("class.csv").write_text(f"{CLASS}Zoe Day,5")
    assert '--same "Zo=' in grade(code, options="--roster class.csv")


def test_a_namesake_is_new_only_once(grade, hand_in):
    def relist(text):
        Path("class.csv").write_text(text)
        return grade(hand_in("Anna Lee"), options="--roster class.csv")

    one, two = "Name,Class\nSam Ng,7A", "Name,Class\nSam Ng,7A\nSam Ng,7B"
    told = [say("grade.new_namesakes", n=1) in relist(text) for text in (one, two, one, two)]
    assert told == [False, True, False, False]


def test_a_stored_class_file_gives_its_table():
    book = Gradebook(results.read_class(FORMATS / "class-1.class.json"))
    assert gradebook_csv(book, book.shown, {}) == (FORMATS / "class-1.csv").read_bytes()


def test_stored_names_are_still_known(grade, hand_in):
    shutil.copy(FORMATS / "names-1.json", "ttt-names.json")
    grade(hand_in("Tom"), options="--roster class.csv")
    assert finals() == [("Thomas Baker", "0")]


@pytest.mark.parametrize(("text", "cause"), [("{", "is damaged"), ('{"version": 2}', "newer ttt")])
def test_stored_names_that_cannot_be_read_are_left_alone(grade, hand_in, text, cause):
    Path("ttt-names.json").write_text(text)
    assert cause in grade(hand_in("Tom"), options="--roster class.csv")
    assert Path("ttt-names.json").read_text() == text
