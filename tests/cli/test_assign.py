import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.paths import FORMATS
from ttt.assign.stored.assignment import read_assignment
from ttt.cli import main
from ttt.cli.builder.editions import python_environment
from ttt.folders import files_under

ASSIGNMENT, CHAT = str(FORMATS / "assignment-1.json"), str(FORMATS / "hand-in-1.txt")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_the_same_arguments_give_the_same_files_in_another_process():
    arguments = ["assign", "example", "classic", "--count", "6", "--variants", "2", "--lang", "ru"]
    assert main([*arguments, "--out", "one"]) == 0
    command = [sys.executable, "-m", "ttt", *arguments, "--out", "two"]
    subprocess.run(command, env=python_environment(), check=True, capture_output=True)
    written = files_under(Path("one"))
    assert written == files_under(Path("two"))
    assert [name for name in written if not name.startswith(".")] == [
        "assignment.json",
        "key-2.html",
        "key.html",
        "lesson.html",
        "scorm.zip",
        "worksheet-2.html",
        "worksheet.html",
    ]
    assert "Вариант 2".encode() in written["worksheet-2.html"]


def test_help_lists_the_chapters_with_their_length(capsys):
    with pytest.raises(SystemExit):
        main(["assign", "--help"])
    assert re.search(r"^  rules +The five rules +\d+ +\d+$", capsys.readouterr().out, re.MULTILINE)


@pytest.mark.parametrize("option", ["--variants=9", "--variants=0", "--count=0", "--count=ten"])
def test_a_number_out_of_range_is_refused(capsys, option):
    with pytest.raises(SystemExit, match="2"):
        main(["assign", "rules", "--out", "7b", option])
    assert option.partition("=")[0] + ":" in capsys.readouterr().err


def test_chapters_may_follow_an_option_and_the_language_may_come_first():
    assert main(["--lang", "ru", "assign", "rules", "--count", "5", "example", "--out", "x"]) == 0
    assignment = read_assignment(Path("x"))
    assert (assignment.language, assignment.chapters) == ("ru", ["rules", "example"])


def test_an_empty_assignment_says_so_and_may_be_deleted_but_marks_no_other_codes(capsys):
    assert main(["assign", "index", "--out", "x"]) == 0
    assert "no exercises, so there will be nothing to mark" in capsys.readouterr().out
    assert main(["assign", "board", "--out", "x"]) == 2
    assert "delete its folder" in capsys.readouterr().err
    assert main(["grade", "x", CHAT, "--out", "r.csv"]) == 2
    assert capsys.readouterr().err.startswith("ttt: These codes belong to another assignment")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["assign", "rulez", "--out", "7b"], "no chapter “rulez”. The chapters are index, rules"),
        (["assign", "--out", "7b"], "Name at least one chapter"),
        (["assign", "--exercises", "mine.toml", "--out", "7b"], "mine.toml: there is no such file"),
        (["assign", "index", "--count", "1", "--lang", "ru", "--out", "7b"], "заданий всего 0"),
        (["assign", "mine.toml", "--out", "7b"], "put --exercises before"),
    ],
)
def test_bad_input_is_one_message_and_writes_nothing(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err
    assert list(Path().iterdir()) == []


def test_labs_alone_give_only_notebooks_and_one_account_of_them(tmp_path, capsys):
    assert main(["assign", "lab-rules", "lab-proof", "--out", str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.iterdir() if path.name[0] != "."} == {
        "assignment.json",
        "lab-proof-solved.ipynb",
        "lab-proof.ipynb",
        "lab-rules-solved.ipynb",
        "lab-rules.ipynb",
    }
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 4
    assert lines[1] == "  To hand out: lab-rules.ipynb and lab-proof.ipynb"
