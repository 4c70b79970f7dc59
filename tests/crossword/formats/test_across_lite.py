import pytest

from ttt import InputError
from ttt.crossword import Cell, check, parse

TEXT = """<ACROSS PUZZLE>
<TITLE>
\tBeasts
<AUTHOR>
\tN. Body
<SIZE>
\t3x3
<GRID>
\tCOW
\tU.E
\tBAT
<ACROSS>
\tIt moos
\tIt flies at night
<DOWN>
\tYoung bear
\tNot dry
"""


def test_the_clues_follow_the_words_in_order():
    puzzle = parse(TEXT)
    assert (puzzle.title, puzzle.notes, check(puzzle)) == ("Beasts", "N. Body", [])
    assert [(word.answer, puzzle.clue(word)) for word in puzzle.words] == [
        ("COW", "It moos"),
        ("BAT", "It flies at night"),
        ("CUB", "Young bear"),
        ("WET", "Not dry"),
    ]


def test_version_2_has_circles_and_several_letters_to_a_cell():
    text = TEXT.replace("PUZZLE", "PUZZLE V2").replace("COW", "c1W")
    puzzle = parse(text.replace("<ACROSS>", "<REBUS>\nMARK;\n1:RO:R\n<ACROSS>"))
    assert (puzzle.across[0].answer, puzzle.circled) == ("CROW", {Cell(0, 0)})


def test_a_clue_too_many_is_a_fault():
    assert [str(finding)[:34] for finding in check(parse(f"{TEXT}\tOne more"))] == [
        "Fault (clues): The clue for ? down"
    ]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("3x3", "4x3", "not the size"), ("U.E", "UE", "not the size"), ("GRID", "G", "no grid")],
)
def test_a_grid_that_does_not_fit_is_refused(old, new, complaint):
    with pytest.raises(InputError, match=complaint):
        parse(TEXT.replace(old, new))
