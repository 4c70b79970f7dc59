import pytest

from ttt import geometry
from ttt.geometry import LINES, PLACES, SYMMETRIES


def test_the_centre_lies_on_four_lines_a_corner_on_three_and_a_side_on_two():
    assert [sum(place in line for line in LINES) for place in PLACES] == [3, 2, 3, 2, 4, 2, 3, 2, 3]


@pytest.mark.parametrize(
    ("grid", "outcome", "line"),
    [
        (".........", None, None),
        ("XX.OO....", None, None),
        ("XXXOO....", "X", (1, 2, 3)),
        ("XO.XO..O.", "O", (2, 5, 8)),
        ("XOXOXOOXX", "X", (1, 5, 9)),
        ("XOXXOOOXX", "draw", None),
        ("===......", None, None),
        ("X=XOXOOXO", "draw", None),
    ],
)
def test_only_three_of_one_players_marks_in_a_line_win_a_grid(grid, outcome, line):
    assert (geometry.outcome(grid), geometry.winning_line(grid)) == (outcome, line)


def test_winning_places_are_free_and_complete_a_line():
    assert geometry.winning_places("X.X.O.X.O", "X") == (2, 4)
    assert geometry.winning_places("X.X.O.X.O", "O") == ()


def test_the_eight_symmetries_keep_lines_and_are_closed_under_repetition():
    assert len(set(SYMMETRIES)) == 8
    for first in SYMMETRIES:
        assert {tuple(sorted(first[place - 1] for place in line)) for line in LINES} == set(LINES)
        assert {tuple(then[p - 1] for p in first) for then in SYMMETRIES} == set(SYMMETRIES)


def test_the_second_symmetry_is_a_quarter_turn_clockwise():
    assert geometry.turned("XO.......", SYMMETRIES[1]) == "..X..O..."


def test_blocks_and_places_are_both_in_reading_order():
    assert "".join(map(geometry.block_at, PLACES)) == "ABCDEFGHI"
    assert geometry.place_of("C") == 3
