import codecs
import json

import jupytext
import pytest

from ttt import InputError
from ttt.course.cells import ChapterCell
from ttt.course.chapters import Chapter, chapter, chapters, contents, editions
from ttt.course.running import run


def test_the_chapters_come_in_the_order_of_the_course():
    course = (
        "index rules example first-game play tips classic proof board scoring practice tactics "
        "puzzles compare crosswords python lab-rules lab-proof lab-player instructors desk"
    )
    assert " ".join(name for name in contents() if name in course.split()) == course


def test_a_chapter_knows_its_part_in_its_own_language():
    assert [chapter("proof", language).part for language in ("en", "ru")] == [
        "Your path",
        "Твой путь",
    ]


@pytest.mark.parametrize("typed", ["proof", " Proof", "book/proof.md", "ru\\PROOF.html"])
def test_a_chapter_is_found_by_its_name_as_people_type_it(typed):
    assert chapter(typed).name == "proof"


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(InputError, match=r"no chapter “prof”\. The chapters are .*classic, proof"):
        chapter("prof")


def test_a_chapter_splits_into_cells_that_know_their_lines(write_chapter):
    found = write_chapter("---\na: b\n---\n# Title", ["x = 1", "x"], ["x"], "```\nnot run\n```")
    assert found.cells == [
        ChapterCell(False, "# Title", 4),
        ChapterCell(True, "x = 1\nx", 7),
        ChapterCell(True, "x", 12),
        ChapterCell(False, "```\nnot run\n```", 15),
    ]


def test_a_chapter_saved_by_a_windows_editor_reads_the_same(write_chapter):
    found = write_chapter("---\na: b\n---\n# Правила игры", ["1"])
    clean = found.cells
    text = found.path.read_text("utf-8")
    found.path.write_bytes(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode())
    assert (found.cells, found.title) == (clean, "Правила игры")


def test_a_comment_in_a_cell_is_not_a_title(write_chapter):
    with pytest.raises(InputError, match=r"rules\.md: the chapter has no title"):
        _ = write_chapter(["# a comment"], "Text.").title


def test_a_cell_left_open_is_reported_with_its_line(write_chapter):
    with pytest.raises(InputError, match=r"rules\.md:3: this code cell is never closed"):
        _ = write_chapter("# Title", "```{code-cell} ipython3\n1", ["2"]).cells


@pytest.mark.parametrize(
    ("words", "boards", "exercises", "minutes"),
    [(1, 0, 0, 5), (1200, 0, 0, 10), (1200, 4, 0, 15), (1200, 4, 8, 20)],
)
def test_the_length_counts_words_boards_and_exercises(
    write_chapter, monkeypatch, words, boards, exercises, minutes
):
    bank = [("id", "rules", "topic")] * exercises + [("id", "proof", "topic")] * 50
    monkeypatch.setattr("ttt.exercises.reading.contents", lambda: bank)
    assert write_chapter("word " * words, ["import ttt"], *[["1"]] * boards).minutes == minutes


@pytest.mark.parametrize("language", editions())
def test_jupytext_reads_the_same_code_from_every_chapter(language):
    for found in chapters(language):
        theirs = [
            cell.source for cell in jupytext.read(found.path).cells if cell.cell_type == "code"
        ]
        assert [cell.source for cell in found.cells if cell.is_code] == theirs


def test_a_cell_inside_an_example_is_not_a_cell_and_pluses_cut_the_prose(write_chapter):
    example = "````md\n```{code-cell}\n# 1\n```\n+++\n````"
    found = write_chapter(example, '+++ {"tags": ["remove-cell"]}', "Title\n=====")
    assert found.cells == [
        ChapterCell(False, example, 1),
        ChapterCell(False, "Title\n=====", 10, ("remove-cell",)),
    ]
    assert found.title == "Title"


def test_options_that_are_not_yaml_are_reported_with_their_line(write_chapter):
    with pytest.raises(InputError, match=r"rules\.md:3: these options cannot be read"):
        _ = write_chapter("# Title", [":tags: [hide-input", "1"]).cells


def test_a_chapter_may_state_its_length_and_what_it_teaches(write_chapter):
    found = write_chapter("---\nttt: {minutes: 60, teaches: Sending.}\n---")
    assert (found.minutes, found.teaches) == (60, "Sending.")


def test_a_fault_in_a_saved_notebook_is_placed_by_its_cell(tmp_path):
    found = Chapter("mine", "en", "", tmp_path / "mine.ipynb")
    cells = [{"cell_type": "markdown", "source": "# Mine"}, {"cell_type": "code", "source": "1\nx"}]
    found.path.write_text(json.dumps({"cells": cells}))
    with pytest.raises(InputError, match=r"mine\.ipynb, cell 2, line 2: this cell failed"):
        run(found)
    found.path.write_text('{"cells": [')
    with pytest.raises(InputError, match=r"mine\.ipynb: this is not a notebook"):
        run(found)


def test_a_title_is_the_words_of_its_heading_without_their_markup(write_chapter):
    assert write_chapter("# The *big* `game` &amp; <b>you</b>").title == "The big game & you"


def test_a_title_may_have_a_substitution(write_chapter):
    assert (
        write_chapter("---\nmyst: {substitutions: {n: 7B}}\n---", "# For {{n}}").title == "For 7B"
    )
