import subprocess
import sys

import pytest

from ttt.assign.stored import code
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.stored.code import Attempt, HandIn

COMMAND = "import sys, ttt.cli; assert ttt.cli.main(sys.argv[1:]) == 0; print(*sys.modules)"


def imported_by(*arguments, folder):
    command = [sys.executable, "-c", COMMAND, *arguments]
    printed = subprocess.check_output(command, cwd=folder, encoding="utf-8", errors="replace")
    return set(printed.splitlines()[-1].split())


@pytest.mark.slow
def test_only_a_lab_makes_a_teacher_wait_for_nbformat(tmp_path):
    assert "nbformat" not in imported_by("assign", "board", "--out", "7b", folder=tmp_path)
    made = read_assignment(tmp_path / "7b")
    hand_in = HandIn(made.id, 1, "Ann", (Attempt(),) * len(made.tasks))
    (tmp_path / "chat.txt").write_text(code.write(hand_in))
    marking = ("grade", "7b", "chat.txt", "--out", "7b.csv")
    assert "nbformat" not in imported_by(*marking, folder=tmp_path)
    assert "nbformat" in imported_by("assign", "lab-rules", "--out", "lab", folder=tmp_path)
