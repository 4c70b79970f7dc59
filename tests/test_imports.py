import subprocess
import sys
from pathlib import Path

SCRIPT = """
import sys
before = set(sys.modules)
import ttt, ttt.classic, ttt.ultimate
ttt.ultimate.Game.from_record("E3 C5")._repr_svg_()
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


def test_both_games_load_only_the_standard_library_and_so_neither_jupyter_nor_sphinx():
    root = Path(__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, text=True)
    assert loaded.split() == ["ttt"]
