"""A lab from `ttt assign` to the gradebook."""

import csv
import inspect
import io
import shutil
from pathlib import Path

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.frontend.desk.teacher import lab_code
from tests.paths import FORMATS
from ttt.assign.plan import make_plan
from ttt.cli import main
from ttt.labs.solutions import proof, rules

ASSIGNMENT = str(FORMATS / "assignment-1.json")
RULES = make_plan(["lab-rules"]).assignment


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    Path("in").mkdir()


def hand_in(path, *cells):
    sources = [cell if isinstance(cell, str) else inspect.getsource(cell) for cell in cells]
    nbformat.write(new_notebook(cells=list(map(new_code_cell, sources))), path)


def table():
    return list(csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines()))


def scores():
    return {row[0]: (row[2], row[3]) for row in table()[1:]}


def grade_codes(folder, *codes):
    Path("in/chat.txt").write_text("\n".join(codes), "utf-8")
    return main(["grade", folder, "in", "--out", "marks.csv"])


def test_no_code_runs_without_the_option_and_options_must_fit(capsys, tmp_path):
    assert main(["assign", "lab-rules", "--out", "7b"]) == 0
    assert "To hand out: lab-rules.ipynb" in capsys.readouterr().out
    hand_in("in/Ann.ipynb", f"open({str(tmp_path / 'ran')!r}, 'w')")
    refusals = {
        ("7b", "in"): "Add --run to allow that. It is not a sandbox",
        ("7b",): "No hand-in code",
        ("7b", "--run"): "Name the folder",
        ("7b", "7b", "--run"): "No notebook",
        ("7b", "in", "--run", "--league", "1"): "an assignment of lab-player",
        (ASSIGNMENT, "in", "--run"): "--run is for labs",
    }
    for arguments, words in refusals.items():
        assert main(["grade", *arguments, "--out", "marks.csv"]) != 0
        assert words in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["7b", "in"]


@pytest.mark.slow
def test_a_crash_a_hang_or_a_deleted_cell_costs_only_the_tasks_it_touches(monkeypatch, capsys):
    monkeypatch.setattr("ttt.labs.handed_in.running.STATEMENT_SECONDS", 2)
    monkeypatch.setattr("ttt.labs.handed_in.kernel.MEGABYTES", 500)
    children = psutil.Process().children()
    main(["assign", "lab-rules", "--out", "7b"])
    hand_in(
        "in/Ann.ipynb",
        'NAME = "Ann <Lee>"',
        inspect.getsource(rules.sends_to) + "import os\nos._exit(1)",
        "kept = []\nwhile True: kept.append(b'x' * 6 * 10**8)",
        inspect.getsource(rules.block_owner) + "while True: print('again')",
        "def allowed_blocks(:",
        "exit()",
        "def legal_move(grids, last): ...",
        "labs.check(legal_moves)",
        "def game_result(scoreboard): os._exit(1)",
        "def whose_turn(moves): return 'X'",
        "input()\n" + inspect.getsource(rules.scoreboard_of),
        "labs.check = labs.Report = None",
    )
    assert main(["grade", "7b", "in", "--run", "--out", "marks.csv"]) == 0
    assert scores() == {"Ann <Lee>": ("3", "7")}
    assert "[1/1] Ann <Lee>: 3 of 7 (in" in capsys.readouterr().out
    page = Path("marks-feedback/Ann Lee - lab-rules.html").read_text("utf-8")
    for words in (
        "Ann &lt;Lee&gt;",
        "crash or quit",
        "after 2 s",
        "500 MB",
        "SyntaxError: invalid syntax",
        "nobody is there to answer",
        "Your function is called",
        "Marked from Ann.ipynb",
        "Rule 1: X moves",
    ):
        assert words in page
    assert "NameError" not in page

    Path("7b/lab-rules-solved.ipynb").rename("Bob.ipynb")
    assert main(["grade", "7b", "Bob.ipynb", "--run", "--out", "marks.csv"]) == 0
    assert scores() == {"Ann <Lee>": ("3", "7"), "Bob": ("7", "7")}
    assert len(list(Path("marks-feedback").glob("*.html"))) == 2
    assert "</span> 50%" in Path("marks.html").read_text("utf-8")
    assert set(psutil.Process().children()) <= set(children)


@pytest.mark.slow
def test_the_classs_players_meet_in_a_league():
    main(["assign", "lab-player", "--out", "7b", "--lang", "ru"])
    hand_in("in/Аня.ipynb", "def my_player(game): return game.legal_moves()")
    hand_in("in/Боря.ipynb", "def my_player(game): return game.legal_moves()[:len(game.moves) < 4]")
    assert main(["grade", "7b", "in", "--run", "--league", "5", "--out", "marks.csv"]) == 0
    page = Path("marks-feedback/league.html").read_text("utf-8")
    for words in ("Сыграно партий: 2 из 2.", "Аня (X) — Боря (O): 1–0", "Боря (X) — Аня (O): 0–1"):
        assert words in page
    assert "ученик не участвует" in page


@pytest.mark.slow
def test_labs_in_separate_batches_and_a_lesson_are_columns_of_one_class(capsys):
    main(["assign", "lab-rules", "lab-proof", "--out", "labs"])
    Path("class.csv").write_text("Name\nAnn Lee\nАнна Ёлкина\n", "utf-8")
    hand_in("in/Ann Lee.ipynb", rules.sends_to)
    hand_in("in/Untitled3 FINAL.ipynb", rules.sends_to, rules.whose_turn)
    shutil.copy(Path(ASSIGNMENT).with_name("hand-in-1.txt"), "in")
    main(["grade", ASSIGNMENT, "in", "--roster", "class.csv", "--out", "marks.csv"])
    assert capsys.readouterr().out.count("Add --run to allow that.") == 2
    main(["grade", "labs", "in", "--run", "--out", "marks.csv"])
    assert '--same "#1=NAME ON THE LIST"' in capsys.readouterr().out
    main(["grade", "labs", "--same", "#1=Анна Ёлкина", "--out", "marks.csv"])
    hand_in("Ann Lee.ipynb", proof.free_cells)
    main(["grade", ASSIGNMENT, "Ann Lee.ipynb", "--run", "--out", "marks.csv"])
    assert [row[:-1] for row in table()[1:]] == [
        ["Ann Lee", "", "1", "1", "2", "19"],
        ["Анна Ёлкина", "3", "2", "", "5", "19"],
    ]


@pytest.mark.slow
def test_a_stored_score_for_two_labs_becomes_a_column_for_each():
    formats = Path(ASSIGNMENT).parent
    for suffix in (".csv", ".html"):
        shutil.copy(formats / f"labs-1{suffix}", f"marks{suffix}")
    assert main(["grade", ASSIGNMENT, str(formats / "hand-in-1.txt"), "--out", "marks.csv"]) == 0
    labs = str(formats / "assignment-2-labs.json")
    hand_in("Ann Lee.ipynb", rules.sends_to)
    assert main(["grade", labs, "Ann Lee.ipynb", "--run", "--out", "marks.csv"]) == 0
    assert Path("marks.csv").read_text("utf-8").splitlines()[1].startswith("Ann Lee,7,7,,14,19,")


@pytest.mark.slow
def test_a_mixed_assignment_has_no_column_for_codes_until_one_comes():
    main(["assign", "board", "lab-rules", "--out", "7b"])
    hand_in("in/Ann Lee.ipynb", rules.sends_to)
    main(["grade", "7b", "in", "--run", "--out", "marks.csv"])
    assert main(["grade", "7b", "in", "--merge", "marks.class.json", "--out", "marks.csv"]) == 0
    assert scores() == {"Ann Lee": ("1", "7")}


def test_a_labs_codes_need_no_run_and_a_task_counts_by_its_latest_check(capsys):
    main(["assign", "lab-rules", "lab-proof", "--out", "7b"])
    Path("class.csv").write_text("Name\nAnn Lee\nBob Ray\nCy Fox\n", "utf-8")
    chat = [lab_code(RULES, "Ann Lee", "P", "FP", "PF", "F"), lab_code(RULES, "Bob Ray", "P")[:-3]]
    Path("chat.txt").write_text("\n\n".join(chat), "utf-8")
    assert main(["grade", "7b", "chat.txt", "--roster", "class.csv", "--out", "marks.csv"]) == 0
    assert [row[:4] for row in table()[:2]] == [
        ["Name", "First try", "Final score", "Out of"],
        ["Ann Lee", "1", "2", "7"],
    ]
    assert "Bob Ray (may have sent a damaged code)\n  Cy Fox" in capsys.readouterr().out
    report = Path("marks.html").read_text("utf-8")
    assert report.count("</span> 100%") == 2 and "own browser found" in report


@pytest.mark.slow
def test_codes_and_notebooks_share_a_column_and_the_highest_counts(capsys):
    main(["assign", "board", "lab-rules", "--out", "mixed"])
    hand_in("in/Ann Lee.ipynb", rules.sends_to)
    hand_in("in/Bob Ray.ipynb", rules.sends_to, rules.whose_turn)
    main(["grade", "mixed", "in", "--run", "--out", "marks.csv"])
    main(["assign", "lab-rules", "--out", "7b"])
    codes = lab_code(RULES, "Ann Lee", "P", "P", "FP"), lab_code(RULES, "Bob Ray", "P")
    assert grade_codes("7b", *codes) == 0
    assert scores() == {"Ann Lee": ("3", "7"), "Bob Ray": ("2", "7")}
    assert capsys.readouterr().out.count("Add --run to allow that.") == 2


def test_a_code_finds_an_earlier_releases_column_and_a_resit_its_own(capsys):
    for suffix in (".csv", ".html"):
        shutil.copy(FORMATS / f"labs-1{suffix}", f"marks{suffix}")
    resit = make_plan(["lab-rules"], resit=2).assignment
    codes = lab_code(RULES, "Zed", "P"), lab_code(resit, "Zed", "P", "P")
    assert grade_codes(str(FORMATS / "assignment-2-labs.json"), *codes) == 0
    assert "another assignment" in capsys.readouterr().out
    main(["assign", "lab-rules", "--resit", "2", "--out", "again"])
    assert grade_codes("again", *codes) == 0
    assert table()[0][1:4] == [
        "Lab: write the rules",
        "Lab: never lose",
        "Lab: write the rules (resit 2)",
    ]
    assert table()[-1][:-1] == ["Zed", "1", "", "2", "3", "21"]
