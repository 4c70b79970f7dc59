import re
import subprocess
import sys
from pathlib import Path

import pytest

from ttt.cli import main

COMMANDS = [
    "",
    "book",
    "build",
    "notebooks",
    "lab",
    "assign",
    "grade",
    "crossword",
    "crossword check",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_commands_help_comes_in_russian(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help", "--lang", "ru"])
    english = r"(?<![\w\-«{,./])[a-z]+ [a-z]+ [a-z]+\b"
    text = capsys.readouterr().out.partition("\n\n")[2]
    assert ("справку" in text, re.findall(english, text)) == (True, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has an always full file")
@pytest.mark.parametrize("arguments", ["--version", "--help", "notebooks ."])
def test_output_that_cannot_be_written_is_one_message(arguments, tmp_path):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "ttt", *arguments.split()]
        ran = subprocess.run(command, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr) == (
        2,
        "ttt: The output cannot be written (No space left on device).\n",
    )
