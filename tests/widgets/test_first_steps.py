import re
from html import unescape

import pytest

from ttt import InputError
from ttt.locale import using_language
from ttt.ultimate import Game
from ttt.widgets import CellNames, Walkthrough


def steps(widget):
    return [unescape(text) for text in re.findall(r"<li>(.*?)</li>", widget.html())]


def test_the_worked_example_has_three_steps_for_each_move_and_one_for_the_reader():
    assert steps(Walkthrough("E3 C5")) == [
        "X starts, in any cell.",
        "X plays E3: block E, cell 3.",
        "E3 is the top right cell of its block, so it sends O to the top right block, C.",
        "O must play in block C, but may take any of its 9 empty cells.",
        "O plays C5: block C, cell 5.",
        "C5 is the centre cell of its block, so it sends X to the centre block, E.",
        "X must play in block E, but may take any of its 8 empty cells."
        " Now it is your move: play for X.",
    ]


def test_a_walkthrough_explains_a_free_choice():
    assert steps(Walkthrough(Game.from_record("E1 A5 E9 I5 E5")))[-2:] == [
        "Cell 5 points at block E, which is closed, so O has a free choice.",
        "O has a free choice: any open block. Now it is your move: play for O.",
    ]


def test_a_walkthrough_offers_no_choice_of_one_cell():
    last = steps(Walkthrough("E2 B5 E6 F5 E7 G5 E9 I5 E5 E1 A5 E3 C5 E4 D5"))[-1]
    assert last.startswith("O must play in block E, where only 1 cell is empty.")


def test_a_walkthrough_keeps_the_language_it_was_made_in():
    with using_language("ru"):
        widget = Walkthrough("E3")
    assert steps(widget)[1] == "Крестики делают ход E3: блок E, клетка 3."


def test_a_finished_game_is_refused_because_it_leaves_the_reader_no_move():
    with pytest.raises(InputError, match="leaves the reader no move"):
        Walkthrough("E3 C6 F3 C5 E7 G4 D9 I4 D1 A4 D5 E4 E5 B5 F1 A6 F2")


def test_the_first_cell_is_named_without_scripts_however_it_is_typed():
    html = CellNames("b7").html()
    assert ">B7</b><p>Block B: top middle.</p><p>Cell 7: bottom left.</p>" in html


def test_a_cell_that_does_not_exist_is_refused_by_name():
    with pytest.raises(InputError, match="J1"):
        CellNames("J1")


@pytest.mark.parametrize("widget", [CellNames, Walkthrough])
def test_a_caption_stays_text(widget):
    assert "&lt;i&gt;" in widget("E3", caption="<i>").html()
