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
    const read = {
        caption: level.querySelector(".ttt-caption").textContent,
        label: level.querySelector(".ttt-figure > svg")?.ariaLabel ?? null,
        names: [...level.querySelectorAll(`[data-${control}]`)]
            .map(place => place.ariaLabel ?? place.textContent),
    };
    const said = answers.map(answer => {
        for (const token of answer) click(level, `[data-${control}="${token}"]`);
        if (!level.querySelector("[data-action=check]").hidden) click(level, "[data-action=check]");
        const now = [level.dataset.state, level.querySelector(".ttt-feedback").textContent];
        if (now[0] === "wrong") click(level, "[data-action=undo]");
        return now;
    });
    const found = {...read, said, width: document.documentElement.scrollWidth};
    if (!picture) return found;
    const drawn = svg => [...svg.querySelectorAll("*:not(.ttt-cursor)")].map(part => [
        part.children.length ? "" : part.textContent,
        ...[...part.attributes].filter(({name}) => /^(data-|[dxy]$)/.test(name))
            .map(({name, value}) => `${name}=${value}`).sort(),
    ]).join("\\n");
    const holder = document.createElement("div");
    holder.innerHTML = picture;
    const live = drawn(level.querySelector(".ttt-figure > svg"));
    return {...found, live, still: drawn(holder.firstChild)};
})"""


def picked():
    """test_problems.py has those whose answers are typed."""
    return [one for one in bank() if one.task["control"] not in ("number", "text")]


def one_of_each(sort_of):
    return list({sort_of(exercise): exercise for exercise in reversed(picked())}.values())


def kind(exercise):
    return exercise._fields["kind"], exercise.task["control"], exercise.task["layout"]


def way_of_answering(exercise):
    """Exercises that share this have the same markup and take the same keys."""
    task = exercise.task
    if task["control"] == "option":
        return task["shape"], bool(task["options"][0]["picture"])
    return kind(exercise) if task["control"] == "pick" else (*kind(exercise)[1:], task["shape"])


def spoken(task):
    """What a screen reader should say of an exercise's picture."""
    if not task["layout"]:
        return None
    if task["layout"] == "picture":
        return ElementTree.fromstring(task["scene"]["picture"]).attrib["aria-label"]
    return describe(task["scene"])


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "ru"])
def test_exercises_are_read_out_failed_and_solved_with_pythons_words_and_picture(show, code):
    with using_language(code):
        # A translation has the same verdicts, and test_front_end_marking.py checks all its words.
        exercises = picked() if code == "en" else one_of_each(kind)
        page = show(Quiz(exercises), lang=code, width=360)
        levels, expected = [], []
        for task in (exercise.task for exercise in exercises):
            answers = [wrong_answers(task)[-1], right_answers(task)[-1]]
            wrong, right = (mark(task, answer) for answer in answers)
            picture = task["layout"] and svg(task["layout"], right.scene)
            levels.append({"control": task["control"], "answers": answers, "picture": picture})
            said = [
                ["wrong", f"{say('exercise.wrong')} {wrong.why}"],
                ["solved", f"{say('exercise.right')} {right.why}"],
            ]
            expected.append((task, spoken(task), said))
    for (task, label, said), found in zip(expected, page.evaluate(PLAY, levels), strict=True):
        names = found["names"]
        assert task["prompt"] in found["caption"]
        assert found["label"] == label != "", task["id"]
        assert len(set(filter(None, names))) == len(names) >= len(task["tokens"]), task["id"]
        assert (found["said"], found["width"]) == (said, 360), task["id"]
        assert found.get("live") == found.get("still"), task["id"]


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


@pytest.mark.slow
def test_every_way_of_answering_works_by_keyboard_and_passes_axe(show, axe):
    exercises = one_of_each(way_of_answering)
    page = show(Quiz(exercises), width=360)
    feedback = page.locator(".ttt-feedback")
    for number, task in enumerate(exercise.task for exercise in exercises):
        if number:
            press(page, "next")
        answer_by_keyboard(page, task, min(wrong_answers(task), key=len))
        assert feedback.text_content().startswith("Not quite."), task["id"]
        expect(feedback).to_be_in_viewport()
        page.emulate_media(color_scheme="dark" if number % 2 else "light")
        axe(page, "[data-exercise]:not([hidden])" if number else None)
        press(page, "reveal")
        assert feedback.text_content() == str(solution(task).why)
        press(page, "undo")
        answer_by_keyboard(page, task, right_answers(task)[0])
        assert feedback.text_content().startswith("Right!"), task["id"]
