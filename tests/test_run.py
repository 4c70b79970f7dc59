"""run.py, with the installing and the starting of programs replaced by notes of them."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tests.paths import ROOT


@pytest.fixture
def done(tmp_path, monkeypatch):
    notes = []

    def step(doing, *command):
        notes.append("venv" if "venv" in command else command[command.index("-r") + 1])
        run.VENV.mkdir(exist_ok=True)
        run.PYTHON.touch()

    def start(command):
        notes.append(" ".join(Path(word).name for word in command[2:]))

    for name in ("requirements.txt", "requirements-test.txt"):
        (tmp_path / name).write_text("one==1")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / "venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / "venv/python")
    monkeypatch.setattr(run, "step", step)
    monkeypatch.setattr(run, "starts", lambda: run.PYTHON.exists())
    monkeypatch.setattr(run.os, "execv", lambda *_: None)
    monkeypatch.setattr(run.subprocess, "call", start)
    return notes


def test_the_first_run_installs_and_the_second_starts_at_once(done):
    run.main([])
    run.main([])
    assert done == ["venv", "requirements.txt", "-m ttt book", "-m ttt book"]


def test_changed_requirements_are_installed(done, tmp_path):
    run.main([])
    (tmp_path / "requirements.txt").write_text("one==2")
    run.main([])
    assert done[3:] == ["requirements.txt", "-m ttt book"]


def test_an_environment_whose_python_is_gone_is_made_again(done):
    run.main([])
    run.PYTHON.unlink()
    run.main([])
    assert done[3] == "venv"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--lang ru", ["-m ttt book --lang ru"]),
        ("--no-open --port=0", ["-m ttt book --no-open --port=0"]),
        ("--lang ru assign rules", ["-m ttt --lang ru assign rules"]),
        ("--help", ["-m ttt --help"]),
        ("build site", ["-m ttt build site"]),
        ("test -k rules", ["requirements-test.txt", "run_tests.py -k rules"]),
    ],
)
def test_arguments_are_passed_on(done, arguments, expected):
    run.main(arguments.split())
    assert done[2:] == expected


def test_an_old_python_is_told_what_is_needed(done, monkeypatch):
    monkeypatch.setattr(run.sys, "version_info", (3, 10, 9))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or newer"):
        run.main([])


OFFLINE = "Retrying after NewConnectionError\nERROR: No matching distribution found for anyio"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (OFFLINE, "needs the internet"),
        ("ERROR: No matching distribution found for pywinpty==3.1.2", "not on offer for this"),
        ("ERROR: Failed building wheel for turbohtml", "not ready-made for this computer"),
        ("OSError: [Errno 2] No such file\nHINT: see /warnings/enable-long-paths", "too long"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Отказано в доступе", "cannot be written"),
        ("not created because ensurepip is not available", "python3-venv"),
        (f"SSL: CERTIFICATE_VERIFY_FAILED\n{OFFLINE}", "proxy or filter"),
        ("Something new", "the reason is above"),
    ],
)
def test_a_failed_step_shows_what_was_said_and_names_its_true_cause(said, cause):
    with pytest.raises(SystemExit, match=cause) as failure:
        run.step("Failing", sys.executable, "-S", "-c", f"raise SystemExit({said!a})")
    message = str(failure.value).replace("\r", "")
    assert said in message
    assert ("internet" in message) == (said == OFFLINE)


def test_an_environment_that_cannot_start_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    (tmp_path / "requirements.txt").touch()
    assert run.starts()
    monkeypatch.setenv("PYTHONHOME", str(tmp_path))
    assert not run.starts()


def test_an_install_in_a_cyrillic_folder_starts_under_a_code_page(tmp_path, monkeypatch):
    checkout = tmp_path / "Иван"
    for folder in ("ttt", "book"):
        (checkout / folder).mkdir(parents=True)
    for name in ("ttt/__init__.py", "README.md", "_config.yml", "_toc.yml"):
        (checkout / name).touch()
    shutil.copy(ROOT / "pyproject.toml", checkout)
    [wheel] = WheelBuilder(str(checkout)).build(directory=str(tmp_path), versions=["editable"])
    packages = checkout / "venv/Lib/site-packages"
    shutil.unpack_archive(wheel, packages, "zip")
    monkeypatch.setattr(run, "ROOT", checkout)
    monkeypatch.setattr(run, "VENV", checkout / "venv")
    run.point_to_checkout()

    # As on Windows, names of files are Unicode while the locale's encoding lacks these letters.
    code = f"import site; site.addsitedir({str(packages)!a}); import ttt; print(ttt.__file__)"
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", code]
    found = subprocess.check_output(command, env=os.environ | {"LC_ALL": "C"}, encoding="utf-8")
    assert Path(found.strip()) == checkout / "ttt/__init__.py"


def declared(*groups):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    lists = project["dependency-groups"] | {"": project["project"]["dependencies"]}
    return [Requirement(line) for group in groups for line in lists[group]]


@pytest.mark.parametrize(
    ("name", "groups"),
    [("requirements.txt", [""]), ("requirements-test.txt", ["test", "lint"])],
)
def test_every_dependency_is_pinned_to_a_version_that_it_allows(name, groups):
    lines = (ROOT / name).read_text("utf-8").splitlines()
    pins = [line.split()[0].split("==") for line in lines if not line.startswith("#")]
    for wanted in declared(*groups):
        versions = [pin for package, pin in pins if package == canonicalize_name(wanted.name)]
        assert any(pin in wanted.specifier for pin in versions), f"{wanted}: run tools/pin.sh"


def test_every_package_that_is_imported_is_declared():
    imported = {
        name
        for path in (ROOT / "ttt").rglob("*.py")
        for name in re.findall(
            r"^ *(?:from (?=[\w.]+ import )|import (?=[\w.]+( as \w+)?$))(\w+)",
            path.read_text("utf-8"),
            re.MULTILINE,
        )
    }
    # Pyodide has the module `js` built in.
    outside = {name for _, name in imported} - sys.stdlib_module_names - {"ttt", "js"}
    homes = packages_distributions()
    needed = {canonicalize_name(homes[name][0]) for name in outside}
    assert "traitlets" in needed
    assert needed - {canonicalize_name(one.name) for one in declared("")} == set()
