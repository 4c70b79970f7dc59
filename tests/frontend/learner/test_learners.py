"""Learners who share the book on one computer: their names, erasing, and undoing it."""

import json

from playwright.sync_api import expect

from ttt.assets import every_widget
from ttt.exercises import bank, load
from ttt.widgets import Practice, Progress, Quiz

SOLVED = {"v": 1, "state": "solved", "first": ["A"], "firstRight": True, "last": ["A"]}
MISSED = SOLVED | {"firstRight": False}


def stored(entries, learner=""):
    prefix = f"ttt:progress:book:{learner}:exercise:"
    return {prefix + id: json.dumps(entry) for id, entry in entries.items()}


def control(page, action):
    return page.locator(f"[data-action={action}]:visible").first


def add(page, name):
    page.get_by_label("Someone new").fill(name)
    page.keyboard.press("Enter")


def names(page):
    return page.locator("option").all_inner_texts()


def answers(page):
    """Whose answers to which exercises are stored."""
    keys = page.evaluate("Object.keys(localStorage).filter(key => key.includes(':exercise:'))")
    return sorted(f"{key.split(':')[3]} {key.split(':')[5]}" for key in keys)


def test_erasing_takes_a_second_gesture_hits_whom_it_names_and_is_undone_after_a_reload(show, axe):
    here = bank("rules")[0]
    page = show(Progress([here]), width=360, touch=True)
    work = stored({here.id: SOLVED, "other": SOLVED}, "Ann") | stored({"other": SOLVED}, "Bob")
    page.evaluate("work => Object.assign(localStorage, work)", work)
    everything = ["Ann other", f"Ann {here.id}", "Bob other"]
    page.locator("summary").dblclick()
    add(page, "Bob")
    add(page, "Ann")
    for action, left in (
        ("reset-chapter", ["Ann other", "Bob other"]),
        ("start-afresh", ["Bob other"]),
        ("remove-learner", ["Bob other"]),
    ):
        page.locator("select").select_option(label="Ann")
        control(page, action).dblclick()
        assert answers(page) == everything
        page.locator("select").select_option(label="Bob")
        expect(page.get_by_role("alert")).to_contain_text("Ann")
        control(page, "erase").dblclick()
        assert answers(page) == left
        page.reload()
        page.locator("summary").click()
        assert ("Ann" in names(page)) == (action != "remove-learner")
        if action == "remove-learner":
            axe(page)
        control(page, "undo-erase").dblclick()
        assert answers(page) == everything

    page.locator("select").select_option(label="Ann")
    box = control(page, "start-afresh").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + box["height"] - 5)
    assert answers(page) == everything


def test_names_have_no_twins_can_be_corrected_and_never_widen_the_page(show):
    first = bank("rules")[0]
    page = show(Progress([first]), width=360, stored=stored({first.id: SOLVED}))
    page.locator("summary").click()
    for name in ("guest", "Гость", "W" * 60, "Bob", " bob "):
        add(page, name)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert names(page) == ["Guest", "W" * 60, "Bob"]

    for old, new in (("W" * 60, "Wim"), ("Guest", "Ann")):
        page.locator("select").select_option(label=old)
        control(page, "rename-learner").dblclick()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        for name in ("BOB", new):
            page.get_by_label("New name").fill(name)
            page.keyboard.press("Enter")
    assert names(page) == ["Guest", "Wim", "Bob", "Ann"]
    assert answers(page) == [f"Ann {first.id}"]
    expect(page.locator(".ttt-done")).to_contain_text("All done")


def test_practice_puts_mistakes_before_untried_rules_and_names_the_rule_on_show(show):
    tried = [one.id for one in bank() if one.topic == "rule-2" and one.chapter != "practice"][:9]
    entries = dict.fromkeys(tried[:5], SOLVED) | dict.fromkeys(tried[5:], MISSED)
    page = show(Practice(), stored=stored(entries))
    expect(page.locator("[data-topic]").first).to_contain_text("right first time: 5 of 9")
    expect(page.locator(".ttt-lead")).to_contain_text("Most worth practising now. Rule 2")
    other = [one.topic for one in bank("practice")].index("rule-4")
    page.locator("[data-action=level]").nth(other).click()
    expect(page.locator(".ttt-lead")).to_contain_text("Now practising. Rule 4")


def test_in_a_notebook_a_changed_position_starts_untried_and_new_wording_does_not(show, tmp_path):
    def quiz(record, prompt="Where?"):
        text = f'[[exercise]]\nid = "own"\nkind = "where-sent"\nrecord = "{record}"\n'
        (tmp_path / "own.toml").write_text(f'{text}prompt = "{prompt}"\n')
        return Quiz(load(tmp_path / "own.toml")).html()

    page = show("<div id='cell'></div>", stored=stored({"own": SOLVED}))
    states = page.evaluate(
        """async ([source, outputs]) => {
            const module = await import(`data:text/javascript,${encodeURIComponent(source)}`);
            const {render} = module.default.initialize();
            return outputs.map(_markup => {
                const [traits, life] = [{_markup}, new AbortController()];
                const get = name => traits[name], set = (name, value) => (traits[name] = value);
                render({model: {get, set, save_changes() {}}, el: cell, signal: life.signal});
                life.abort();
                return traits.states.own;
            });
        }""",
        [
            every_widget().notebook_module("en"),
            [quiz("E3"), quiz("E3", "Which?"), quiz("E4"), quiz("E3")],
        ],
    )
    assert states == ["solved", "solved", "untried", "solved"]
