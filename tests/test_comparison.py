import pytest

from ttt import classic, ultimate
from ttt.comparison import random_play, ways_to_play


def test_ultimate_has_far_more_ways_to_begin():
    assert [ways_to_play(classic.Game(), n) for n in (1, 2, 4)] == [9, 72, 3024]
    assert [ways_to_play(ultimate.Game(), n) for n in (1, 2, 4)] == [81, 720, 55080]


@pytest.mark.slow
def test_random_games_of_ultimate_last_about_59_moves():
    played = random_play(ultimate.Game())
    assert played.length == pytest.approx(59, abs=0.5)
    assert played.shares == pytest.approx({"X": 0.41, "O": 0.37, "draw": 0.22}, abs=0.02)
