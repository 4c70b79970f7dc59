import io
import subprocess
import sys
from pathlib import Path

import pytest

from tests.paths import FORMATS
from ttt.cli import main
from ttt.cli.builder.editions import python_environment

ASSIGNMENT, CHAT = str(FORMATS / "assignment-1.json"), str(FORMATS / "hand-in-1.txt")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["grade", CHAT, "--out", "r.csv"], "hand-in-1.txt is not an assignment"),
        (["grade", ASSIGNMENT, CHAT, "--same", "A=B", "--out", "r.csv"], "needs a class list"),
        (["grade", "7b", CHAT, "--out", "r.csv"], "Give the folder that “ttt assign” wrote"),
        (["grade", ASSIGNMENT, CHAT, "--out", "r.xlsx"], "must end in .csv"),
        (["grade", ASSIGNMENT, ASSIGNMENT, "--out", "r.csv"], "No hand-in code for “Week 1”"),
        (["grade", ASSIGNMENT, CHAT, "--roster", "c.csv", "--out", "r.csv"], "c.csv: there is no"),
    ],
)
def test_bad_input_is_one_message_and_writes_nothing(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err
    assert list(Path().iterdir()) == []


def test_grade_names_who_is_missing_in_the_language_asked_for(capsys):
    Path("class.csv").write_text("ФИО\nЕлкина Анна\nОрлов Борис\n", "cp1251")
    options = ["--roster", "class.csv", "--out", "r.csv", "--lang", "ru"]
    assert main(["grade", ASSIGNMENT, *options, CHAT]) == 0
    assert "Проверена 1 работа.\n\nНе сдали (1):\n  Орлов Борис\n" in capsys.readouterr().out
    assert "Елкина Анна;2;3;5;" in Path("r.csv").read_text("utf-8")
    assert "Отчёт по классу" in Path("r.html").read_text("utf-8")


def test_with_no_file_named_the_codes_come_from_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path(CHAT).read_bytes())))
    assert main(["grade", ASSIGNMENT, "--out", "r.csv"]) == 0
    assert "Анна Ёлкина,2,3,5," in Path("r.csv").read_text("utf-8")


def test_a_forgotten_roster_option_is_pointed_out_and_same_settles_a_name(capsys):
    Path("class.csv").write_text("Name\nAnya Yolkina\n")
    assert main(["grade", ASSIGNMENT, CHAT, "--out", "r.csv", "class.csv"]) == 0
    assert "class.csv: no code was found here. If this is the class" in capsys.readouterr().out
    options = ["--roster", "class.csv", "--same", "Анна Ёлкина=Anya Yolkina", "--out", "r.csv"]
    assert main(["grade", ASSIGNMENT, CHAT, *options]) == 0
    assert "Anya Yolkina,2,3,5," in Path("r.csv").read_text("utf-8")


def test_the_desks_backup_is_not_called_damaged(tmp_path, capsys):
    backup = tmp_path / "term.json"
    backup.write_text('{"format": "ttt-desk", "version": 1}')
    assert main(["grade", str(backup), "--out", str(tmp_path / "marks.csv")]) == 2
    assert "is a backup of the teacher’s desk" in capsys.readouterr().err


def test_a_run_that_only_changes_the_class_says_nothing_of_its_empty_input(monkeypatch, capsys):
    assert main(["grade", ASSIGNMENT, CHAT, "--out", "r.csv"]) == 0
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    assert main(["grade", ASSIGNMENT, "--counts", "first", "--out", "r.csv"]) == 0
    assert "standard input" not in capsys.readouterr().out


def test_marking_codes_loads_nothing_that_runs_notebooks():
    arguments = ["grade", ASSIGNMENT, CHAT, "--out", "r.csv"]
    script = f"import sys, ttt.cli; ttt.cli.main({arguments!r}); print(*sys.modules)"
    command = [sys.executable, "-c", script]
    loaded = subprocess.check_output(command, env=python_environment()).split()
    assert b"ttt.grade.grading" in loaded
    assert {b"IPython", b"jupyter_client", b"nbformat", b"ttt.labs.tasks"}.isdisjoint(loaded)
