from collections import Counter
from itertools import chain, combinations

import pytest
from bs4 import BeautifulSoup

from ttt.assign.paper.games import paper_pages, rounds
from ttt.assign.paper.reminders import reminders
from ttt.exercises import bank


@pytest.mark.parametrize("players", [4, 6, 8])
def test_everyone_meets_everyone_once_and_is_x_about_half_the_time(players):
    everyone, games = list(range(1, players + 1)), list(chain(*rounds(players)))
    assert all(sorted(chain(*one)) == everyone for one in rounds(players))
    assert sorted(tuple(sorted(game)) for game in games) == list(combinations(everyone, 2))
    assert set(Counter(x for x, _ in games).values()) == {players // 2 - 1, players // 2}


def test_the_score_sheet_has_room_for_the_longest_game():
    page = BeautifulSoup(paper_pages()["score-sheet.html"], "html.parser")
    assert len(page.select(".moves td:not(.unused)")) == 81


@pytest.mark.parametrize(
    ("topic", "printed"),
    [
        ("rule-4", ["names", "rules"]),
        ("tip-2", ["names", "rules", "tips"]),
        ("forks", ["classic"]),
        ("cases-o", ["classic", "strategy-o"]),
        ("crossword-words", ["crosswords"]),
    ],
)
def test_a_worksheet_prints_what_its_exercises_ask_about(topic, printed):
    tasks = [one.task for one in bank() if one.topic == topic]
    assert [one.name for one in reminders(tasks)] == printed


def test_every_exercise_of_the_book_has_a_reminder():
    assert [one.id for one in bank() if not reminders([one.task])] == []


def test_every_clause_offered_as_an_option_is_printed():
    for task in (one.task for one in bank() if one.topic.startswith("clauses-")):
        printed = " ".join(reminders([task])[-1].lines)
        assert all(f"“{option['text']}”" in printed for option in task["options"]), task["id"]
