import pytest

from ttt import InputError, crossword
from ttt.widgets import Crossword, GridDemo


def test_a_crossword_opens_from_a_file_and_python_can_see_it_solved(tmp_path):
    (tmp_path / "ox.txt").write_text("OX\nAcross\n1. It pulls a cart")
    widget = Crossword(tmp_path / "ox.txt")
    assert "It pulls a cart" in widget.html()
    widget.letters = {"A1": "O"}
    assert not widget.solved
    widget.letters = {"A1": "O", "B1": "X"}
    assert widget.solved


@pytest.mark.parametrize(
    ("cells", "complaint"), [("A1 Z9", "no square “Z9”"), ("A1 B1 C1 D1 E1 F1", "at most 5")]
)
def test_switches_are_a_few_squares_of_the_grid(cells, complaint):
    with pytest.raises(InputError, match=complaint):
        GridDemo.switches(crossword.sample("bridge"), cells)


@pytest.mark.parametrize("words", ["", "CAT RAT DOG", "CAT RAT BOAT"])
def test_the_words_of_a_round_puzzle_must_meet_in_its_centre(words):
    with pytest.raises(InputError, match="same last letter"):
        GridDemo.ring(words)
