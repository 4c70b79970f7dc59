import io
import re
import subprocess
import sys
from importlib.metadata import version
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


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["assign", "rulez", "--out", "7b"], "no chapter “rulez”. The chapters are index, board"),
        (["assign", "--out", "7b"], "Name at least one chapter"),
        (["assign", "--exercises", "mine.toml", "--out", "7b"], "mine.toml: there is no such file"),
        (["assign", "index", "--count", "1", "--lang", "ru", "--out", "7b"], "заданий всего 0"),
        (["assign", "mine.toml", "--out", "7b"], "put --exercises before"),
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


@pytest.mark.parametrize("option", ["--variants=9", "--variants=0", "--count=0", "--count=ten"])
def test_a_number_out_of_range_is_refused(capsys, option):
    with pytest.raises(SystemExit, match="2"):
        main(["assign", "rules", "--out", "7b", option])
    assert option.partition("=")[0] + ":" in capsys.readouterr().err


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


def test_chapters_may_follow_an_option_and_the_language_may_come_first():
    assert main(["--lang", "ru", "assign", "rules", "--count", "5", "example", "--out", "x"]) == 0
    assignment = read_assignment(Path("x"))
    assert (assignment.language, assignment.chapters) == ("ru", ["rules", "example"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("assign --help --lang ru", "Пять правил"),
        ("assign --lang ru --help", "папка, в которую записать урок"),
        ("--lang=ru grade --help", "параметры:"),
        ("grade --help", "DIR [HANDIN ...]"),
        ("assign rules --lang ru", "нужно указать ещё --out"),
        ("assign rules --lang ru --out", "после --out нужно указать значение"),
        ("assign rules --count 0 --lang ru", "параметр --count: нужно целое число больше нуля"),
        ("assign rules --variants два --lang ru", "от 1 до 8, а не «два»"),
        ("assign rules --out x --cuont 5", "not understood: --cuont"),
        ("--version", f"ttt {version('ttt')}"),
    ],
)
def test_help_and_slips_are_in_the_language_asked_for(capsys, arguments, words):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert words in " ".join("".join(capsys.readouterr()).split())


def test_an_empty_assignment_says_so_and_may_be_deleted_but_marks_no_other_codes(capsys):
    assert main(["assign", "index", "--out", "x"]) == 0
    assert "no exercises, so there will be nothing to mark" in capsys.readouterr().out
    assert main(["assign", "board", "--out", "x"]) == 2
    assert "delete its folder" in capsys.readouterr().err
    assert main(["grade", "x", CHAT, "--out", "r.csv"]) == 2
    assert capsys.readouterr().err.startswith("ttt: These codes belong to another assignment")


def test_a_forgotten_roster_option_is_pointed_out_and_same_settles_a_name(capsys):
    Path("class.csv").write_text("Name\nAnya Yolkina\n")
    assert main(["grade", ASSIGNMENT, CHAT, "--out", "r.csv", "class.csv"]) == 0
    assert "class.csv: no code was found here. If this is the class" in capsys.readouterr().out
    options = ["--roster", "class.csv", "--same", "Анна Ёлкина=Anya Yolkina", "--out", "r.csv"]
    assert main(["grade", ASSIGNMENT, CHAT, *options]) == 0
    assert "Anya Yolkina,2,3,5," in Path("r.csv").read_text("utf-8")
