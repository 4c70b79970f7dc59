"""The picture of the large board."""

import re

import pytest

from ttt.drawing import svg
from ttt.drawing.scene import faded_blocks
from ttt.drawing.strokes import stroke_svg
from ttt.ultimate import Game

E_WON = "E7 G5 E8 H5 E9"


def test_a_closed_block_fades_one_move_after_it_closes():
    assert faded_blocks(Game.from_record(E_WON).scene()) == set()
    assert faded_blocks(Game.from_record(f"{E_WON} I5").scene()) == {"E"}


def test_every_closed_block_of_a_finished_game_fades():
    game = Game.from_record("E3 C6 F3 C5 E7 G4 D9 I4 D1 A4 D5 E4 E5 B5 F1 A6 F2")
    assert faded_blocks(game.scene()) == {"D", "E", "F"}


@pytest.mark.parametrize(
    "pointer",
    [
        {"tones": {"E4": "focus"}},
        {"tones": {"E": "focus"}},
        {"notes": {"E7": "1"}},
        {"strokes": [("guide", "E1", "E3")]},
        {"strokes": [("arrow", "E9", "I")]},
    ],
)
def test_a_block_in_which_anything_is_pointed_out_does_not_fade(pointer):
    assert faded_blocks(Game.from_record(f"{E_WON} I5").scene() | pointer) == set()


def test_an_arrow_to_a_block_ends_between_its_cells_and_not_on_the_middle_one():
    centres = {"E6": (259, 213), "F": (357, 213)}
    assert "L331 213L" in stroke_svg(("arrow", "E6", "F"), centres, set())


def test_the_heavy_lines_cross_the_whole_board_as_in_the_classic_game():
    heavy = re.findall(r'class="heavy" d="([^"]*)"', svg("ultimate", {}))
    assert heavy == ["M141 0v426M0 141h426M285 0v426M0 285h426"]
