"""A lesson in a learning system that keeps to the standard."""

import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.frontend.lesson.learner import (
    ALLOWED,
    SAMPLE_STATES,
    answer,
    hand_in,
    states,
)
from tests.paths import FORMATS
from ttt.assign.lesson import lesson_pages, scorm
from ttt.assign.ready import ready_plan
from ttt.assign.stored import code
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.stored.code import Attempt, HandIn
from ttt.cli import main

# scorm-again, with a log of every call and the lesson a frame below it.
LMS = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script><script>
var calls = [], API, runtime;
function launch(saved) {
    runtime = new Scorm12API({logLevel: 5});
    runtime.loadFromJSON({cmi: saved});
    calls = [];
    const names = ["Initialize", "Finish", "Commit", "GetValue", "SetValue"];
    API = Object.fromEntries(names.map(name => [
        `LMS${name}`,
        (...given) => {
            const result = runtime[`LMS${name}`](...given);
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


def reaches(page, *grade):
    core = "runtime.cmi.core"
    page.wait_for_function(
        f"[{core}.lesson_status, +{core}.score.raw].join() == '{grade[0]},{grade[1]}'"
    )


def test_a_learning_system_gets_each_answer_and_resumes_on_another_computer(lms):
    page, lesson = lms()
    assert record(page)["core"]["score"]["raw"] == ""
    expect(lesson.locator("[data-action=someone-else]")).to_have_count(0)
    answer(lesson, where="E, C", send="E1, !, E9", first="2")
    reaches(page, "incomplete", 20)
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
    reaches(page, "completed", 80)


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
    work = read_assignment(tmp_path / "many").work
    second_try = code.write(HandIn(work, 0, "", (Attempt((79,), (80,)),)))
    one = second_try.removesuffix(second_try[-6:])[-5:]
    saved = {"suspend_data": f"1:{work}:{'1' * 200}:{one * 200}"}
    page, _ = lms(saved, package=tmp_path / "many" / "scorm.zip")
    reaches(page, "completed", 100)
    assert 1000 < len(record(page)["suspend_data"]) <= 4096


def test_learners_who_share_a_computer_and_new_attempts_start_clean(lms):
    page, lesson = lms()
    answer(lesson, where="C")
    for core in ({"student_id": "boris"}, {"student_id": "anna", "entry": "ab-initio"}):
        page.evaluate("document.querySelector('iframe').remove()")
        _, lesson = lms({"core": core}, page=page)
        assert set(states(lesson)) == {"untried"}


@pytest.mark.parametrize("refusal", ["() => 'false'", "() => { throw new Error() }"])
def test_when_the_learning_system_stops_listening_the_learner_can_hand_in_a_code(lms, refusal):
    page, lesson = lms()
    page.evaluate(f"void (API.LMSCommit = {refusal})")
    answer(lesson, where="C")
    expect(lesson.locator("#hand-in")).to_contain_text("did not reach the learning system")
    assert code.read(hand_in(lesson, "Anna"))[0].attempts[0] == Attempt((2,), (2,))


def test_a_package_opened_outside_a_learning_system_says_so(open_lesson, folder, tmp_path):
    page = open_lesson(Path(zipfile.ZipFile(folder / "scorm.zip").extract("lesson.html", tmp_path)))
    expect(page.get_by_text("not connected to a learning system")).to_be_in_viewport()
    assert hand_in(page, "Anna").startswith("TTT1")


def test_suspend_data_of_the_first_release_is_resumed_and_damaged_data_is_passed_over(lms):
    suspended = (FORMATS / "scorm-suspend-1.txt").read_text("utf-8").strip()
    page, lesson = lms({"core": {"student_id": "anna"}, "suspend_data": suspended})
    assert states(lesson) == SAMPLE_STATES
    reaches(page, "incomplete", 60)
    _, lesson = lms({"core": {"student_id": "boris"}, "suspend_data": "1:?"}, page=page)
    assert set(states(lesson)) == {"untried"}


def test_a_ready_lesson_takes_up_the_work_stored_under_its_released_id(lms, tmp_path):
    (tmp_path / "first.zip").write_bytes(
        scorm.package("id", "Title", lesson_pages(ready_plan("first")).scorm)
    )
    saved = {"core": {"student_id": "anna"}, "suspend_data": "1:c270bc2b:3000000000:CNBBBBBBBBB"}
    page, lesson = lms(saved, package=tmp_path / "first.zip")
    assert states(lesson)[:2] == ["solved", "untried"]
    reaches(page, "incomplete", 10)
    expect(lesson.locator("[data-widget=progress]").first).to_be_attached()
    expect(lesson.locator("select, [data-action=start-afresh]")).to_have_count(0)
    entry = '{"state":"solved","first":["3"],"firstRight":true,"last":["3"],"v":1}'
    page.evaluate(f"localStorage['ttt:progress:lesson-c270bc2b::exercise:board-name'] = '{entry}'")
    page.goto(page.url + "lesson.html")
    assert states(page)[:2] == ["untried", "solved"]
