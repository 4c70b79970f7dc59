from importlib.metadata import version

import pytest

from ttt.cli import main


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
