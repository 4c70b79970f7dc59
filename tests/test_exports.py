"""The manual and the packages offer the same names."""

import importlib
import re

import pytest

from tests.paths import ROOT
from ttt.exercises import Exercise
from ttt.exercises.kinds import KINDS
from ttt.exercises.kinds.classic.moves import GOALS as CLASSIC_GOALS
from ttt.exercises.kinds.moves import GOALS
from ttt.exercises.marking import right_answers
from ttt.geometry import SYMMETRIES

DOCS = ROOT / "docs"
MANUAL = {path.stem: path.read_text("utf-8") for path in DOCS.glob("*.md")}
# The pages that describe each package.
PAGES = {
    "ttt": ["python"],
    "ttt.classic": ["python"],
    "ttt.crossword": ["crosswords"],
    "ttt.exercises": ["exercises", "puzzles"],
    "ttt.labs": ["labs"],
    "ttt.ultimate": ["python", "play"],
    "ttt.widgets": ["python", "play", "crosswords"],
}


def exported(package):
    return set(importlib.import_module(package).__all__)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", MANUAL[page])


@pytest.mark.parametrize("package", PAGES)
def test_every_exported_name_is_in_the_manual(package):
    quoted = " ".join(
        text for page in PAGES[package] for text in re.findall("`(.+?)`", prose(page))
    )
    assert exported(package) - set(re.findall(r"\w+", quoted)) == set()


@pytest.mark.parametrize("page", ["python", "play", "exercises", "crosswords"])
def test_every_class_that_a_table_of_the_manual_defines_is_exported(page):
    defined = set(re.findall(r"(?m)^\| `([A-Z][a-z]\w+)[`(.]", prose(page)))
    assert defined - set().union(*map(exported, PAGES)) == set()


def test_every_function_that_the_manual_names_with_its_package_is_exported():
    text = " ".join(MANUAL[page] for page in ("python", "play", "exercises", "crosswords"))
    for package, name in re.findall(r"(?<![\w/.])(classic|crossword|exercises)\.(\w+)\(", text):
        assert name in exported(f"ttt.{package}")


def test_every_kind_of_exercise_and_every_goal_is_on_one_page():
    quoted = set(re.findall(r"`([\w-]+)`", prose("exercises")))
    assert {*KINDS, *GOALS, *CLASSIC_GOALS} - quoted == set()


def test_the_recipe_for_a_new_kind_gives_an_exercise_that_marks_and_turns(monkeypatch):
    recipe, names = MANUAL["exercises"].partition("## Adding a kind")[2], {}
    exec(re.search(r"(?s)```python(.*?)```", recipe)[1], names)
    monkeypatch.setitem(KINDS, "open-block", names["open_block"])
    made = Exercise(id="a", kind="open-block", record="A2 B1 A3 C1 A1", prompt="Not {A}. Which?")
    assert right_answers(made.task) == [[block] for block in "BCDEFGHI"]
    assert right_answers(made.turned(SYMMETRIES[1]).task) == [[block] for block in "ABDEFGHI"]


def test_a_name_that_two_packages_might_want_has_one_meaning():
    source = "\n".join(path.read_text("utf-8") for path in (DOCS.parent / "ttt").rglob("*.py"))
    defined = re.findall(r"(?m)^(?:class )?(Cell|Line|Step|Verdict)\b", source)
    assert sorted(defined) == ["Cell", "Line", "Step", "Verdict"]
