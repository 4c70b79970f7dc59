import pytest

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
        ("raise SystemExit(0)", "SystemExit"),
        ('ttt.ultimate.Game.from_record("E3 A1")', "IllegalMoveError"),
        ('type("T", (), {"_repr_html_": lambda self: 1 / 0})()', "ZeroDivisionError"),
    ],
)
def test_a_failing_cell_is_reported_with_its_file_and_line(write_chapter, code, message):
    chapter = write_chapter("# Title", ["import ttt.ultimate", code])
    with pytest.raises(InputError, match=rf"rules\.md:5: this cell failed\. {message}"):
        run(chapter)
