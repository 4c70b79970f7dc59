"""What the book's own exercises cover."""

import json
import re
from collections import Counter

import pytest

from ttt.exercises import bank, mark
from ttt.exercises.fields import Fields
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
    def shape(task):
        """The question without its places, and the least of its picture's eight views."""
        words = json.dumps([task["prompt"], task["options"], task["scene"].get("picture")])
        scene, last = task["scene"], task["scene"].get("last", "")
        places = [*scene.get("marks", {}).items(), *scene.get("tones", {}).items(), (last, "last")]
        if task["control"] in ("cell", "block", "pick"):
            places += [(token, "right") for token in right_answers(task)[0] if not task["options"]]
        views = (
            sorted((Fields({}, symmetry).turned(place), sign) for place, sign in places)
            for symmetry in (SYMMETRIES if task["layout"] != "picture" else [])
        )
        return re.sub(r"\b[A-I][1-9]?\b", "", words), *min(views, default=[])

    twin = by_id("rule-2-send").turned(SYMMETRIES[1])
    shapes = Counter(shape(exercise.task) for exercise in bank())
    assert shapes.most_common(1)[0][1] == shapes[shape(twin.task)] == 1


def test_every_exercise_on_a_board_turns_but_those_against_a_numbered_strategy():
    on_boards = [one for one in bank() if one.task["layout"] not in (None, "picture")]
    on_boards = [one for one in on_boards if one.chapter != "problems"]
    unturned = [one.id for one in on_boards if one.turned(SYMMETRIES[1]) is one]
    assert unturned == ["classic-beat-1", "classic-beat-2", "classic-beat-3", "classic-beat-4"]


def test_every_usual_confusion_is_met_in_the_rules():
    tasks = [exercise.task for exercise in bank("rules")]
    verdicts = [one for task in tasks for one in [*task["verdicts"], task.get("one_picked", {})]]
    assert {verdict.get("confusion") for verdict in verdicts} >= {
        *("same-block", "cell-forced", "won-block", "own-choice", "drawn-counts", "most-blocks")
    }


def test_no_level_speaks_of_a_rule_that_is_taught_later():
    for task in (exercise.task for exercise in bank("rules")):
        texts = [task["prompt"], *task["hints"], *(option["text"] for option in task["options"])]
        texts += [str(mark(task, token).why) for token in task["tokens"]]
        named = re.findall(r"[Rr]ule (\d)", " ".join(texts))
        assert max(named, default="1") <= task["topic"][-1], task["id"]


def test_an_option_keeps_its_token_when_an_earlier_one_is_left_out():
    task = by_id("rule-4-own-block").task
    assert (task["tokens"], right_answers(task)) == (["1", "2", "3", "5"], [["3"]])
    assert task["options"][-1]["text"] == "No, that cell is taken"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("rule-4-closes-itself", "block E, the centre block. That block is closed"),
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
