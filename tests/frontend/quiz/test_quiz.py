"""How an exercise behaves, and how progress is kept."""

import json

import pytest
from playwright.sync_api import expect

from ttt.exercises import Exercise, bank
from ttt.exercises.marking import right_answers, wrong_answers
from ttt.widgets import Practice, Progress, Quiz

pytestmark = pytest.mark.motion

WHERE = Exercise(id="where", kind="where-sent", record="E3", hints=["First.", "Second."])
CELLS = Exercise(id="cells", kind="allowed-cells", record="E3 C5")
WIN_IN_TWO = Exercise(
    id="two",
    kind="line",
    goal="win",
    record="E3 C9 I1 A5 E5 E7 G9 I4 D4 D2 B4 D6 F3 C1 A8 H5 E1 A2 B2 B9 I2 B8 H8 H4 D3 C8 H2 B7 G8"
    " H1 A9 I7 G7 D8 H3 C3 C5 E9 I8 H7 E8 F7 D7 E4 D9 I5 E6 F4 D5 E2 F6 F9 I3 C7 A3",
)
KEY = "ttt:progress:book::exercise:where"


def click(page, *cells):
    for name in cells:
        page.locator(f'[data-cell="{name}"]').click()


def control(page, action):
    return page.locator(f'[data-action="{action}"]')


def state(page, name="where"):
    return page.locator(f'[data-exercise="{name}"]').get_attribute("data-state")


def stored(page):
    return page.evaluate("({...localStorage})")


def test_the_answer_is_nowhere_to_be_read_or_opened_before_an_attempt(show):
    page = show(Quiz(WHERE))
    expect(control(page, "reveal")).to_be_hidden()
    control(page, "reveal").dispatch_event("click")
    assert state(page) == "untried"
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        assert "block C" not in page.locator("main").text_content()
        assert "allowed" not in page.locator("main").aria_snapshot()
        expect(page.locator("[data-open], [data-tone], [data-stroke]")).to_have_count(0)


def test_hints_come_one_at_a_time(show):
    page = show(Quiz(WHERE))
    control(page, "hint").click()
    expect(page.locator(".ttt-hints")).to_have_text("Hint 1: First.")
    control(page, "hint").click()
    expect(page.locator(".ttt-hints")).to_contain_text("Hint 2: Second.")
    expect(control(page, "hint")).to_be_hidden()
    assert state(page) == "untried"


def test_wrong_does_not_stay_on_screen_after_trying_again(show):
    page = show(Quiz(WHERE))
    click(page, "F5")
    expect(page.locator(".ttt-feedback")).to_contain_text("You chose block F")
    control(page, "undo").click()
    expect(page.locator(".ttt-feedback")).to_be_empty()
    expect(page.locator("[data-tone], [data-stroke]")).to_have_count(0)


def test_the_first_attempt_is_kept_apart_and_survives_a_reload(show):
    page = show(Quiz(WHERE))
    click(page, "F5", "A5", "C5")
    page.reload()
    assert state(page) == "solved"
    click(page, "A5")
    entry = {"v": 1, "state": "solved", "first": ["F"], "firstRight": False, "last": ["C"]}
    assert json.loads(stored(page)[KEY]) == entry


def test_a_revealed_exercise_counts_once_it_is_played_again_and_solved(show):
    page = show(Quiz(WHERE))
    click(page, "F5")
    control(page, "reveal").click()
    expect(page.locator(".ttt-feedback")).to_contain_text("The answer is C. X played cell 3")
    click(page, "C5")
    assert state(page) == "revealed"
    control(page, "undo").click()
    click(page, "C5")
    assert state(page) == "solved"
    assert json.loads(stored(page)[KEY])["firstRight"] is False


def test_the_right_move_counts_straight_after_a_wrong_one(show):
    send = Exercise(id="send", kind="move", goal="send", record="E3", target="A")
    page = show(Quiz([send, WIN_IN_TWO]))
    click(page, "C2")
    page.locator('[data-cell="C1"]').press("Enter")
    assert state(page, "send") == "solved"
    control(page, "next").click()
    first, slip = next(answer for answer in wrong_answers(WIN_IN_TWO.task) if len(answer) == 2)
    right = next(answer for answer in right_answers(WIN_IN_TWO.task) if answer[0] == first)
    # The line may be mended at its wrong move, or played over from its start.
    for mended in (right[1:], right):
        click(page, first, slip)
        expect(page.locator(".ttt-feedback")).to_contain_text("Not quite.")
        click(page, *mended)
        expect(page.locator(".ttt-feedback")).to_contain_text("Right!")
        assert json.loads(stored(page)[KEY.replace("where", "two")])["last"] == right
        control(page, "undo").click()


def test_a_translator_is_kept_off_the_names_in_feedback(show):
    page = show(Quiz(WHERE))
    click(page, "E5")
    names = page.locator('.ttt-feedback [translate="no"]').all_text_contents()
    assert "A common mix-up" in page.locator(".ttt-feedback").text_content()
    assert set(names) == {"X", "O", "C", "E"}


def test_a_line_is_answered_move_by_move_and_counts_only_at_its_end(show):
    page = show(Quiz(WIN_IN_TWO))
    click(page, "A6")
    expect(page.locator("[data-last][data-mark='X']")).to_have_count(1)
    assert state(page, "two") == "untried"
    click(page, "A4")
    assert state(page, "two") == "solved"


def test_a_slip_of_the_finger_does_not_spoil_a_first_try(show):
    page = show(Quiz(WIN_IN_TWO), width=360, touch=True)
    page.locator('[data-cell="A4"]').tap()
    assert state(page, "two") == "untried"
    page.locator('[data-cell="A4"]').tap()
    assert state(page, "two") == "wrong"
    expect(page.locator(".ttt-feedback")).to_be_in_viewport(ratio=1)


def test_levels_come_one_at_a_time_and_resume_at_the_first_unfinished(show):
    page = show(Quiz([WHERE, CELLS]), Progress([WHERE, CELLS]))
    click(page, "C5")
    expect(page.locator(".ttt-done")).to_contain_text("You have solved 1 of 2 exercises.")
    control(page, "next").click()
    expect(page.locator(".ttt-figure")).to_have_count(1)
    page.reload()
    expect(page.locator('[data-exercise="cells"]')).to_be_visible()


def test_two_tabs_do_not_overwrite_each_other(show):
    page = show(Quiz([WHERE, CELLS]))
    other = page.context.new_page()
    other.goto(page.url)
    click(page, "C5")
    expect(other.locator('[data-exercise="where"]')).to_have_attribute("data-state", "solved")
    click(other, "A5")
    control(other, "next").click()
    click(other, "E1")
    control(other, "check").click()
    page.reload()
    assert (state(page), state(page, "cells")) == ("solved", "wrong")


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_blocked_or_full_storage_does_not_stop_an_exercise(show, trouble):
    page = show(Quiz(WHERE), before=trouble)
    click(page, "F5", "C5")
    assert state(page) == "solved"
    expect(page.get_by_text("not saving your work")).to_be_visible()


@pytest.mark.parametrize("data", ["{cut off", "null", '{"v":1,"state":7}', '{"v":2,"new":true}'])
def test_data_that_cannot_be_read_is_not_destroyed(show, data):
    page = show(Quiz(WHERE), stored={KEY: data})
    click(page, "C5")
    assert state(page) == "solved"
    assert data in stored(page).values()


def test_progress_of_version_1_opens_whole(show, stored_sample):
    both = [WHERE, CELLS]
    page = show(Quiz(both), Progress(both), stored=stored_sample("progress-1"))
    assert (state(page), state(page, "cells")) == ("solved", "revealed")
    page.locator("summary").click()
    page.get_by_role("button", name="Guest").click()
    assert (state(page), state(page, "cells")) == ("wrong", "untried")


def test_learners_are_kept_apart_and_start_afresh_only_after_confirming(show, axe):
    page = show(Quiz(WHERE), Progress([WHERE]))
    click(page, "C5")
    page.locator("summary").click()
    page.get_by_role("button", name="Someone new").click()
    page.locator("[name=new-learner]").fill("<b>Ann")
    control(page, "add-learner").click()
    expect(page.locator("summary")).to_contain_text("<b>Ann")
    assert state(page) == "untried"
    click(page, "A5")
    for answer, expected in (("keep", "wrong"), ("erase", "untried")):
        control(page, "start-afresh").click()
        axe(page)
        control(page, answer).click()
        assert state(page) == expected
    page.get_by_role("button", name="Guest").click()
    assert state(page) == "solved"


def test_practice_leads_with_the_weakest_rule(show, axe):
    failed = next(e for e in bank("rules") if e.topic == "rule-4")
    answer = wrong_answers(failed.task)[0]
    entry = {"v": 1, "state": "wrong", "first": answer, "firstRight": False, "last": answer}
    key = f"ttt:progress:book::exercise:{failed.id}"
    page = show(Practice(), stored={key: json.dumps(entry)})
    expect(page.locator("[data-topic]").first).to_contain_text("Rule 4")
    expect(page.locator("[data-topic]").first).to_contain_text("0 of 1")
    shown = page.locator("[data-exercise]:visible").get_attribute("data-exercise")
    assert {e.id: e.topic for e in bank("practice")}[shown] == "rule-4"
    axe(page)
