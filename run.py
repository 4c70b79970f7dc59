"""`python run.py` opens the book and `python run.py test` runs every test.

Any other arguments go to `ttt`, as in `python run.py assign rules --out 7b`.
What is needed is installed once, into .venv-run beside this file.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv-run"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def step(doing: str, *command: object) -> None:
    """Run a quiet command, printing a dot every two seconds. Leave if it fails."""
    print(doing, end=" ", file=sys.stderr, flush=True)
    with subprocess.Popen(list(map(str, command)), cwd=ROOT, stdout=sys.stderr) as process:
        while process.poll() is None:
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                print(".", end="", file=sys.stderr, flush=True)
    if process.returncode:
        sys.exit("\nThat failed; the reason is above. Installing needs the internet.")
    print(" done", file=sys.stderr)


def install(requirements: str) -> None:
    """Install a list of packages and this project, unless neither has changed since last time."""
    stamp = VENV / requirements
    wanted = os.fsencode(ROOT) + (ROOT / requirements).read_bytes()
    if not (PYTHON.exists() and (VENV / "requirements.txt").exists()):
        step("Making a private environment", sys.executable, "-m", "venv", "--clear", VENV)
    if not stamp.exists() or stamp.read_bytes() != wanted:
        pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        step(f"Installing {requirements} (a minute or two)", *pip, "-r", requirements, "-e", ".")
        stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"This needs Python 3.11 or newer, from python.org. Yours is {sys.version[:6]}.")
    install("requirements.txt")
    if arguments[:1] == ["test"]:
        install("requirements-test.txt")
        command = [str(PYTHON), "-P", str(ROOT / "tools" / "run_tests.py"), *arguments[1:]]
    else:
        if re.fullmatch(r"(--(lang|port)[ =]\S+ ?|--no-open ?)*", " ".join(arguments)):
            arguments = ["book", *arguments]
        command = [str(PYTHON), "-P", "-m", "ttt", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the command itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
