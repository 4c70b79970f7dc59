"""Every exercise in the bank, through the page."""

import pytest
from playwright.sync_api import expect

from ttt.drawing import describe, svg
from ttt.exercises import bank, mark
from ttt.exercises.marking import right_answers, solution, wrong_answers
from ttt.exercises.reading import chapters
from ttt.locale import DEFAULT_LANGUAGE, languages, say, using_language
from ttt.widgets import Quiz

MOST_ANSWERS = 12
MOST_TRANSLATED = 2  # a translation has the same verdicts, so only its words are in question

# Gives each answer in turn, and notes what the page says, draws and stores.
GIVE_ANSWERS = """([number, control, answers]) => {
    const click = (root, selector) =>
        root.querySelector(selector).dispatchEvent(new MouseEvent("click", {bubbles: true}));
    const level = document.querySelectorAll("[data-exercise]")[number];
    return answers.map(answer => {
        click(document, `[data-action=level]:nth-child(${number + 1})`);
        for (const token of answer) click(level, `[data-${control}="${token}"]`);
        if (!level.querySelector("[data-action=check]").hidden) click(level, "[data-action=check]");
        return [level.dataset.state, level.querySelector(".ttt-feedback").textContent];
    });
}"""

# A picture without what only a live one has: roles, labels and tab stops.
DRAWN = """markup => {
    const drawn = svg => [...svg.querySelectorAll("*:not(.ttt-cursor)")].map(part => [
        part.children.length ? "" : part.textContent,
        [...part.attributes].filter(({name}) => /^(data-|[dxy]$)/.test(name))
            .map(({name, value}) => `${name}=${value}`).sort(),
    ]);
    const holder = document.createElement("div");
    holder.innerHTML = markup;
    return [drawn(document.querySelector(".ttt-figure > svg")), drawn(holder.firstChild)];
}"""


def spread(answers, code):
    most = MOST_ANSWERS if code == DEFAULT_LANGUAGE else MOST_TRANSLATED
    return answers[:: -(-len(answers) // most)]


@pytest.mark.parametrize("chapter", chapters())
@pytest.mark.parametrize("code", languages())
def test_every_exercise_is_failed_and_solved_with_pythons_verdict(show, chapter, code):
    with using_language(code):
        quiz = Quiz(chapter)
        page = show(quiz, lang=code, reduced_motion="reduce")
        for number, task in enumerate(exercise.task for exercise in quiz.exercises):
            answers = spread(wrong_answers(task), code) + spread(right_answers(task), code)
            markings = [mark(task, answer) for answer in answers]
            assert page.evaluate(GIVE_ANSWERS, [number, task["control"], answers]) == [
                ["solved", f"{say('exercise.right')} {marking.why}"]
                if marking.right
                else ["wrong", f"{say('exercise.wrong')} {marking.why}"]
                for marking in markings
            ], task["id"]
            if task["layout"]:
                live, still = page.evaluate(DRAWN, svg(task["layout"], markings[-1].scene))
                assert live == still, task["id"]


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


def test_every_kind_is_done_by_keyboard_and_understood_from_its_accessible_text(show, axe):
    kinds = {(e._fields["kind"], e.task["control"], e.task["layout"]): e for e in reversed(bank())}
    for number, exercise in enumerate(kinds.values()):
        task = exercise.task
        page = show(Quiz(exercise), width=360, dark=number % 2 == 1, reduced_motion="reduce")
        level = page.locator("[data-exercise]")
        expect(level.locator(".ttt-caption")).to_contain_text(task["prompt"])
        if task["layout"]:
            words = describe(task["scene"]) if task["layout"] != "picture" else None
            label = level.locator(".ttt-figure > svg").get_attribute("aria-label")
            assert label and label == (words or label), task["id"]
        names = level.locator(f"[data-{task['control']}]").evaluate_all(
            "places => places.map(place => place.ariaLabel ?? place.textContent)"
        )
        assert len(set(filter(None, names))) == len(names) >= len(task["tokens"]), task["id"]

        answer_by_keyboard(page, task, min(wrong_answers(task), key=len))
        expect(level).to_have_attribute("data-state", "wrong")
        expect(level.locator(".ttt-feedback")).to_be_in_viewport()
        axe(page)
        reach(page, '[data-action="undo"]')
        page.keyboard.press("Enter")
        answer_by_keyboard(page, task, right_answers(task)[0])
        expect(level).to_have_attribute("data-state", "solved")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, task["id"]
        page.context.close()


@pytest.mark.parametrize("chapter", chapters())
def test_a_reveal_gives_pythons_solution(show, chapter):
    task = bank(chapter)[-1].task
    page = show(Quiz(chapter), reduced_motion="reduce")
    page.evaluate(GIVE_ANSWERS, [len(bank(chapter)) - 1, task["control"], wrong_answers(task)[:1]])
    page.locator('[data-action="reveal"]').click()
    expect(page.locator(".ttt-feedback")).to_have_text(str(solution(task).why))
