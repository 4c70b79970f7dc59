"""`python run.py test`: get the tools that a platform may lack, then run pytest on every core.

A tool that cannot be got stops nothing here. The tests that need it are listed at the end.
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[1]
OPEN_SPIEL = "open_spiel==2.0.2"
MOST_WORKERS = 4  # each has a browser of its own


def main(arguments: list[str]) -> int:
    os.chdir(ROOT)
    if not find_spec("pyspiel"):
        print("Installing OpenSpiel, to compare the rules with", flush=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary", ":all:"]
        subprocess.run([*pip, OPEN_SPIEL])
    if not Path("frontend/node_modules").exists() and (npm := shutil.which("npm")):
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="frontend")
    if "--quick" not in arguments:
        subprocess.run([sys.executable, "-m", "tools.chromium"])
    # The full run has one worker more than cores, since each often waits for a browser or kernel.
    spare = 0 if "--quick" in arguments else 1
    workers = str(min((os.cpu_count() or 1) + spare, MOST_WORKERS))
    sharing = ["-n", workers, "--dist=loadfile", "--no-loadscope-reorder"]
    # Containers often turn bytecode off. Then every worker and subprocess would compile ttt again.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.call([sys.executable, "-m", "pytest", *sharing, *arguments], env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
