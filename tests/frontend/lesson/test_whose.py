"""Learners who take turns at one lesson."""

from playwright.sync_api import expect

from tests.frontend.lesson.learner import (
    NAME,
    another_tab,
    answer,
    enter_name,
    hand_in,
    handed,
    press,
    states,
)


def test_a_reopened_lesson_says_whose_it_is_and_credits_no_answer_before_it_knows(open_lesson, axe):
    first = open_lesson(width=360)
    expect(first.get_by_text("Who is doing this lesson?")).to_be_in_viewport()
    enter_name(first, "Anna")
    answer(first, where="C")

    page = another_tab(first)
    expect(page.get_by_text("holds the work of Anna")).to_be_in_viewport()
    expect(page.locator("#more")).to_contain_text("Are you Anna?")
    axe(page)
    answer(page, where="E", send="E9")
    press(page, "hand-in")
    assert page.locator("[data-hand-in]").inner_text() == ""
    expect(page.get_by_text("One question before you get your code.")).to_be_in_viewport()
    assert handed(page, "Boris") == ("Boris", ["where", "send"])
    assert states(page)[0] == "wrong"
    assert handed(first, "Anna") == ("Anna", ["where"])

    first.reload()
    answer(first, first="1")
    press(first, "its-me")
    assert handed(first, "anna") == ("anna", ["where", "first"])


def test_another_name_never_takes_the_answers_but_a_name_can_be_corrected(open_lesson):
    page = open_lesson()
    answer(page, where="C")
    page.locator(NAME).fill("Ana")
    page.reload()
    expect(page.locator(NAME)).to_have_count(1)
    assert hand_in(page, "Anna") == ""
    page.locator("[data-action=correct-name]").dblclick()
    assert handed(page, "Anna") == ("Anna", ["where"])

    assert hand_in(page, "Boris") == ""
    expect(page.locator(".ttt-whose")).to_contain_text("The work of Anna is kept apart")
    page.locator("[data-action=take-over]").dblclick()
    assert set(states(page)) == {"untried"}

    page.locator(NAME).fill("Chloe")  # with no Enter
    answer(page, send="E9")
    assert handed(page, "Chloe") == ("Chloe", ["send"])
    page.locator("[data-action=someone-else]").dblclick()
    expect(page.locator(NAME)).to_be_focused()
    assert set(states(page)) == {"untried"}
    enter_name(page, "ANNA")
    assert handed(page, "Anna") == ("Anna", ["where"])


def test_a_name_can_be_corrected_after_answers_were_given_under_the_new_one(open_lesson):
    page = open_lesson()
    enter_name(page, "Ana")
    answer(page, where="C")
    page.reload()
    page.locator(NAME).fill("Anna")
    answer(page, where="E", send="E9")
    expect(page.locator("#more")).to_contain_text("Are you new here, Anna?")
    press(page, "ask-name")
    press(page, "correct-name")
    assert states(page)[:2] == ["solved", "solved"]
    assert handed(page, "Anna") == ("Anna", ["where", "send"])
    assert page.locator("[data-action=choose-learner]").all_text_contents() == ["Anna"]


def test_answers_left_with_no_name_go_only_to_one_who_claims_them(open_lesson):
    first = open_lesson()
    answer(first, where="C")
    page = another_tab(first)
    expect(page.locator(".ttt-whose")).to_contain_text("1 answer with no name")
    answer(page, send="E9")
    assert hand_in(page, "Boris") == ""
    page.locator("[data-action=disown]").dblclick()
    assert handed(page, "Boris") == ("Boris", ["send"])
    press(page, "someone-else")
    enter_name(page, "Anna")
    page.locator("[data-action=claim]").dblclick()
    assert handed(page, "Anna") == ("Anna", ["where"])


def test_once_a_code_is_taken_the_next_answers_wait_for_a_name(open_lesson):
    page = open_lesson()
    answer(page, where="C")
    assert handed(page, "Anna") == ("Anna", ["where"])
    press(page, "save-code")
    expect(page.locator("[data-hand-in]")).to_be_in_viewport()
    answer(page, send="E9", fork="7 1", first="1")
    expect(page.locator("#more")).to_contain_text("Are you Anna?")
    assert handed(page, "Ben") == ("Ben", ["send", "fork", "first"])
    assert handed(page, "Anna") == ("Anna", ["where"])


def test_someone_else_who_gives_the_last_learners_name_is_asked(open_lesson, axe):
    page = open_lesson(width=360)
    enter_name(page, "Anna")
    answer(page, where="C")
    press(page, "someone-else")
    answer(page, send="E9")
    page.reload()
    assert hand_in(page, "anna") == ""
    expect(page.get_by_text("Was that you?")).to_be_in_viewport()
    assert states(page)[:2] == ["untried", "solved"]
    axe(page)
    page.locator("[data-action=namesake]").dblclick()
    expect(page.locator(NAME)).to_be_focused()
    assert handed(page, "Anna B") == ("Anna B", ["send"])

    press(page, "someone-else")
    enter_name(page, "Anna B")
    page.locator("[data-action=same-learner]").dblclick()
    assert handed(page, "Anna B") == ("Anna B", ["send"])
    assert handed(page, "Anna") == ("Anna", ["where"])
