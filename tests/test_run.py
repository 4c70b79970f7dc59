"""run.py, with the installing and the starting of programs replaced by notes of them."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

ROOT = Path(__file__).parents[1]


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


def test_a_step_that_fails_ends_the_run():
    with pytest.raises(SystemExit, match="That failed"):
        run.step("Failing", run.sys.executable, "-c", "raise SystemExit(1)")


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = project["dependency-groups"]
    for name, wanted in [
        ("requirements.txt", project["project"]["dependencies"]),
        ("requirements-test.txt", groups["test"] + groups["lint"]),
    ]:
        lines = (ROOT / name).read_text().splitlines()
        pins = dict(line.split()[0].split("==") for line in lines if not line.startswith("#"))
        for requirement in map(Requirement, wanted):
            pin = pins.get(canonicalize_name(requirement.name))
            assert pin and pin in requirement.specifier, f"{requirement}: run tools/pin.sh"
