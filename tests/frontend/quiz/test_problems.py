"""Typed answers in a page and in a lesson, and the fresh positions in practice."""

import json

import pytest
from playwright.sync_api import expect

from ttt.assign.lesson import lesson_pages
from ttt.assign.plan import make_plan
from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt
from ttt.exercises import bank
from ttt.exercises.fresh.reserve import reserve
from ttt.exercises.marking import right_answers
from ttt.widgets import Practice, Progress, Quiz

pytestmark = pytest.mark.motion

ESSAY = "<b>Two</b> rows & a third,\nа третий цел"


def as_text(stored):
    return {key: json.dumps(value) for key, value in stored.items()}


def press(page, action):
    page.locator(f"[data-action={action}]:visible").first.click()


def test_a_number_and_a_written_answer_by_keyboard(show, axe):
    page = show(Quiz("problems", "extremes"), Progress("problems"), width=360)
    level = page.locator("[data-exercise]:not([hidden])")
    verdict = level.locator(".ttt-side > .ttt-feedback")
    for typed, state, said in [
        ("two", "untried", "Type just the number"),
        ("6", "wrong", "Check the diagonals too."),
        ("31", "wrong", "The answer is a different number."),
        (" 2 ", "solved", "They form a diagonal"),
    ]:
        level.locator("input").fill(typed)
        page.keyboard.press("Enter")
        expect(level).to_have_attribute("data-state", state)
        expect(level).to_contain_text(said)
    axe(page)

    press(page, "next")
    level.locator("[data-action=compare]").press("Enter")
    expect(level).to_contain_text("Write down your own idea first")
    expect(verdict).to_be_empty()
    page.keyboard.insert_text(ESSAY)
    page.reload()
    expect(level.locator("textarea")).to_have_value(ESSAY)
    level.locator("[data-action=compare]").press("Enter")
    expect(verdict).to_contain_text("at most two rows")
    expect(level).to_have_attribute("data-state", "revealed")
    expect(page.locator(".ttt-done")).to_contain_text(
        f"Done: 2 of {len(bank('problems'))} exercises."
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)


def test_a_stored_written_answer_opens_and_belongs_to_its_learner(show, stored_sample):
    [seven] = (one for one in bank("problems") if one.id == "problem-seven-blocks")
    page = show(
        Quiz(seven), Progress("problems"), stored=as_text(stored_sample("written-answer-1"))
    )
    expect(page.locator("textarea")).to_have_value("Two blocks spoil two rows.\nОстаётся третий.")
    page.locator("summary").click()
    page.get_by_role("button", name="Someone new").click()
    page.locator("[name=new-learner]").fill("Boris")
    page.keyboard.press("Enter")
    expect(page.locator("textarea")).to_have_value("")
    expect(page.locator("[data-exercise]")).to_have_attribute("data-state", "untried")


def test_a_lesson_hands_in_the_numbers_and_keeps_the_writing(page, tmp_path):
    lesson = tmp_path / "lesson.html"
    plan = make_plan(["problems"], only=["problem-tree", "problem-gap"])
    lesson.write_text(lesson_pages(plan).plain, "utf-8")
    page.goto(lesson.as_uri())
    page.locator("[data-exercise] input").fill("6")
    press(page, "answer")
    press(page, "next")
    page.locator("[data-exercise] textarea").fill(ESSAY)
    press(page, "compare")
    page.locator("input[name=learner]").fill("Ann")
    press(page, "hand-in")
    expect(page.locator(".ttt-summary .ttt-status")).to_contain_text("1 of 1")
    hand_in, _ = code.read(page.locator("[data-hand-in]").text_content())
    assert hand_in.attempts == (Attempt((1,), (1,)),)
    page.locator("[data-action=level]").nth(1).click()
    expect(page.locator("[data-exercise] textarea")).to_have_value(ESSAY)


def test_practice_gives_a_weak_rule_fresh_positions_until_it_is_sound(show):
    done = {"v": 1, "state": "solved", "first": ["1"], "last": ["1"]}
    stored = {
        f"ttt:progress:book::exercise:{one.id}": done
        | {"firstRight": one.id != "practice-one-left"}
        for one in bank("practice")
    }
    page = show(Practice(), stored=as_text(stored), reduced_motion="reduce")
    level = page.locator("[data-exercise]:not([hidden])")
    for number, exercise in enumerate([e for e in reserve("practice") if e.topic == "rule-3"][:2]):
        if number:
            press(page, "next")
        expect(level).to_have_attribute("data-exercise", exercise.id)
        [token] = right_answers(exercise.task)[0]
        level.locator(f'[data-{exercise.task["control"]}="{token}"]').click()
    expect(page.locator("[data-topic=rule-3]")).to_contain_text("4 of 5")
    expect(page.locator("[data-exercise]")).to_have_count(22)
    expect(page.locator(".ttt-lead")).to_contain_text("Well done!")


def test_the_verdict_on_a_number_goes_when_the_number_is_changed(show):
    page = show(Quiz("problems", "extremes"))
    level = page.locator("[data-exercise]:not([hidden])")
    verdict = level.locator(".ttt-side > .ttt-feedback")
    level.locator("input").fill("6480")
    page.keyboard.press("Enter")
    expect(verdict).to_have_attribute("data-tone", "bad")
    level.locator("input").fill("720 ways")
    page.keyboard.press("Enter")
    expect(level).to_contain_text("Type just the number")
    expect(verdict).to_be_empty()
