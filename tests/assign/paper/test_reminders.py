import pytest
from bs4 import BeautifulSoup

from ttt.assign.paper.reminders import all_reminders, needed_by
from ttt.assign.paper.sheets import sheets
from ttt.assign.plan import Plan
from ttt.exercises import bank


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
    exercises = [one for one in bank() if one.topic == topic]
    page = dict(sheets(Plan("7B", [], [], exercises), 1))["worksheet.html"]
    sections = BeautifulSoup(page, "html.parser").select("[data-reminder]")
    assert [one["data-reminder"] for one in sections] == printed


def test_every_exercise_of_the_book_has_a_reminder():
    assert [one.id for one in bank() if not needed_by(one.task)] == []


def test_every_clause_offered_as_an_option_is_printed():
    lines = {one.name: one.lines for one in all_reminders()}
    for task in (one.task for one in bank() if one.topic.startswith("clauses-")):
        printed = " ".join(lines[needed_by(task)[-1]])
        assert all(f"“{option['text']}”" in printed for option in task["options"]), task["id"]
