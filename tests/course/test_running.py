import sys

import pytest
from IPython import get_ipython

from ttt import InputError
from ttt.course.running import run, shown
from ttt.locale import language


def texts(chapter):
    return [[output.data["text/plain"] for output in step.outputs] for step in run(chapter)]


def test_a_cell_shows_its_last_value_and_keeps_its_variables(write_chapter):
    chapter = write_chapter("Prose.", ["x = 2"], ["x", "x + 1"], ["None"], ["x;"], ["# nothing"])
    assert texts(chapter) == [[], [], ["3"], [], [], []]


def test_printed_and_displayed_things_keep_their_order(write_chapter):
    cell = ["from IPython.display import display", "print(1)", "display(2, 3)", "print(4)", "5"]
    assert texts(write_chapter(cell)) == [["1\n", "2", "3", "4\n", "5"]]


def test_the_displayed_objects_can_be_had(write_chapter):
    chapter = write_chapter(["from ttt.widgets import Board", "print(1)"], ['Board("E3 C5")'])
    assert [board.record for board in shown(chapter)] == ["E3 C5"]


def test_a_chapter_runs_in_its_own_language_and_leaves_ours_alone(write_chapter):
    chapter = write_chapter(["import ttt", "ttt.locale.language()"], language="ru")
    assert (texts(chapter), language()) == ([["'ru'"]], "en")


def test_an_edited_chapter_is_run_again(write_chapter):
    assert [texts(write_chapter([code])) for code in ("1", "2")] == [[["1"]], [["2"]]]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("1 +", "SyntaxError"),
        ("  1", "IndentationError"),
        ("%no_such_magic", "UsageError"),
        ("raise SystemExit(0)", "SystemExit"),
        ('ttt.ultimate.Game.from_record("E3 A1")', "IllegalMoveError"),
        ('type("T", (), {"_repr_html_": lambda self: 1 / 0})()', "ZeroDivisionError"),
    ],
)
@pytest.mark.filterwarnings("ignore:To exit")
def test_a_failing_cell_is_reported_with_its_file_and_line(write_chapter, code, message):
    chapter = write_chapter("# Title", ["import ttt.ultimate", code])
    with pytest.raises(InputError, match=rf"rules\.md:5: this cell failed\. {message}"):
        run(chapter)


def test_a_failure_is_placed_in_the_cell_that_defined_the_function(write_chapter):
    chapter = write_chapter([":tags: [hide-input]", "", "def f():", "    1 / 0"], ["f()"])
    with pytest.raises(InputError, match=r"rules\.md:5: "):
        run(chapter)


def test_cells_mean_what_they_mean_in_ipython(write_chapter):
    chapter = write_chapter(
        ["1 + 1  # two;"],
        ["_ + 1;  # quiet"],
        ['display({"text/plain": "raw"}, raw=True)'],
        ["%%capture caught", "print(4)"],
        ["import asyncio", "await asyncio.sleep(0, caught.stdout)"],
        ["from IPython.display import clear_output", "print(5)", "clear_output()", "6"],
        ["handle = display(7, display_id=True)"],
        ["handle.update(8)"],
    )
    assert texts(chapter) == [["2"], [], ["raw"], [], ["'4\\n'"], ["6"], ["8"], []]


def test_tags_skip_a_cell_or_let_it_fail(write_chapter):
    chapter = write_chapter(
        [":tags: [skip-execution]", "1 / 0"], [":tags: [raises-exception]", "1 / 0"], ["3"]
    )
    assert texts(chapter) == [[], ["ZeroDivisionError: division by zero"], ["3"]]


def test_a_chapter_finds_the_files_and_modules_beside_it(write_chapter, tmp_path):
    (tmp_path / "beside_a_chapter.py").write_text("NAME = 'note.txt'")
    (tmp_path / "note.txt").write_text("hello")
    code = ["import pathlib, beside_a_chapter", "pathlib.Path(beside_a_chapter.NAME).read_text()"]
    assert texts(write_chapter(code)) == [["'hello'"]]


def test_a_chapter_may_run_another_and_leaves_no_shell_behind(write_chapter):
    main, folders = sys.modules["__main__"], list(sys.path)
    write_chapter(["display(1)"], name="inner")
    outer = write_chapter(
        ["from pathlib import Path", "from ttt.course import chapters, running"],
        ['display(running.shown(chapters.Chapter("", "en", "", Path("inner.md").absolute())))'],
    )
    assert texts(outer) == [[], ["[1]"]]
    assert (get_ipython(), sys.modules["__main__"], sys.path) == (None, main, folders)
