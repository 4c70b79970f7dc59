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

# What the installer says, and what it means. The first that fits is the cause: with no network,
# pip also says that it found no matching distribution.
CAUSES = [
    (
        r"long-paths|WinError 206|name too long",
        "The path to this folder is too long. Move the folder somewhere short, such as C:\\ttt.",
        "Путь к этой папке слишком длинный. Перенесите её поближе, например в C:\\ttt.",
    ),
    (
        r"Errno 28|WinError 112",
        "The disk is full. Installing needs about 1 GB.",
        "На диске нет места. Для установки нужно около 1 ГБ.",
    ),
    (
        r"Errno (13|30)\b|WinError (5|32)\b",
        "A file here cannot be written. Close the book, or copy this folder to one of your own.",
        "Не удаётся записать файл. Закройте книгу или скопируйте эту папку в свою.",
    ),
    (
        r"ensurepip",
        "This Python lacks its venv module. On Debian or Ubuntu, install python3-venv.",
        "В этом Python нет модуля venv. В Debian и Ubuntu установите пакет python3-venv.",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED|ProxyError",
        "A proxy or filter on this network stops the download. Try another network.",
        "Загрузке мешает прокси или фильтр этой сети. Попробуйте другую сеть.",
    ),
    (
        r"Failed (building wheel|to build)|metadata-generation-failed|requirements to build wheel",
        "A package named above is not ready-made for this computer. Try 64-bit Python 3.13.",
        "Пакет, названный выше, не собран для этого компьютера. Нужен 64-битный Python 3.13.",
    ),
    (
        r"ConnectionError|ConnectTimeout|ReadTimeout|NameResolutionError|Connection broken",
        "The packages could not be downloaded. The first run needs the internet.",
        "Не удалось загрузить пакеты. Для первого запуска нужен интернет.",
    ),
    (
        r"No matching distribution",
        "A package named above is not on offer for this Python. Try 64-bit Python 3.13.",
        "Пакета, названного выше, нет для этой версии Python. Нужен 64-битный Python 3.13.",
    ),
]


def cause(output: str) -> str:
    """Why installing failed, going by what the installer said, in both languages."""
    for pattern, *words in CAUSES:
        if re.search(pattern, output):
            return "\n".join(words)
    return "That failed; the reason is above.\nНе получилось; причина написана выше."


def step(doing: str, *command: object) -> None:
    """Run a quiet command, printing a dot every two seconds. If it fails, leave and say why."""
    print(doing, end=" ", file=sys.stderr, flush=True)
    with subprocess.Popen(
        list(map(str, command)),
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        while True:
            try:
                output = process.communicate(timeout=2)[0].decode(errors="replace")
                break
            except subprocess.TimeoutExpired:
                print(".", end="", file=sys.stderr, flush=True)
    if process.returncode:
        sys.exit(f"\n{output}\n{cause(output)}")
    print(" done", file=sys.stderr)


def starts() -> bool:
    """Whether the private environment was finished once, and its Python still runs."""
    try:
        ran = subprocess.run([str(PYTHON), "-c", ""], capture_output=True)
    except OSError:
        return False
    return ran.returncode == 0 and (VENV / "requirements.txt").exists()


def point_to_checkout() -> None:
    """Make the path to this folder in the environment's .pth file a relative one.

    pip writes it whole, in UTF-8. Python before 3.12.4 reads it in the Windows code page, and then
    cannot start if the path has a name such as Иван in it.
    """
    for packages in ("Lib/site-packages", "lib/*/site-packages"):
        for path in VENV.glob(f"{packages}/*_ttt.pth"):
            path.write_text(os.path.relpath(ROOT, path.parent), "ascii")


def install(requirements: str) -> None:
    """Install a list of packages and this project, unless neither has changed since last time."""
    stamp = VENV / requirements
    wanted = os.fsencode(ROOT) + (ROOT / requirements).read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not starts():
        step("Making a private environment", sys.executable, "-m", "venv", "--clear", VENV)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    # The lists are complete, but for two packages that tools/pin.sh leaves out on purpose.
    packages = ("--no-deps", "-r", requirements, "-e", ".")
    step(f"Installing {requirements} (a minute or two)", *pip, *packages)
    point_to_checkout()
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
