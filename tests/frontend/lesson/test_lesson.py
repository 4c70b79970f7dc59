"""A lesson, from `ttt assign` to `ttt grade`, by a code or through a learning system."""

import csv
import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.frontend.lesson.learner import (
    ALLOWED,
    NAME,
    RIGHT,
    answer,
    assign,
    enter_name,
    hand_in,
    handed,
    press,
    states,
)
from ttt.assign.lesson import lesson_pages
from ttt.assign.paper.games import paper_pages
from ttt.assign.paper.sheets import sheets
from ttt.assign.plan import Plan
from ttt.assign.ready import ready_plan
from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt, HandIn
from ttt.cli import main
from ttt.exercises import bank
from ttt.locale import languages, using_language
from ttt.widgets import Projector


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
    codes, read_back = map(list, zip(*node(["lesson/code"], both, sent), strict=True))
    assert codes == list(map(code.write, hand_ins))
    assert read_back == json.loads(json.dumps([one["attempts"] for one in sent]))


def test_a_code_needs_a_name_and_is_withdrawn_by_later_answers(open_lesson):
    page = open_lesson()
    assert hand_in(page, "  ") == ""
    expect(page.locator(NAME)).to_be_focused()
    hand_in(page, "<b>Anna</b>")
    page.locator("[data-action=unfinished]").click()
    expect(page.locator("[data-exercise=where] .ttt-caption")).to_be_in_viewport()
    answer(page, where="C")
    expect(page.locator("[data-hand-in]")).to_be_hidden()
    press(page, "its-me")
    expect(page.locator("#hand-in")).to_contain_text("Get a new code")
    press(page, "hand-in")
    handed, _ = code.read(page.locator("[data-hand-in]").inner_text())
    assert (handed.name, handed.attempts[0]) == ("<b>Anna</b>", Attempt((2,), (2,)))


def test_a_lesson_of_written_answers_asks_for_no_code_and_keeps_them(open_lesson, written, axe):
    page = open_lesson(written / "lesson.html", width=360)
    page.locator("textarea").fill("Four lines.")
    expect(page.locator("#hand-in")).to_contain_text("Show them to your teacher")
    assert "code" not in page.locator("main").inner_text()
    axe(page)
    page.close()
    page = page.context.new_page()
    page.goto((written / "lesson.html").as_uri())
    enter_name(page, "Anna")
    press(page, "claim")
    expect(page.locator("textarea")).to_have_value("Four lines.")


def test_progress_follows_a_lesson_into_russian_but_not_into_a_resit(open_lesson, tmp_path):
    page = open_lesson()
    enter_name(page, "Anna")
    answer(page, where="C", first="2")
    page.goto((assign(tmp_path / "again", "--resit") / "lesson.html").as_uri())
    assert set(states(page)) == {"untried"}
    russian = assign(tmp_path / "ru", "--lang", "ru", "--title", "Другое название")
    page.goto((russian / "lesson.html").as_uri())
    enter_name(page, "Anna")
    answer(page, first="1")
    assert states(page) == ["solved", "untried", "untried", "untried", "solved"]
    assert code.read(hand_in(page, "Anna"))[0].attempts[4] == Attempt((1,), (0,))
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes(':book'))") == []


def test_a_lesson_saved_from_the_open_page_works_and_holds_nobodys_name(open_lesson, tmp_path):
    page = open_lesson()
    answer(page, where="C")
    hand_in(page, "Anna")
    (tmp_path / "saved.html").write_text(page.content(), "utf-8")
    copy = open_lesson(tmp_path / "saved.html")
    assert "Anna" not in copy.locator("main").inner_text()
    answer(copy, send="E9")
    assert handed(copy, "Boris") == ("Boris", ["send"])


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
        (tmp_path / "first.html").write_text(lesson_pages(ready_plan("first")).plain, "utf-8")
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
    for part in (".ttt-game-state > svg", "[data-action=full-screen]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
