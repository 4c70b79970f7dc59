"""A lesson in a learning system that keeps to the standard."""

import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lesson.learner import (
    ALLOWED,
    CONTROLS,
    FORMATS,
    NAME,
    SAMPLE_STATES,
    answer,
    hand_in,
    handed,
    states,
)
from ttt.classroom import code
from ttt.classroom.assign import scorm
from ttt.classroom.assign.lesson import lesson_html
from ttt.classroom.assign.ready import ready_plan
from ttt.classroom.assignment import read_assignment
from ttt.classroom.code import Attempt
from ttt.cli import main

# scorm-again, with a log of every call and the lesson a frame below it.
LMS = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script><script>
var calls = [], API, runtime, refusing = false;
function launch(saved) {
    runtime = new Scorm12API({logLevel: 5});
    runtime.loadFromJSON({cmi: saved});
    calls = [];
    const names = ["Initialize", "Finish", "Commit", "GetValue", "SetValue"];
    API = Object.fromEntries(names.map(name => [
        `LMS${name}`,
        (...given) => {
            const result = refusing ? "false" : runtime[`LMS${name}`](...given);
            calls.push([name, ...given, runtime.LMSGetLastError()]);
            return result;
        },
    ]));
    document.body.innerHTML = '<iframe src="lesson.html" width="900" height="700"></iframe>';
}
</script><body>"""


@pytest.fixture
def lms(new_page, serve, node_file, folder, tmp_path):
    """`lms(saved)` launches a package on a new computer. Gives the system's page and lesson."""

    def launch(saved=None, package=folder / "scorm.zip", page=None):
        if not page:
            zipfile.ZipFile(package).extractall(tmp_path)
            (tmp_path / "scorm12.js").write_bytes(
                node_file("scorm-again/dist/scorm12.js").read_bytes()
            )
            (tmp_path / "index.html").write_text(LMS)
            page = new_page()
            page.goto(serve(tmp_path))
        page.evaluate("launch", saved or {"core": {"student_id": "anna", "entry": "ab-initio"}})
        lesson = page.frame_locator("iframe")
        expect(lesson.locator("#hand-in [role=status]").first).to_contain_text("by itself")
        return page, lesson

    return launch


def record(page):
    """What the learning system holds, as it would give it to the next visit."""
    cmi = json.loads(page.evaluate("JSON.stringify(runtime.renderCMIToJSONObject().cmi)"))
    core = {
        name: cmi["core"][name]
        for name in ("student_id", "lesson_status", "lesson_location", "score")
    }
    return {"core": core | {"entry": "resume"}, "suspend_data": cmi["suspend_data"]}


def standing(page):
    core = record(page)["core"]
    return core["lesson_status"], core["score"]["raw"]


def test_a_learning_system_gets_each_answer_and_resumes_on_another_computer(lms):
    page, lesson = lms()
    assert standing(page) == ("incomplete", "")
    expect(lesson.locator("[data-action=someone-else]")).to_have_count(0)
    answer(lesson, where="E, C", send="E1, !, E9", first="2")
    assert standing(page) == ("incomplete", "20")
    assert page.evaluate("calls.at(-1)[0]") == "Commit"
    page.evaluate("document.querySelector('iframe').remove()")
    calls = page.evaluate("calls")
    assert ["SetValue", "cmi.core.exit", "suspend", "0"] in calls
    assert [call[0] for call in calls if call[0] in ("Initialize", "Finish")] == [
        "Initialize",
        "Finish",
    ]
    assert {call[-1] for call in calls} == {"0"}

    page, lesson = lms(record(page))
    assert states(lesson) == ["solved", "revealed", "untried", "untried", "wrong"]
    expect(lesson.locator("#more")).to_be_in_viewport()
    answer(lesson, cells=ALLOWED, fork="7 1", first="1")
    assert standing(page) == ("completed", "80")


def test_nothing_is_written_after_the_visit_is_finished(lms):
    page, lesson = lms()
    for _ in range(2):
        lesson.locator("body").evaluate("dispatchEvent(new Event('pagehide'))")
    answer(lesson, where="C")
    calls = [call[0] for call in page.evaluate("calls")]
    assert calls[calls.index("Finish") :] == ["Finish"]


def test_two_hundred_exercises_suspend_in_4096_characters(lms, tmp_path):
    many = tmp_path / "many.toml"
    one = '[[exercise]]\nid = "e{}"\nkind = "move"\ngoal = "cell"\ntarget = "I9"\n'
    many.write_text("".join(map(one.format, range(200))))
    assert main(["assign", "--exercises", str(many), "--out", str(tmp_path / "many")]) == 0
    page, lesson = lms(package=tmp_path / "many" / "scorm.zip")
    lesson.locator("body").evaluate(
        """(_, scope) => {
            const entry = {state: "solved", first: ["I8"], firstRight: false, last: ["I9"], v: 1};
            const key = `ttt:progress:${scope}:lms%3Aanna:exercise:e`;
            for (let n = 0; n < 200; n++) localStorage[key + n] = JSON.stringify(entry);
            dispatchEvent(new Event("storage"));
        }""",
        f"lesson-{read_assignment(tmp_path / 'many').id}",
    )
    assert standing(page) == ("completed", "100")
    assert 1000 < len(record(page)["suspend_data"]) <= 4096


def test_learners_who_share_a_computer_and_new_attempts_start_clean(lms):
    page, lesson = lms()
    answer(lesson, where="C")
    for core in ({"student_id": "boris"}, {"student_id": "anna", "entry": "ab-initio"}):
        page.evaluate("document.querySelector('iframe').remove()")
        _, lesson = lms({"core": core}, page=page)
        assert set(states(lesson)) == {"untried"}


def test_when_the_learning_system_stops_listening_the_learner_can_hand_in_a_code(lms):
    page, lesson = lms()
    page.evaluate("refusing = true")
    answer(lesson, where="C")
    expect(lesson.locator("#hand-in")).to_contain_text("did not reach the learning system")
    assert code.read(hand_in(lesson, "Anna"))[0].attempts[0] == Attempt((2,), (2,))


@pytest.fixture
def moodle(new_page, serve, folder, tmp_path):
    """The page of a player that behaves as Moodle's does, and the lesson in it."""
    zipfile.ZipFile(folder / "scorm.zip").extractall(tmp_path)
    (tmp_path / "index.html").write_bytes((Path(__file__).parents[1] / "moodle.html").read_bytes())
    page = new_page()
    page.clock.install()
    page.goto(serve(tmp_path))
    lesson = page.frame_locator("iframe")
    expect(lesson.locator(NAME)).to_have_value("Ng, Anna")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    return page, lesson


def on_server(page):
    return page.evaluate("[server['cmi.core.lesson_status'], server['cmi.core.score.raw']]")


def test_a_score_that_did_not_arrive_is_called_unsent_and_is_sent_again(moodle):
    page, lesson = moodle
    unsent = lesson.locator("[data-exercise]").get_by_text("has not been sent")
    for failure, answers, before, after in (
        ("false", {"where": "C"}, None, "20"),
        ("throw", {"send": "E9"}, "20", "40"),
    ):
        page.evaluate("failure = " + repr(failure))
        answer(lesson, **answers)
        page.clock.run_for(3000)
        expect(unsent).to_be_visible()
        assert on_server(page) == ["incomplete", before]
        page.evaluate("failure = ''")
        page.clock.run_for(6000)
        expect(unsent).to_be_hidden()
        assert on_server(page) == ["incomplete", after]

    answer(lesson, cells=ALLOWED, fork="7 1")
    page.context.set_offline(True)
    answer(lesson, first="1")
    expect(unsent).to_be_visible()
    assert on_server(page) == ["incomplete", "80"]
    assert handed(lesson, "Anna Ng") == ("Anna Ng", list(CONTROLS))
    page.context.set_offline(False)
    expect(unsent).to_be_hidden()
    assert on_server(page) == ["completed", "100"]
    assert ":33333:" in page.evaluate("server['cmi.suspend_data']")


def test_a_failure_that_the_player_hides_is_mended_soon_after_or_on_leaving(moodle):
    page, lesson = moodle
    page.evaluate("failure = 'true'")
    answer(lesson, where="C")
    page.evaluate("failure = ''")
    assert on_server(page) == ["incomplete", None]
    page.clock.run_for(3000)
    assert on_server(page) == ["incomplete", "20"]
    page.evaluate("failure = 'true'")
    answer(lesson, send="E9", cells=ALLOWED, fork="7 1", first="1")
    page.evaluate("failure = ''; document.querySelector('iframe').remove()")
    assert on_server(page) == ["completed", "100"]


def test_an_attempt_that_the_system_never_heard_of_is_not_erased_as_an_old_one(moodle):
    page, lesson = moodle
    page.evaluate("failure = 'false'")
    answer(lesson, where="C")
    page.reload()
    expect(lesson.locator("[data-exercise=where]")).to_have_attribute("data-state", "solved")
    assert on_server(page) == ["incomplete", "20"]


def test_a_package_opened_outside_a_learning_system_says_so(open_lesson, folder, tmp_path):
    page = open_lesson(Path(zipfile.ZipFile(folder / "scorm.zip").extract("lesson.html", tmp_path)))
    expect(page.get_by_text("not connected to a learning system")).to_be_in_viewport()
    assert hand_in(page, "Anna").startswith("TTT1")


def test_suspend_data_of_the_first_release_is_resumed_and_damaged_data_is_passed_over(lms):
    suspended = (FORMATS / "scorm-suspend-1.txt").read_text("utf-8").strip()
    page, lesson = lms({"core": {"student_id": "anna"}, "suspend_data": suspended})
    assert (states(lesson), standing(page)) == (SAMPLE_STATES, ("incomplete", "60"))
    _, lesson = lms({"core": {"student_id": "boris"}, "suspend_data": "1:?"}, page=page)
    assert set(states(lesson)) == {"untried"}


def test_a_ready_lesson_takes_up_the_work_stored_under_its_released_id(lms, tmp_path):
    (tmp_path / "first.zip").write_bytes(
        scorm.package("id", "Title", lesson_html(ready_plan("first"), scorm=True))
    )
    saved = {"core": {"student_id": "anna"}, "suspend_data": "1:c270bc2b:3000000000:CNBBBBBBBBB"}
    page, lesson = lms(saved, package=tmp_path / "first.zip")
    assert (states(lesson)[:2], standing(page)) == (["solved", "untried"], ("incomplete", "10"))
    expect(lesson.locator("[data-widget=progress]").first).to_be_attached()
    expect(lesson.locator("select, [data-action=start-afresh]")).to_have_count(0)
    entry = '{"state":"solved","first":["3"],"firstRight":true,"last":["3"],"v":1}'
    page.evaluate(f"localStorage['ttt:progress:lesson-c270bc2b::exercise:board-name'] = '{entry}'")
    page.goto(page.url + "lesson.html")
    assert states(page)[:2] == ["untried", "solved"]
