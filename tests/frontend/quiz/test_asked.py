"""A quiz that asks only some of its exercises."""

from playwright.sync_api import expect

from ttt.widgets import Progress, Quiz


def open_quiz(show):
    quiz = Quiz("rules", "rule-2", ask="rule-2-from-corner")
    page = show(quiz, Progress(quiz.exercises))
    return page, page.locator("[data-action=level]")


def pick(page, block):
    page.locator(f"[data-block={block}]").dispatch_event("click")


def test_a_learner_who_does_not_slip_is_done_and_may_still_ask_for_more(show, axe):
    page, numbers = open_quiz(show)
    pick(page, "F")
    expect(page.get_by_text("1 of 1")).to_be_visible()
    expect(page.locator("[data-action=next]")).to_be_hidden()
    axe(page)
    page.locator("[data-action=more]").click()
    expect(numbers).to_have_count(9)
    expect(page.locator("[data-exercise=rule-2-from-centre] .ttt-caption")).to_be_focused()


def test_a_learner_who_slips_is_given_one_more_and_still_owes_it_after_a_reload(show):
    page, numbers = open_quiz(show)
    pick(page, "A")
    pick(page, "F")
    expect(numbers).to_have_text(["1", "2"])
    page.reload()
    expect(page.locator("[data-exercise=rule-2-from-centre]")).to_contain_text("one more")
    expect(page.locator("[data-widget=quiz]")).not_to_have_attribute("data-moved", "")
    pick(page, "I")
    expect(page.get_by_text("2 of 2")).to_be_visible()
    expect(page.locator("[data-widget=quiz]")).to_have_attribute("data-moved", "")
