import json

import pytest

from ttt.cli import main

CLASSIC = "CAT\nA.O\nRAP\nAcross\n1. Pet\n3. Music\nDown\n1. Auto\n2. Summit\n"


@pytest.fixture
def run(tmp_path, capsys):
    def check(content, *options):
        path = tmp_path / "puzzle.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["crossword", "check", str(path), *options])
        return status, "".join(capsys.readouterr())

    return check


def test_a_classic_puzzle_exits_0(run):
    assert run(CLASSIC) == (
        0,
        "Across: 1 CAT, 3 RAP\nDown: 1 CAR, 2 TOP\nSymmetry: all five kinds.\n\n"
        "The puzzle keeps every convention.\n",
    )


def test_a_variation_exits_0(run):
    status, report = run(CLASSIC.replace("Pet", "[fish]"), "--lang", "ru")
    assert (status, report.splitlines()[-1]) == (
        0,
        "Ошибок: 0. Допустимых вариантов: 1. Не проверено: 0.",
    )


def test_a_fault_exits_1_and_json_names_its_word(run):
    status, report = run(CLASSIC.replace("2. Summit", ""), "--json")
    top = {"number": 2, "direction": "down", "answer": "TOP", "clue": "", "cell": "C1"}
    assert (status, json.loads(report)["down"][1]) == (1, top)
    assert json.loads(report)["findings"] == [
        {
            "convention": "clues",
            "verdict": "fault",
            "message": "2 down (TOP) has no clue.",
            "word": top,
            "cells": ["C1", "C2", "C3"],
        }
    ]


def test_options_say_how_letters_fold(run):
    assert "1 BAER" in run("Bär", "--answers-in", "de")[1]
    assert "1 МАИ" in run("май", "--short-i")[1]


def test_an_unreadable_file_exits_2(run):
    status, report = run(b"PK\3\4")
    assert (status, report.endswith("Save the crossword as plain text or CSV.\n")) == (2, True)


def test_a_clue_cannot_steer_the_terminal(run):
    assert "\x1b" not in run(CLASSIC + "9. \x1b[2J")[1]
