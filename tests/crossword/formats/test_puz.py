import puz
import pytest

from ttt import InputError
from ttt.crossword import Cell, check, read

WORDS = [("CAT", "Pet"), ("RAP", "Music"), ("CAR", "Auto"), ("TOP", "Summit")]


@pytest.fixture
def reread(tmp_path, across_lite):
    def save_and_read(cut=None):
        (tmp_path / "a.puz").write_bytes(across_lite.tobytes()[:cut])
        return read(tmp_path / "a.puz")

    return save_and_read


def words(puzzle):
    return [(word.answer, puzzle.clue(word)) for word in puzzle.words]


@pytest.mark.parametrize("square", ".:")
def test_a_black_or_hidden_square_is_no_cell_and_shifts_no_clue(across_lite, reread, square):
    across_lite.solution = f"CATA{square}ORAP"
    assert (words(reread()), check(reread()), reread().left_out) == (WORDS, [], ())


def test_several_letters_and_circles_are_kept(across_lite, reread):
    across_lite.rebus().add_rebus_squares(0, "SC")
    across_lite.markup().set_markup_squares([2], puz.GridMarkup.Circled)
    assert (reread().across[0].answer, reread().circled) == ("SCAT", {Cell(0, 2)})


def test_russian_in_the_windows_code_page_is_read(across_lite, reread):
    across_lite.solution = "КОТИ.ОТОК".encode("cp1251").decode("latin-1")
    across_lite.clues[0] = "Мурлычет".encode("cp1251").decode("latin-1")
    assert words(reread())[0] == ("КОТ", "Мурлычет")


def test_a_locked_solution_and_saved_work_are_named(across_lite, reread):
    across_lite.solution = "CATSA..UREAN"
    across_lite.width, across_lite.fill = 4, "C----..-----"
    across_lite.lock_solution(1234)
    assert reread().across[0].answer == "????"
    assert reread().left_out == ("the locked solution", "letters and marks saved by a solver")


@pytest.mark.parametrize("clues", [["Pet", "Auto", "Summit"], ["Pet", "A", "S", "M", "Spare"]])
def test_too_few_or_too_many_clues_are_a_fault(across_lite, reread, clues):
    across_lite.clues = clues
    assert [(f.convention, f.verdict) for f in check(reread())] == [("clues", "fault")]


def test_a_file_cut_short_is_refused(reread):
    with pytest.raises(InputError, match=r"a\.puz: The \.puz file is damaged"):
        reread(cut=60)


def test_a_grid_past_the_limit_is_refused(across_lite, reread):
    across_lite.width, across_lite.height = 101, 1
    across_lite.solution = across_lite.fill = "A" * 101
    with pytest.raises(InputError, match="The grid is 101×1"):
        reread()
