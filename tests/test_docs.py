"""The README and the manual: their examples run, and their links and paths lead somewhere."""

import ast
import doctest
import importlib
import re
from pathlib import Path

import pytest

from tests.paths import ROOT
from ttt import crossword, exercises

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "ttt").rglob("*.py"))
    if re.search(r"^ *>>> ", path.read_text("utf-8"), re.M)
]
MADE_BY_THE_READER = {"ttt/locale/de/", "ttt/crossword/puzzles/de/"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)


def promised(line):
    """The value that a line's comment begins with, in a list; empty if it begins with words."""
    comment = line.partition("  # ")[2]
    for text in (comment, *(comment[: end.start()] for end in re.finditer("[:,] [a-z]", comment))):
        try:
            return [ast.literal_eval(text)]
        except (SyntaxError, ValueError):
            continue
    return []


def test_the_readmes_example_gives_what_it_shows():
    failed, attempted = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_the_manuals_examples_give_the_values_in_their_comments(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text("\n".join(blocks(page, "toml")), "utf-8")
    source, names = "\n".join(blocks(page, "python")), {}
    for statement in ast.parse(source).body:
        expected = promised(source.split("\n")[statement.end_lineno - 1])
        if expected and isinstance(statement, ast.Expr):
            assert [eval(ast.unparse(statement), names)] == expected, ast.unparse(statement)
        else:
            exec(ast.unparse(statement), names)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_docstrings_examples_give_what_they_show(module):
    failed, attempted = doctest.testmod(importlib.import_module(module))
    assert (failed, attempted > 0) == (0, True)


def test_the_manuals_exercise_files_load(tmp_path):
    files = [text for page in PAGES for text in blocks(page, "toml")]
    for text in files:
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        assert len(exercises.load(tmp_path / "mine.toml")) == text.count("[[exercise]]")
    assert files


def test_the_manuals_crossword_keeps_every_convention():
    [text] = blocks(ROOT / "docs" / "crosswords.md", "text")
    assert crossword.check(crossword.parse(text)) == []


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = re.sub(r"(?s)(`+).*?\1", "", page.read_text("utf-8"))
    for name, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', prose):
        target = page.parent / name if name else page
        assert target.is_file(), name
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8").lower(), re.M)
            slugs = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in slugs, f"{name}#{anchor}"


@each_page
def test_every_file_of_the_project_that_a_page_names_exists(page):
    """A path with capitals in it, such as `ttt/locale/LANG/`, is a pattern and is skipped."""
    path = r"`((?:ttt|frontend|tests|tools|benchmarks)/[a-z\d_./-]*)`"
    named = set(re.findall(path, page.read_text("utf-8"))) - MADE_BY_THE_READER
    assert sorted(name for name in named if not (ROOT / name).exists()) == []


def test_the_formats_page_names_every_sample():
    named = re.findall("`(.+?)`", (ROOT / "docs" / "formats.md").read_text("utf-8"))
    samples = {path.name for path in (ROOT / "tests" / "formats").glob("[a-z]*.*")}
    assert "hand-in-1.txt" in samples
    assert samples - set(named) == set()
