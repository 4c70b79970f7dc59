"""What the book's own exercises cover."""

import json
from collections import Counter

import pytest

from ttt.exercises import bank, mark
from ttt.exercises.marking import right_answers
from ttt.exercises.reading import chapters
from ttt.geometry import SYMMETRIES
from ttt.ultimate import Game

RULES = ["rule-1", "rule-2", "rule-3", "rule-4", "rule-5"]


def by_id(name):
    return next(exercise for exercise in bank() if exercise.id == name)


def test_every_rule_has_its_levels_and_every_chapter_its_exercises():
    levels = Counter(exercise.topic for exercise in bank("rules"))
    assert list(levels) == RULES
    assert levels.pop("rule-1") == 2
    assert min(levels.values()) >= 7
    assert min(len(bank(chapter)) for chapter in chapters()) >= 3
    assert len(bank("practice")) == 20
    assert {exercise.topic for exercise in bank("practice")} == set(RULES)


def test_every_exercise_has_a_hint():
    assert [exercise.id for exercise in bank() if not exercise.task["hints"]] == []


def test_no_exercise_is_another_turned_round():
    def shapes(exercise):
        for symmetry in SYMMETRIES:
            task = exercise.turned(symmetry).task
            yield json.dumps([task["prompt"], task["scene"], task["options"]], sort_keys=True)

    assert Counter(min(shapes(exercise)) for exercise in bank()).most_common(1)[0][1] == 1


def test_every_usual_confusion_is_met_in_the_rules():
    verdicts = (verdict for exercise in bank("rules") for verdict in exercise.task["verdicts"])
    assert {verdict.get("confusion") for verdict in verdicts} >= {
        *("same-block", "cell-forced", "won-block", "own-choice", "drawn-counts", "most-blocks")
    }


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("rule-4-closes-itself", "O played cell 5, but block E is closed"),
        ("rule-3-last-cell", "I1, I5 and I9 make a line, so X has won block I"),
        ("rule-5-three-drawn", "the game goes on"),
        ("rule-5-more-blocks", "it is a draw"),
        ("rule-5-no-line-left", "the game goes on"),
    ],
)
def test_each_edge_case_of_the_rules_is_a_level(name, reason):
    task = by_id(name).task
    assert reason in str(mark(task, right_answers(task)[0]).why)


def test_the_written_options_about_sending_agree_with_the_rules():
    task = by_id("rule-2-out-of-reach").task
    reachable = {move.points_at for move in Game.from_record("F8 H6").legal_moves()}
    for token, option in zip(task["tokens"], task["options"], strict=True):
        assert mark(task, token).right == (option["text"][-1] not in reachable)
