"""A lesson, from `ttt assign` to `ttt grade`, by a code or through a learning system."""

import csv
import json
import random
import re
import zipfile
from html import unescape
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ttt.classroom import code
from ttt.classroom.assign.packing import packed
from ttt.classroom.assign.plan import Plan
from ttt.classroom.assign.sheets import blank_boards, sheets
from ttt.classroom.assignment import read_assignment
from ttt.classroom.code import Attempt, HandIn
from ttt.cli import main
from ttt.course.chapters import PACKAGE, chapter, edition_path
from ttt.course.render import fragment
from ttt.exercises import bank
from ttt.locale import languages, using_language
from ttt.widgets import Projector

TESTS = Path(__file__).parents[1]
OWN, FORMATS = TESTS / "classroom" / "own.toml", TESTS / "formats"
CONTROLS = {"where": "block", "send": "cell", "cells": "cell", "fork": "cell", "first": "option"}
ALLOWED = "A1 A4 A5 A6 A7 A8 A9"
RIGHT = {"where": "C", "send": "E9", "cells": ALLOWED, "fork": "7 1", "first": "1"}
SAMPLE_STATES = ["solved", "revealed", "solved", "solved", "untried"]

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


def assign(folder, *options):
    arguments = ["assign", "index", "--exercises", str(OWN), "--out", str(folder), *options]
    assert main(arguments) == 0
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return assign(tmp_path_factory.mktemp("7б класс"))


@pytest.fixture
def open_lesson(new_page, folder):
    def open_page(path=folder / "lesson.html", before="", **options):
        page = new_page(reduced_motion="reduce", **options)
        page.add_init_script(before)
        page.goto(path.as_uri())
        return page

    return open_page


def answer(page, **answers):
    """Do exercises in turn. Commas part the tries, and the try "!" shows the answer."""
    for id, tries in answers.items():
        page.locator("#more [data-action=level]").nth(list(CONTROLS).index(id)).click()
        level = page.locator(f"[data-exercise={id}]")
        for one in tries.split(", "):
            page.locator("#more [data-action=level][aria-current]").click()
            if one == "!":
                level.locator("[data-action=reveal]").click()
                continue
            for token in one.split():
                level.locator(f'[data-{CONTROLS[id]}="{token}"]').first.click(force=True)
            if id == "cells":
                level.locator("[data-action=check]").click()


def hand_in(page, name):
    page.locator("input[name=learner]").fill(name)
    page.locator("[data-action=hand-in]").click()
    return page.locator("[data-hand-in]").inner_text()


def states(page):
    return page.locator("[data-exercise]").evaluate_all("all => all.map(one => one.dataset.state)")


def sample(name, folder):
    """A stored sample, readdressed to the assignment that this release makes of the same file."""
    old, new = (read_assignment(place).id for place in (FORMATS / "assignment-1.json", folder))
    return (FORMATS / name).read_text("utf-8").strip().replace(old, new)


def test_three_learners_answer_from_disk_hand_in_and_get_their_scores(
    open_lesson, folder, tmp_path
):
    anna = open_lesson(permissions=["clipboard-read", "clipboard-write"])
    answer(anna, **RIGHT)
    hand_in(anna, "анна елкина")
    anna.locator("[data-action=copy-code]").click()
    copied = anna.evaluate("navigator.clipboard.readText()")

    boris = open_lesson(width=360)
    answer(boris, where="E, A, C", send="E1, !, E9")
    boris.reload()
    answer(boris, cells=f"A1, {ALLOWED}", fork="9 3")
    expect(boris.locator("#hand-in")).to_contain_text("You have solved 3 of 5.")
    expect(boris.locator("#hand-in")).to_contain_text("first try: 1. Answers shown: 1.")
    hand_in(boris, "Борис Орлов")
    with boris.expect_download() as saved:
        boris.locator("[data-action=save-code]").click()
    saved.value.save_as(tmp_path / "in" / saved.value.suggested_filename)

    chloe = open_lesson(before="Storage.prototype.setItem = () => { throw new Error('full') }")
    answer(chloe, first="2", where="C, E")
    wrapped = "\n> ".join(re.findall(".{1,20}", hand_in(chloe, "Chloe Ng")))

    chat, roster, table = (tmp_path / name for name in ("chat.txt", "class.csv", "results.csv"))
    chat.write_text(f"[9:40] Аня: вот {copied}!\n[9:41] Chloe:\n> {wrapped}\nbye", "utf-8")
    roster.write_text("Name\nОрлов Борис\nDan Roy\nЁлкина Анна\nNg Chloe\n", "utf-16")
    sources = [folder, chat, tmp_path / "in", "--roster", roster, "--out", table]
    assert main(["grade", *map(str, sources)]) == 0
    assert [row[:3] for row in csv.reader(table.read_text("utf-8-sig").splitlines())][1:] == [
        ["Орлов Борис", "1", "3"],
        ["Dan Roy", "", ""],
        ["Ёлкина Анна", "5", "5"],
        ["Ng Chloe", "1", "1"],
    ]


def test_the_page_and_python_write_the_same_codes(page, serve, tmp_path):
    rng = random.Random(7)

    def any_answer():
        if rng.random() < 0.3:
            return tuple(sorted(rng.sample(range(81), rng.randrange(82))))
        return tuple(rng.choices(range(rng.choice([2, 81])), k=rng.randint(1, 4)))

    def attempt():
        return (
            Attempt(any_answer(), any_answer(), rng.random() < 0.3)
            if rng.random() < 0.8
            else Attempt()
        )

    hand_ins = [
        HandIn(
            f"{rng.getrandbits(32):08x}",
            rng.getrandbits(33),
            "".join(rng.choices("aZЖё中😀=<'", k=rng.randint(1, 30))),
            tuple(attempt() for _ in range(rng.randrange(25))),
        )
        for _ in range(200)
    ]
    sent = [one._asdict() | {"attempts": [a._asdict() for a in one.attempts]} for one in hand_ins]
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    (tmp_path / "code.js").write_bytes(
        (PACKAGE.parent / "frontend/src/classroom/code.js").read_bytes()
    )
    page.goto(serve(tmp_path))
    codes, read_back = json.loads(
        page.evaluate(
            """async (text) => {
                const {writeCode, readAttempts, spellAttempts} = await import("./code.js");
                const all = JSON.parse(text);
                const back = all.map(one => readAttempts(spellAttempts(one.attempts)));
                return JSON.stringify([all.map(writeCode), back]);
            }""",
            json.dumps(sent),
        )
    )
    assert codes == list(map(code.write, hand_ins))
    assert read_back == json.loads(json.dumps([one["attempts"] for one in sent]))


def test_packing_gives_every_widget_its_data_back(show):
    html = fragment(chapter("crosswords", "ru")) + "".join(
        f"<div class=\"ttt\" data-props='{props}'></div>"
        for props in ("😀" * 50 + "&lt;/script&gt;&lt;!--" + "ab" * 50, "&#39;&amp;amp;")
    )
    page = show(packed(html).replace("data-widget", "data-asleep"))
    found = page.locator("[data-props]").evaluate_all("all => all.map(one => one.dataset.props)")
    assert found == list(map(unescape, re.findall("data-props='([^']*)'", html)))


def test_a_code_needs_a_name_and_follows_later_answers(open_lesson):
    page = open_lesson()
    assert hand_in(page, "  ") == ""
    expect(page.locator("input[name=learner]")).to_be_focused()
    hand_in(page, "<b>Anna</b>")
    page.locator("[data-action=unfinished]").click()
    expect(page.locator("[data-exercise=where] .ttt-caption")).to_be_in_viewport()
    answer(page, where="C")
    handed, _ = code.read(page.locator("[data-hand-in]").inner_text())
    assert (handed.name, handed.attempts[0]) == ("<b>Anna</b>", Attempt((2,), (2,)))


def test_progress_belongs_to_one_lesson_and_one_learner(open_lesson, folder, tmp_path):
    page = open_lesson()
    answer(page, where="C")
    hand_in(page, "Anna")
    page.goto((assign(tmp_path, "--title", "Another") / "lesson.html").as_uri())
    assert set(states(page)) == {"untried"}
    page.goto((folder / "lesson.html").as_uri())
    assert states(page)[0] == "solved"
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes(':book'))") == []
    page.locator(".lesson-top summary").click()
    page.locator("[name=new-learner]").fill("Boris")
    page.keyboard.press("Enter")
    assert set(states(page)) == {"untried"}
    expect(page.locator("input[name=learner]")).to_have_value("Boris")


def test_a_new_name_after_a_code_asks_whose_the_answers_are(open_lesson):
    page = open_lesson(width=360)
    answer(page, where="C")
    hand_in(page, "Ana")
    assert hand_in(page, "Anna") == ""
    page.locator("[data-action=correct-name]").click()
    corrected, _ = code.read(page.locator("[data-hand-in]").inner_text())
    assert (corrected.name, corrected.attempts[0].first) == ("Anna", (2,))

    assert hand_in(page, "Boris") == ""
    expect(page.locator(".ttt-whose")).to_contain_text("“Anna”")
    page.locator("[data-action=take-over]").click()
    assert set(states(page)) == {"untried"}
    assert code.read(hand_in(page, "Boris"))[0].attempts[0] == Attempt()

    hand_in(page, "anna")
    page.locator("[data-action=take-over]").click()
    assert code.read(hand_in(page, "Anna"))[0].attempts == corrected.attempts


def test_work_stored_by_the_first_release_is_handed_in(open_lesson, folder):
    stored = sample("lesson-work-1.json", folder)
    page = open_lesson(before=f"Object.assign(localStorage, {stored})")
    assert states(page) == SAMPLE_STATES
    page.locator("[data-action=hand-in]").click()
    now, _ = code.read(page.locator("[data-hand-in]").inner_text())
    then, _ = code.read((FORMATS / "hand-in-1.txt").read_text("utf-8"))
    assert (now.name, now.attempts) == (then.name, then.attempts)


@pytest.mark.parametrize("scripts", [False, True])
def test_only_a_preview_without_scripts_says_how_to_open_the_lesson(open_lesson, scripts):
    page = open_lesson(width=360, scripts=scripts)
    notice = page.get_by_text("This is only a preview")
    expect(notice).to_have_count(0) if scripts else expect(notice).to_be_in_viewport()
    expect(page.locator("[data-layout=ultimate]").first).to_be_visible()


@pytest.mark.parametrize("language", languages())
def test_every_page_of_an_assignment_fits_a_phone_and_passes_axe(
    open_lesson, axe, tmp_path, language
):
    folder = assign(tmp_path, "--lang", language)
    page = open_lesson(folder / "lesson.html", width=360)
    axe(page)
    answer(page, where="E", send="E1, !", fork="1", first="1")
    (folder / "chat.txt").write_text(hand_in(page, "Анна Константинопольская"))
    assert main(["grade", *map(str, [folder, folder / "chat.txt", "--out", folder / "r.csv"])]) == 0
    with using_language(language):
        (folder / "boards.html").write_text(blank_boards(), "utf-8")
    for name in ("", "worksheet", "key", "boards", "r"):
        if name:
            page.goto((folder / f"{name}.html").as_uri())
            page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        page.emulate_media(color_scheme="light")
        axe(page)
        if name in ("", "r"):  # paper is always white
            page.emulate_media(color_scheme="dark")
            axe(page, only=["color-contrast"])


@pytest.mark.parametrize("language", languages())
def test_even_the_ten_tallest_exercises_fit_one_double_sided_sheet(page, language):
    def lay_out(exercises):
        page.set_content(next(sheets(Plan("A long title. " * 8, [], exercises, []), 1))[1])

    page.emulate_media(media="print")
    with using_language(language):
        lay_out(list(bank()))
        heights = page.locator("[data-task]").evaluate_all(
            "cards => cards.map(c => c.lastElementChild.getBoundingClientRect().bottom"
            " - c.getBoundingClientRect().top)"
        )
        ranked = sorted(zip(heights, bank(), strict=True), key=lambda pair: pair[0])
        lay_out([exercise for _, exercise in ranked[-10:]])
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2, paper


@pytest.mark.parametrize("language", languages())
def test_a_ready_lesson_shows_name_and_score_on_one_phone_screen(open_lesson, site, language):
    page = open_lesson(site / edition_path(language) / "lessons/first/lesson.html", width=360)
    expect(page.locator("[data-exercise]")).to_have_count(10)
    page.locator("a[href='#hand-in']").click()
    for part in (".ttt-status", "> .ttt > [role=status]", "input[name=learner]"):
        expect(page.locator(f"#hand-in {part}")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1024, 768)])
def test_the_projectors_board_fills_the_screen_and_is_played_there(show, width, height):
    page = show(Projector(), width=width, height=height)
    page.locator("[data-action=full-screen]").click()
    expect(page.locator(":fullscreen[data-record]")).to_be_visible()
    board = page.locator(".ttt-figure > svg")
    expect(board).to_be_in_viewport(ratio=1)
    assert board.bounding_box()["height"] > 0.9 * page.evaluate("innerHeight")
    page.locator("[data-cell=E3]").click()
    expect(page.locator("[data-record]")).to_have_attribute("data-record", "E3")
    for part in (".ttt-standing > svg", "[data-action=full-screen]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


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
            page = new_page(reduced_motion="reduce")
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
    expect(lesson.locator("input[name=learner]")).to_be_hidden()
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


def test_a_package_opened_outside_a_learning_system_says_so(open_lesson, folder, tmp_path):
    page = open_lesson(Path(zipfile.ZipFile(folder / "scorm.zip").extract("lesson.html", tmp_path)))
    expect(page.get_by_text("not connected to a learning system")).to_be_in_viewport()
    assert hand_in(page, "Anna").startswith("TTT1")


def test_suspend_data_of_the_first_release_is_resumed_and_damaged_data_is_passed_over(lms, folder):
    suspended = sample("scorm-suspend-1.txt", folder)
    page, lesson = lms({"core": {"student_id": "anna"}, "suspend_data": suspended})
    assert (states(lesson), standing(page)) == (SAMPLE_STATES, ("incomplete", "60"))
    _, lesson = lms({"core": {"student_id": "boris"}, "suspend_data": "1:?"}, page=page)
    assert set(states(lesson)) == {"untried"}
