"""A lesson in a player that has Moodle's habits, on a network that fails."""

import zipfile
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.frontend.lesson.learner import ALLOWED, CONTROLS, RIGHT, answer, handed, states
from tests.frontend.lesson.moodle import Moodle
from tests.paths import FORMATS

SCORE, STATUS, STATE = "cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"
FOUR = {name: RIGHT[name] for name in ("where", "send", "cells", "fork")}


@pytest.fixture
def server(folder, problems):
    """Every score that it is sent must be one that five exercises can earn."""
    with Moodle() as moodle:
        moodle.lesson = zipfile.ZipFile(folder / "scorm.zip").read("lesson.html")
        Thread(target=moodle.serve_forever, args=(0.02,), daemon=True).start()
        yield moodle
        moodle.shutdown()
    assert {commit.get(SCORE, 0) for commit in moodle.commits} <= set(range(0, 101, 20))
    problems[:] = [one for one in problems if "Failed to load resource" not in one]


@pytest.fixture
def enter(server, new_page):
    """Opens an activity in a new tab of one browser, whose clock moves only when told to."""
    context = new_page().context
    context.clock.install(time=0)
    context.clock.pause_at(60)

    def open_activity(activity="A", user="anna", **query):
        page = context.new_page()
        address = urlencode({"activity": activity, "user": user} | query)
        page.goto(f"http://127.0.0.1:{server.server_port}/?{address}")
        lesson = page.frame_locator("iframe")
        lesson.locator("[data-widget=lesson][data-live]").wait_for(state="attached")
        page.clock.run_for(100)
        lesson.locator("[data-exercise]").first.wait_for(state="attached")
        page.frames[1].wait_for_load_state()
        return page, lesson

    return open_activity


def grade(server, key="A/anna"):
    return server.records[key].get(STATUS), server.records[key].get(SCORE)


def reaches(server, *expected, key="A/anna"):
    server.wait_until(lambda: grade(server, key) == expected)


def leave(server, page):
    """Leave, and wait for the two requests that it makes: a commit and the finish."""
    fate, server.delayed = server.fate, []
    server.fate = lambda method, _: method == "POST" and "delayed"
    page.evaluate("leave()")
    server.wait_until(lambda: len(server.delayed) >= 2)
    server.fate = fate
    for request in sorted(server.delayed, key=lambda one: SCORE not in one[1]):
        server.store(*request)


def test_a_login_that_clears_the_browser_costs_no_answer(server, enter):
    page, lesson = enter()
    answer(lesson, where="C", send="E9", cells=ALLOWED)
    leave(server, page)
    _, lesson = enter(login=1)
    answer(lesson, fork="7 1")
    reaches(server, "incomplete", "80")
    scores = [commit[SCORE] for commit in server.commits if SCORE in commit]
    assert scores == sorted(scores)


def test_finishing_and_leaving_before_the_network_answers_gives_the_true_grade(server, enter):
    page, lesson = enter()
    answer(lesson, **FOUR)
    reaches(server, "incomplete", "80")
    page.route("**/lesson.html", lambda route: None)
    answer(lesson, first="1")
    assert grade(server) == ("incomplete", "80")
    leave(server, page)
    assert grade(server) == ("completed", "100")
    assert sum(SCORE in values or STATUS in values for _, values in server.delayed) == 1


@pytest.mark.parametrize("fate", ["lost", "refused"])
@pytest.mark.parametrize("methods", ["POST HEAD", "POST"])
def test_a_last_answer_while_the_server_is_away_is_called_unsent_until_it_arrives(
    server, enter, fate, methods
):
    page, lesson = enter()
    answer(lesson, **FOUR)
    reaches(server, "incomplete", "80")
    server.fate = lambda method, _: method in methods and fate
    answer(lesson, first="1")
    unsent = lesson.locator("[data-exercise]").get_by_text("has not been sent")
    for _ in range(3):
        expect(unsent).to_be_visible()
        page.clock.run_for(5000)
    assert grade(server) == ("incomplete", "80")
    assert handed(lesson, "Anna Ng") == ("Anna Ng", list(CONTROLS))
    server.fate = lambda *_: None
    page.clock.resume()
    reaches(server, "completed", "100")
    expect(lesson.locator("#hand-in")).to_contain_text("by itself")
    assert ":33333:" in server.records["A/anna"][STATE]


def test_answers_given_offline_are_sent_on_coming_online(server, enter):
    page, lesson = enter()
    page.context.set_offline(True)
    answer(lesson, where="C")
    expect(lesson.locator("#hand-in")).to_contain_text("did not reach")
    page.context.set_offline(False)
    reaches(server, "incomplete", "20")


def test_a_grade_that_alone_was_lost_is_called_unsure_and_the_next_visit_mends_it(server, enter):
    _, lesson = enter()
    server.fate = lambda _, values: values.get(SCORE) == 80 and "lost"
    answer(lesson, **FOUR)
    expect(lesson.locator("#hand-in")).to_contain_text("did not reach")
    answer(lesson, first="2, !")
    reaches(server, "completed", "60")
    expect(lesson.locator("#hand-in")).to_contain_text("open it again")
    server.fate = lambda *_: None
    enter()
    reaches(server, "completed", "80")


def test_activities_and_users_that_share_a_package_share_no_answers(server, enter):
    _, lesson = enter("B")
    answer(lesson, **RIGHT)
    reaches(server, "completed", "100", key="B/anna")
    for activity, user in (("A", "anna"), ("B", "boris")):
        page, lesson = enter(activity, user)
        assert set(states(lesson)) == {"untried"}
        leave(server, page)
        assert grade(server, f"{activity}/{user}") == ("incomplete", None)


def test_a_preview_earns_nothing_then_or_later(server, enter):
    page, lesson = enter(mode="browse")
    expect(lesson.locator("#more")).to_contain_text("will not count")
    expect(lesson.locator("[data-action=hand-in]")).to_have_count(0)
    answer(lesson, where="C")
    leave(server, page)
    assert server.records["A/anna"] == {STATUS: "browsed"}
    page, lesson = enter()
    assert set(states(lesson)) == {"untried"}
    leave(server, page)
    assert grade(server) == ("incomplete", None)


def test_a_score_that_the_answers_do_not_explain_is_never_lowered(server, enter):
    server.records["A/anna"] = {STATUS: "incomplete", SCORE: "60", STATE: "1:another:3:CB"}
    page, lesson = enter()
    answer(lesson, where="C", send="E9")
    leave(server, page)
    assert grade(server) == ("incomplete", "60")
    _, lesson = enter()
    answer(lesson, cells=ALLOWED, fork="7 1")
    reaches(server, "incomplete", "80")


def test_a_review_adds_no_answers_but_mends_an_earlier_releases_false_score(server, enter):
    state = (FORMATS / "scorm-suspend-1.txt").read_text("utf-8").strip() + ":"
    server.records["A/anna"] = {STATUS: "completed", SCORE: "59.99", STATE: state}
    page, lesson = enter()
    answer(lesson, first="1")
    leave(server, page)
    assert grade(server) == ("completed", "60")
    assert ":10330:" in server.records["A/anna"][STATE]


def test_two_tabs_add_up_and_an_idle_one_takes_nothing_back(server, enter):
    (_, one), (_, other) = enter(), enter()
    answer(one, where="C", send="E9")
    expect(other.locator("[data-exercise=send]")).to_have_attribute("data-state", "solved")
    answer(other, cells=ALLOWED)
    reaches(server, "incomplete", "60")
    idle, _ = enter()
    server.records["A/anna"] |= {SCORE: "80", STATE: "from another device"}
    leave(server, idle)
    assert (grade(server)[1], server.records["A/anna"][STATE]) == ("80", "from another device")
    expect(one.locator("[data-exercise=cells]")).to_have_attribute("data-state", "solved")


def test_a_written_answer_earns_no_score_and_stays_with_its_activity_and_user(
    server, enter, written
):
    server.lesson = zipfile.ZipFile(written / "scorm.zip").read("lesson.html")
    page, lesson = enter()
    lesson.locator("textarea").fill("Four lines.")
    leave(server, page)
    assert grade(server) == ("incomplete", None)
    for other in (("B", "anna"), ("A", "boris")):
        expect(enter(*other)[1].locator("textarea")).to_have_value("")
    _, lesson = enter()
    expect(lesson.locator("textarea")).to_have_value("Four lines.")
    expect(lesson.locator("#hand-in")).not_to_contain_text("code")
    lesson.locator("[data-action=compare]").click()
    reaches(server, "completed", None)


def test_an_earlier_releases_written_answer_is_kept(server, enter, written):
    server.lesson = zipfile.ZipFile(written / "scorm.zip").read("lesson.html")
    page, lesson = enter(user="boris")
    scope = lesson.locator("html").get_attribute("data-ttt-scope")
    key = f"ttt:progress:{scope}:lms%3Aanna:work:written:why"
    page.evaluate("""(key) => { localStorage[key] = '{"text":"Four lines.","v":1}' }""", key)
    server.records["A/anna"] = {STATUS: "completed", STATE: f"1:{scope[-8:]}::"}
    expect(enter()[1].locator("textarea")).to_have_value("Four lines.")
