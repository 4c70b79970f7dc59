import re

import pytest
from bs4 import BeautifulSoup

from ttt.assign.pages import worded
from ttt.assign.paper.answers import answers, reordered, usual_mistakes
from ttt.assign.paper.sheets import sheets
from ttt.assign.plan import Plan
from ttt.exercises import Exercise, bank, mark
from ttt.exercises.marking import right_answers, solution, verdict_on, wrong_answers
from ttt.locale import using_language


def pages(plan, variants=1):
    return {name: BeautifulSoup(text, "html.parser") for name, text in sheets(plan, variants)}


def card(page, id):
    return page.select_one(f'[data-task="{id}"]')


def pointed_out(card):
    places = card.select("[data-cell][data-tone=good], [data-block][data-tone=good]")
    return sorted(place.get("data-cell") or place["data-block"] for place in places)


def test_a_worksheet_has_every_question_blank_boards_and_no_answer(plan):
    page = pages(plan)["worksheet.html"]
    assert [one["data-task"] for one in page.select("[data-task]")] == [e.id for e in plan.own]
    assert len(page.select(".blank > svg")) == 2
    assert page.select("[data-tone=good], .right, .reason, script") == []
    assert "Crosses begin" not in str(page)


def test_an_instructors_words_stay_text(plan):
    for page in pages(Plan("<u>7B</u>", [], [], plan.own)).values():
        assert "<u>7B</u>" in page.h1.text
        assert "<b>X</b>" in card(page, "first").text
        assert page.select("u, i, script") == []


def test_the_key_draws_every_right_answer_and_gives_its_reason(plan):
    key = pages(plan)["key.html"]
    assert [pointed_out(card(key, id)) for id in ("where", "send", "cells", "fork")] == [
        ["C"],
        ["E9"],
        ["A1", "A4", "A5", "A6", "A7", "A8", "A9"],
        ["7", "9"],
    ]
    assert "7 (3) 1; 9 (1) 3." in card(key, "fork").text
    assert "<b>X</b>" in card(key, "first").select_one(".right").text
    assert "Crosses begin." in card(key, "first").select_one(".reason").text


def test_the_usual_mistakes_are_known_confusions_and_near_misses_only(plan):
    where, _, cells, fork, first = (usual_mistakes(task) for task in plan.assignment.tasks)
    assert [one.answer for one in where] == ["E"]
    assert "looking at which block the last move was in" in where[0].why
    near = usual_mistakes(next(one.task for one in bank() if one.id == "classic-win-2"))
    assert "stops X, but there is no need" in near[0].why
    assert [one.answer for one in cells] == ["Only A1", "Adding C2"]
    assert fork == []
    assert first == [("(b)", "Noughts answer.")]


def test_the_usual_mistakes_in_playing_well_are_allowed_moves():
    [task] = (one.task for one in bank("middle-game") if one.id == "habit-lines-which-block")
    assert [one.answer for one in usual_mistakes(task)] == ["B6", "D9"]


def test_every_exercise_of_the_book_has_its_answers_marked_and_its_mistakes_explained():
    for task in (exercise.task for exercise in bank()):
        answer, rights = answers(task), right_answers(task)
        marked = {place for place, tone in answer.scene.get("tones", {}).items() if tone == "good"}
        if task["control"] == "number":
            assert [[answer.brief]] == rights, task["id"]
        elif task["control"] not in ("pick", "text"):
            wanted = set(rights[0]) if task["shape"] == "set" else {one[0] for one in rights}
            assert wanted == (set(answer.options) or marked), task["id"]
        assert answer.why and all(one.why for one in usual_mistakes(task)), task["id"]


def test_each_variant_turns_the_board_with_its_prompt_and_its_key(plan):
    written = pages(Plan("", [], [], plan.own[1:3]), 8)
    boards = set()
    for suffix in ["", *(f"-{number}" for number in range(2, 9))]:
        sheet, key = (written[f"{kind}{suffix}.html"] for kind in ("worksheet", "key"))
        [target] = re.findall(r"Send O to (\w)", card(sheet, "send").text)
        assert pointed_out(card(key, "send")) == [f"E{'ABCDEFGHI'.index(target) + 1}"]
        boards.add(str(card(sheet, "cells").svg))
    assert len(boards) == 8


def test_crosswords_are_the_same_in_every_variant():
    written = pages(Plan("", [], list(bank("crosswords")[:4]), []), 2)
    first, second = (written[f"worksheet{n}.html"].select(".figure") for n in ("", "-2"))
    assert first and first == second


@pytest.mark.parametrize(
    ("chapter", "blank"),
    [
        ("rules", "[data-layout=ultimate]"),
        ("classic", "[data-layout=classic]"),
        ("crosswords", ".squared"),
    ],
)
def test_the_blank_boards_suit_the_chapter(chapter, blank):
    last = pages(Plan("", [], list(bank(chapter)[:2]), []))["worksheet.html"].select(".card")[-1]
    assert last.select(blank) and not last.select("[data-mark]")


def test_the_key_opens_with_a_strip_of_its_answers(plan):
    assert [one.text for one in pages(plan)["key.html"].select("header + .strip > li")] == [
        "1. C",
        "2. E9",
        "3. A1, A4, A5, A6, A7, A8, A9",
        "4. 7 or 9",
        "5. a",
    ]


def test_a_variant_moves_the_options_round_and_its_key_follows(plan):
    written = pages(plan, 2)
    sheet, key = (card(written[f"{kind}-2.html"], "first") for kind in ("worksheet", "key"))
    assert [one.text.split() for one in sheet.select("li")] == [["a", "O"], ["b", "<b>X</b>"]]
    assert key.select_one(".right").text.split()[:2] == ["b", "<b>X</b>"]
    assert key.select_one(".mistakes").text.split() == ["(a)", "—", "Noughts", "answer."]
    assert written["key-2.html"].select(".strip > li")[-1].text == "5. b"


def test_every_option_keeps_its_verdict_and_those_in_a_meaningful_order_stay_put():
    def verdicts(task):
        pairs = zip(task["options"], task["tokens"], strict=True)
        return {option["text"]: verdict_on(task, 0, token) for option, token in pairs}

    options = [{"text": "X", "right": True, "why": "Yes."}, {"text": "None of these", "why": "No."}]
    own = Exercise(id="own", kind="choice", prompt="Who?", options=options)
    tasks = [one.task for one in [*bank(), own] if one.task["options"]]
    assert all(verdicts(reordered(task, 1)) == verdicts(task) for task in tasks)
    fixed = {task["id"] for task in tasks if reordered(task, 1) == task}
    assert fixed >= {"own", "classic-clause-1", "rule-2-referee", "proof-same-1"}
    assert fixed.isdisjoint({"rule-5-who-won", "rule-4-sent-to-won", "board-name"})


@pytest.mark.parametrize("code", ["en", "ru"])
def test_no_reason_addresses_the_teacher_as_the_learner(code):
    you = r"yours?|you|ты|теб[яе]|тво\w+"
    with using_language(code):
        reasons = set()
        for task in (exercise.task for exercise in bank()):
            unlike = {task["nodes"][0][task["tokens"].index(a[0])]: a for a in wrong_answers(task)}
            rights = right_answers(task)
            tried = [*unlike.values(), *rights, *(one[1:] for one in rights[:1])]
            markings = [solution(task), *(mark(task, answer) for answer in tried)]
            reasons |= {worded(marking.why) for marking in markings}
    # A quoted option or clause of a strategy is given as the learner knows it.
    unquoted = (re.sub(r"[“«].*?[”»](:[^.]*)?", "", reason) for reason in reasons)
    assert [one for one in unquoted if re.search(rf"(?i)\b({you})\b", one)] == []


def test_the_key_says_what_is_wrong_with_a_block_without_saying_you(plan):
    mistakes = card(pages(plan)["key.html"], "where").select_one(".mistakes").text
    assert "so O must answer in block C, the top right block. Block E is the wrong one." in mistakes


def test_the_legend_does_not_answer_the_question_on_framing_a_won_block():
    page = pages(Plan("", [], list(bank("scoring")), []))["worksheet.html"]
    assert "Draw a frame" in card(page, "scoring-on-paper").text
    assert "frame" not in page.select_one(".legend").text


def test_formulas_are_drawn_on_the_worksheet_and_in_the_key():
    options = [{"text": "$b$", "why": "$c$", "right": True}, {"text": "$d$", "why": "$e$ <b>"}]
    exercise = Exercise(id="sum", kind="choice", prompt="$a$", options=options)
    pages = {
        n: BeautifulSoup(html, "html.parser")
        for n, html in sheets(Plan("T", [], [], [exercise]), 1)
    }
    drawn = {name: {one.text for one in page.select("math")} for name, page in pages.items()}
    assert drawn == {"worksheet.html": set("abd"), "key.html": set("abcde")}
    assert "$" not in pages["key.html"].main.text
    assert "<b>" in pages["key.html"].main.text
