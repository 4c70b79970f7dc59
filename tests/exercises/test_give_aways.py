"""No exercise of the book shows its answer before the learner has found it or asked for it."""

import re

import pytest

from ttt.exercises import Exercise, bank, mark
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.locale import languages, using_language


@pytest.fixture(params=languages())
def tasks(request):
    with using_language(request.param):
        yield [exercise.task for exercise in bank()]


def stems(text):
    return {word[:4] for word in re.findall(r"\w+", text.lower())}


def sentences(text):
    return re.split(r"(?<=[.?!])\s+", str(text))


def quotes(feedback, option):
    """Whether one sentence has nearly all of an option's words."""
    wanted = stems(option)
    if len(wanted) < 3:
        return bool(re.search(rf"(?<!\w){re.escape(option.strip('.'))}(?!\w)", feedback))
    return any(len(wanted & stems(one)) >= 0.8 * len(wanted) for one in sentences(feedback))


def choices(tasks):
    return [task for task in tasks if task["options"] and task["shape"] == "one"]


def given_away(task):
    """The wrong options whose feedback repeats a right option, or a sentence of its reason."""
    options = dict(zip(task["tokens"], task["options"], strict=True))
    found = []
    for [wrong] in wrong_answers(task):
        feedback = str(mark(task, wrong).why)
        for [right] in right_answers(task):
            reason = set(sentences(mark(task, right).why))
            if quotes(feedback, options[right]["text"]) or reason & set(sentences(feedback)):
                found.append((task["id"], feedback))
    return found


def test_the_feedback_on_a_wrong_option_never_states_a_right_one(tasks):
    assert [found for task in choices(tasks) for found in given_away(task)] == []


@pytest.mark.parametrize("why", ["No, X always opens the game.", "Wrong. That is rule 1."])
def test_a_quoted_option_or_reason_is_noticed(why):
    right = {"text": "X opens the game", "right": True, "why": "That is rule 1."}
    options = [right, {"text": "O", "why": why}]
    assert given_away(Exercise(id="a", kind="choice", prompt="Who?", options=options).task)


def test_no_question_has_its_answer_pointed_out(tasks):
    for task in tasks:
        scene, firsts = task["scene"], {answer[0] for answer in right_answers(task)}
        assert "good" not in scene.get("tones", {}).values(), task["id"]
        assert "data-tone" not in scene.get("picture", ""), task["id"]
        if not task["options"]:
            assert firsts.isdisjoint(scene.get("tones", {})), task["id"]
        if task["control"] in ("block", "option"):
            assert not scene.get("open"), task["id"]
        if task["layout"] in ("classic", "scoreboard"):
            assert not scene.get("strokes"), task["id"]


def test_a_wrong_option_uncovers_nothing_that_the_question_hides(tasks):
    for task in choices(tasks):
        asked = task["scene"]
        for answer in wrong_answers(task):
            shown = mark(task, answer).scene
            lines = [stroke for stroke in shown.get("strokes", []) if stroke[0] != "arrow"]
            assert not shown.get("open"), task["id"]
            if "notes" not in asked:  # a list of moves is played up to the one that was picked
                assert shown.get("marks", {}) == asked.get("marks", {}), task["id"]
                assert lines == asked.get("strokes", []), task["id"]


def test_a_block_that_is_asked_about_is_framed_only_by_the_right_answer():
    asked_about = {"scoring-on-paper": "G", "rule-3-last-cell": "I", "rule-3-full": "C"}
    for task in (one.task for one in bank() if one.id in asked_about):
        block = asked_about[task["id"]]
        assert block not in task["scene"]["marks"]
        assert block in mark(task, right_answers(task)[0]).scene["marks"]


def test_no_prompt_or_first_hint_names_the_move_or_block_to_pick(tasks):
    named = set()
    for task in (task for task in tasks if task["control"] in ("cell", "block")):
        words = set(re.findall(r"\w+", f"{task['prompt']} {task['hints'][0]}"))
        if task["shape"] != "set" and words & {answer[0] for answer in right_answers(task)}:
            named.add(task["id"])
    assert named == {"board-first-block", "board-count"}  # "Play A5" asks where A5 is
