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
from ttt.classroom.assign import scorm
from ttt.classroom.assign.lesson import lesson_html
from ttt.classroom.assign.paper import paper_pages
from ttt.classroom.assign.plan import Plan
from ttt.classroom.assign.ready import ready_plan
from ttt.classroom.assign.sheets import sheets
from ttt.classroom.assignment import read_assignment
from ttt.classroom.code import Attempt, HandIn
from ttt.cli import main
from ttt.course.chapters import chapter
from ttt.course.packing import packed
from ttt.course.render import fragment
from ttt.exercises import bank
from ttt.locale import languages, using_language
from ttt.widgets import Projector

TESTS = Path(__file__).parents[1]
OWN, FORMATS = TESTS / "classroom" / "own.toml", TESTS / "formats"
CONTROLS = {"where": "block", "send": "cell", "cells": "cell", "fork": "cell", "first": "option"}
ALLOWED = "A1 A4 A5 A6 A7 A8 A9"
RIGHT = {"where": "C", "send": "E9", "cells": ALLOWED, "fork": "7 1", "first": "1"}
NAME = "input[name=learner]"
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
        page = new_page(**options)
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
    page.locator(NAME).fill(name)
    page.locator("[data-action=hand-in]").click()
    return page.locator("[data-hand-in]").inner_text()


def handed(page, name):
    """The name in the code, and the exercises that it has answers to."""
    read, _ = code.read(hand_in(page, name))
    return read.name, [id for id, one in zip(CONTROLS, read.attempts, strict=True) if one.first]


def enter_name(page, name):
    page.locator(NAME).fill(name)
    page.locator(NAME).press("Enter")


def press(page, action):
    page.locator(f"[data-action={action}]").click()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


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


def test_the_page_and_python_write_the_same_codes(node):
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
    both = "(one) => [writeCode(one), readAttempts(spellAttempts(one.attempts))]"
    codes, read_back = map(list, zip(*node(["classroom/code"], both, sent), strict=True))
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
    expect(page.locator(NAME)).to_be_focused()
    hand_in(page, "<b>Anna</b>")
    page.locator("[data-action=unfinished]").click()
    expect(page.locator("[data-exercise=where] .ttt-caption")).to_be_in_viewport()
    answer(page, where="C")
    handed, _ = code.read(page.locator("[data-hand-in]").inner_text())
    assert (handed.name, handed.attempts[0]) == ("<b>Anna</b>", Attempt((2,), (2,)))


def test_progress_belongs_to_one_lesson(open_lesson, folder, tmp_path):
    page = open_lesson()
    answer(page, where="C")
    page.goto((assign(tmp_path, "--title", "Another") / "lesson.html").as_uri())
    assert set(states(page)) == {"untried"}
    page.goto((folder / "lesson.html").as_uri())
    assert states(page)[0] == "solved"
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes(':book'))") == []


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


def test_a_lesson_saved_from_the_open_page_works_and_holds_nobodys_name(open_lesson, tmp_path):
    page = open_lesson()
    answer(page, where="C")
    hand_in(page, "Anna")
    (tmp_path / "saved.html").write_text(page.content(), "utf-8")
    copy = open_lesson(tmp_path / "saved.html")
    assert "Anna" not in copy.locator("main").inner_text()
    answer(copy, send="E9")
    assert handed(copy, "Boris") == ("Boris", ["send"])


def test_nameless_work_of_the_first_release_opens_whole_and_can_be_claimed(open_lesson, folder):
    stored = json.loads(sample("lesson-work-1.json", folder))
    nameless = {key: value for key, value in stored.items() if "signature" not in key}
    page = open_lesson(stored=nameless)
    enter_name(page, "Anna")
    assert states(page) == SAMPLE_STATES
    assert handed(page, "Anna") == ("Anna", ["where", "send", "cells", "fork"])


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


def test_work_stored_by_the_first_release_is_handed_in(open_lesson, folder):
    stored = sample("lesson-work-1.json", folder)
    page = open_lesson(stored=json.loads(stored))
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
        (folder / "boards.html").write_text(paper_pages()["boards.html"], "utf-8")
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
        plan = Plan("A long title. " * 8, [], exercises, [])
        page.set_content(next(sheets(plan, 1))[1])
        return plan.exercises

    page.emulate_media(media="print")
    with using_language(language):
        printed = lay_out(list(bank()))
        heights = page.locator("[data-task]").evaluate_all(
            "cards => cards.map(c => c.lastElementChild.getBoundingClientRect().bottom"
            " - c.getBoundingClientRect().top)"
        )
        ranked = sorted(zip(heights, printed, strict=True), key=lambda pair: pair[0])
        lay_out([exercise for _, exercise in ranked[-10:]])
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2, paper


def test_a_ready_lesson_shows_name_and_score_on_one_phone_screen(open_lesson, tmp_path):
    with using_language("ru"):  # the longer words
        (tmp_path / "first.html").write_text(lesson_html(ready_plan("first")), "utf-8")
    page = open_lesson(tmp_path / "first.html", width=360)
    expect(page.locator("[data-exercise]")).to_have_count(10)
    enter_name(page, "Анна Ёлкина")
    page.locator("a[href='#hand-in']").click()
    expect(page.locator(".ttt-signed")).to_contain_text("Анна Ёлкина")
    for part in (".ttt-status", "> .ttt > [role=status]", ".ttt-signed"):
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
    (tmp_path / "index.html").write_bytes(Path(__file__).with_name("moodle.html").read_bytes())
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


def test_suspend_data_of_the_first_release_is_resumed_and_damaged_data_is_passed_over(lms, folder):
    suspended = sample("scorm-suspend-1.txt", folder)
    page, lesson = lms({"core": {"student_id": "anna"}, "suspend_data": suspended})
    assert (states(lesson), standing(page)) == (SAMPLE_STATES, ("incomplete", "60"))
    _, lesson = lms({"core": {"student_id": "boris"}, "suspend_data": "1:?"}, page=page)
    assert set(states(lesson)) == {"untried"}
