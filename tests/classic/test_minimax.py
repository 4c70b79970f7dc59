import pytest

from ttt import classic
from ttt.classic import Game
from ttt.classic.symmetry import move_families


@pytest.mark.parametrize(
    ("record", "value", "best"),
    [
        ("", 0, (1, 2, 3, 4, 5, 6, 7, 8, 9)),
        ("5", 0, (1, 3, 7, 9)),
        ("1", 0, (5,)),
        ("5 2", 1, (1, 3, 4, 6, 7, 9)),
        ("5 2 7 3 1", -1, (4, 6, 8, 9)),
        ("1 4 2 5 3", -1, ()),
        ("5 1 9 3 2 8 4 6 7", 0, ()),
    ],
)
def test_minimax_gives_the_value_and_every_best_move(record, value, best):
    assert classic.solve(Game.from_record(record)) == (value, best)


def test_there_are_5478_positions_and_765_up_to_symmetry():
    assert len(classic.positions()) == 5478
    assert len(classic.positions(up_to_symmetry=True)) == 765


def test_up_to_symmetry_there_are_three_openings_and_two_replies_to_the_centre():
    assert move_families(Game()) == [(1, 3, 7, 9), (2, 4, 6, 8), (5,)]
    assert move_families(Game().play(5)) == [(1, 3, 7, 9), (2, 4, 6, 8)]


def test_a_flip_counts_as_a_symmetry_but_swapping_the_marks_does_not():
    assert classic.same_up_to_symmetry("1 2", Game.from_record("1 4"))
    assert not classic.same_up_to_symmetry("1 2", "2 1")
    assert not classic.same_up_to_symmetry("1 2", "1 6")
