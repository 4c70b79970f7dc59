"""A lesson opens what earlier releases stored for it under other ids."""

from playwright.sync_api import expect

from tests.frontend.lesson.learner import (
    SAMPLE_STATES,
    another_tab,
    enter_name,
    handed,
    states,
)
from tests.paths import FORMATS
from ttt.assign.stored import code


def test_each_learner_finds_the_work_that_they_did_in_either_release(open_lesson, stored_sample):
    page = open_lesson(stored=stored_sample("lesson-work-1-former"))
    expect(page.get_by_text("holds the work of Boris")).to_be_visible()
    assert states(page) == ["untried"] * 4 + ["solved"]
    page = another_tab(page)
    enter_name(page, "Anna Lee")
    page.locator("[data-action=disown]").click()
    assert handed(page, "Anna Lee") == ("Anna Lee", ["where", "send", "cells"])


def test_nameless_work_of_the_first_release_opens_whole_and_can_be_claimed(
    open_lesson, stored_sample
):
    stored = stored_sample("lesson-work-1")
    nameless = {key: value for key, value in stored.items() if "signature" not in key}
    page = open_lesson(stored=nameless)
    enter_name(page, "Anna")
    assert states(page) == SAMPLE_STATES
    assert handed(page, "Anna") == ("Anna", ["where", "send", "cells", "fork"])


def test_work_stored_by_the_first_release_is_handed_in(open_lesson, stored_sample):
    page = open_lesson(stored=stored_sample("lesson-work-1"))
    assert states(page) == SAMPLE_STATES
    page.locator("[data-action=hand-in]").click()
    now, _ = code.read(page.locator("[data-hand-in]").inner_text())
    then, _ = code.read((FORMATS / "hand-in-1.txt").read_text("utf-8"))
    assert (now.name, now.attempts) == (then.name, then.attempts)
