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
    "ttt.ultimate": ["python", "play", "house-rules"],
    "ttt.widgets": ["python", "play", "crosswords", "house-rules"],
}


def exported(package):
    return set(importlib.import_module(package).__all__)


def prose(page):
    return re.sub(r"(?s)```.*?```", "", MANUAL[page])


@pytest.mark.parametrize("package", PAGES)
def test_every_exported_name_is_in_the_manual(package):
    """A name counts where it begins a piece of code, as in `check(…)` or `labs.check`."""
    quoted = [text for page in PAGES[package] for text in re.findall("`(.+?)`", prose(page))]
    paths = [re.match(r"[\w.]*(?![\w./-])|", text)[0] for text in quoted]
    assert exported(package) - {name for path in paths for name in path.split(".")} == set()


@pytest.mark.parametrize("package", PAGES)
def test_every_exported_name_can_be_imported(package):
    module = importlib.import_module(package)
    assert [name for name in exported(package) if not hasattr(module, name)] == []


def test_every_class_that_a_table_of_the_manual_defines_is_exported():
    defined = set(re.findall(r"(?m)^\| `([A-Z][a-z]\w+)[`(.]", "\n".join(map(prose, MANUAL))))
    assert {"Board", "Exercise", "Puzzle"} <= defined
    assert defined - set().union(*map(exported, PAGES)) == set()


def test_every_function_that_the_manual_names_with_its_package_is_exported():
    call = r"(?<![\w/.])(classic|crossword|exercises|labs)\.(\w+)\("
    called = set(re.findall(call, " ".join(MANUAL.values())))
    assert {package for package, _ in called} == {"classic", "crossword", "exercises", "labs"}
    assert [
        (package, name) for package, name in called if name not in exported(f"ttt.{package}")
    ] == []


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
