"""Every exercise in the bank, through the page."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from ttt.drawing import describe, svg
from ttt.exercises import bank, mark
from ttt.exercises.marking import right_answers, solution, wrong_answers
from ttt.locale import say, using_language
from ttt.widgets import Quiz

# Answers wrongly, then rightly, and notes what the page says. It compares the last picture with
# Python's, leaving out what only a live one has: roles, labels and tab stops.
PLAY = """levels => levels.map(({control, answers, picture}, number) => {
    const click = (root, selector) =>
        root.querySelector(selector).dispatchEvent(new MouseEvent("click", {bubbles: true}));
    const level = document.querySelectorAll("[data-exercise]")[number];
    click(document, `[data-action=level]:nth-child(${number + 1})`);
    const said = answers.map(answer => {
        for (const token of answer) click(level, `[data-${control}="${token}"]`);
        if (!level.querySelector("[data-action=check]").hidden) click(level, "[data-action=check]");
        const now = [level.dataset.state, level.querySelector(".ttt-feedback").textContent];
        if (now[0] === "wrong") click(level, "[data-action=undo]");
        return now;
    });
    if (!picture) return {said};
    const drawn = svg => [...svg.querySelectorAll("*:not(.ttt-cursor)")].map(part => [
        part.children.length ? "" : part.textContent,
        ...[...part.attributes].filter(({name}) => /^(data-|[dxy]$)/.test(name))
            .map(({name, value}) => `${name}=${value}`).sort(),
    ]).join("\\n");
    const holder = document.createElement("div");
    holder.innerHTML = picture;
    const live = drawn(level.querySelector(".ttt-figure > svg"));
    return {said, live, still: drawn(holder.firstChild)};
})"""


def one_of_each_kind():
    kinds = {(e._fields["kind"], e.task["control"], e.task["layout"]): e for e in reversed(bank())}
    return list(kinds.values())


@pytest.mark.slow
@pytest.mark.parametrize(("code", "chosen"), [("en", bank), ("ru", one_of_each_kind)])
def test_exercises_are_failed_and_solved_with_pythons_verdict_and_picture(show, code, chosen):
    with using_language(code):
        exercises = chosen()
        page = show(Quiz(exercises), lang=code, reduced_motion="reduce")
        levels, expected = [], []
        for task in (exercise.task for exercise in exercises):
            answers = [wrong_answers(task)[-1], right_answers(task)[-1]]
            wrong, right = (mark(task, answer) for answer in answers)
            picture = task["layout"] and svg(task["layout"], right.scene)
            levels.append({"control": task["control"], "answers": answers, "picture": picture})
            expected.append(
                [
                    ["wrong", f"{say('exercise.wrong')} {wrong.why}"],
                    ["solved", f"{say('exercise.right')} {right.why}"],
                ]
            )
    for exercise, found, said in zip(exercises, page.evaluate(PLAY, levels), expected, strict=True):
        assert found["said"] == said, exercise.id
        assert found.get("live") == found.get("still"), exercise.id


def reach(page, selector):
    """Get to an element with Tab and the arrow keys alone."""
    way = """selector => {
        const [here, there] = [document.activeElement, document.querySelector(selector)];
        if (here === there) return "";
        if (!there.closest("svg")?.contains(here))
            return here.compareDocumentPosition(there) & 4 ? "Tab" : "Shift+Tab";
        const [a, b] = [here, there].map(place => place.getBoundingClientRect());
        const [x, y] = [b.left + b.right - a.left - a.right, b.top + b.bottom - a.top - a.bottom];
        if (Math.abs(x) > Math.abs(y)) return x > 0 ? "ArrowRight" : "ArrowLeft";
        return y > 0 ? "ArrowDown" : "ArrowUp";
    }"""
    for _ in range(40):
        if not (key := page.evaluate(way, selector)):
            return
        page.keyboard.press(key)
    pytest.fail(f"the keyboard cannot reach {selector}")


def answer_by_keyboard(page, task, answer):
    targets = [f'[data-{task["control"]}="{token}"]' for token in answer]
    for selector in targets + ['[data-action="check"]'] * (task["shape"] == "set"):
        reach(page, selector)
        page.keyboard.press("Enter")


def press(page, action):
    reach(page, f'[data-action="{action}"]')
    page.keyboard.press("Enter")


def spoken(task):
    """What a screen reader should say of an exercise's picture."""
    if task["layout"] == "picture":
        return ElementTree.fromstring(task["scene"]["picture"]).attrib["aria-label"]
    return describe(task["scene"])


@pytest.mark.slow
def test_every_kind_is_done_by_keyboard_and_understood_from_its_accessible_text(show, axe):
    exercises = one_of_each_kind()
    page = show(Quiz(exercises), width=360, reduced_motion="reduce")
    audited = set()
    for number, task in enumerate(exercise.task for exercise in exercises):
        level = page.locator(f'[data-exercise="{task["id"]}"]')
        assert task["prompt"] in level.locator(".ttt-caption").text_content()
        if task["layout"]:
            label = level.locator(".ttt-figure > svg").get_attribute("aria-label")
            assert label == spoken(task) != "", task["id"]
        names = level.locator(f"[data-{task['control']}]").evaluate_all(
            "places => places.map(place => place.ariaLabel ?? place.textContent)"
        )
        assert len(set(filter(None, names))) == len(names) >= len(task["tokens"]), task["id"]

        answer_by_keyboard(page, task, min(wrong_answers(task), key=len))
        expect(level).to_have_attribute("data-state", "wrong")
        expect(level.locator(".ttt-feedback")).to_be_in_viewport()
        # Kinds that share these have the same markup.
        if (markup := (task["control"], task["layout"], task["shape"])) not in audited:
            audited.add(markup)
            page.emulate_media(color_scheme="dark" if len(audited) % 2 else "light")
            axe(page)
        press(page, "reveal")
        assert level.locator(".ttt-feedback").text_content() == str(solution(task).why)
        press(page, "undo")
        answer_by_keyboard(page, task, right_answers(task)[0])
        expect(level.locator(".ttt-feedback")).to_contain_text(say("exercise.right"))
        assert page.evaluate("document.documentElement.scrollWidth") == 360, task["id"]
        if number + 1 < len(exercises):
            press(page, "next")
