from collections import Counter
from itertools import chain, combinations

import pytest
from bs4 import BeautifulSoup

from ttt.assign.paper.games import paper_pages, rounds


@pytest.mark.parametrize("players", [4, 6, 8])
def test_everyone_meets_everyone_once_and_is_x_about_half_the_time(players):
    everyone, games = list(range(1, players + 1)), list(chain(*rounds(players)))
    assert all(sorted(chain(*one)) == everyone for one in rounds(players))
    assert sorted(tuple(sorted(game)) for game in games) == list(combinations(everyone, 2))
    assert set(Counter(x for x, _ in games).values()) == {players // 2 - 1, players // 2}


def test_the_score_sheet_has_room_for_the_longest_game():
    page = BeautifulSoup(paper_pages()["score-sheet.html"], "html.parser")
    assert len(page.select(".moves td:not(.unused)")) == 81
