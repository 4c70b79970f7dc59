import re

from tests.paths import ROOT
from ttt.cli import main

QUICK_START = ROOT / "docs" / "ru" / "README.md"


def test_the_crossword_in_the_russian_quick_start_has_no_fault(tmp_path, capsys):
    [typed] = re.findall(r"```text\n(.*?)```", QUICK_START.read_text("utf-8"), re.DOTALL)
    (tmp_path / "мой.txt").write_text(typed, "utf-8")
    assert main(["crossword", "check", str(tmp_path / "мой.txt"), "--lang", "ru"]) == 0
    assert "1 КИТ" in capsys.readouterr().out
