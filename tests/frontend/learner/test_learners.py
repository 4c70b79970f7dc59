"""Learners who share the book on one computer: their names, files, erasing, and undoing it."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from ttt.assets import every_widget
from ttt.exercises import bank, load
from ttt.widgets import Board, Learners, Practice, Progress, Quiz

SOLVED = {"v": 1, "state": "solved", "first": ["A"], "firstRight": True, "last": ["A"]}
MISSED = SOLVED | {"firstRight": False}


def stored(entries, learner=""):
    prefix = f"ttt:progress:book:{learner}:exercise:"
    return {prefix + id: json.dumps(entry) for id, entry in entries.items()}


def control(page, action):
    return page.locator(f"[data-action={action}]:visible").first


def add(page, name):
    control(page, "someone-new").click()
    page.locator("[name=new-learner]").fill(name)
    page.keyboard.press("Enter")


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def choose(page, name):
    page.locator("[data-action=choose-learner]", has_text=name).click()


def others(page):
    return page.locator("[data-action=choose-learner]").all_inner_texts()


def load_file(page, work, name=""):
    text = json.dumps({"format": "ttt-progress", "version": 1, "name": name, "work": work})
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("[name=progress-file]").set_input_files(file)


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
    give_name(page, "Ann")
    add(page, "Bob")
    for action, left in (
        ("reset-chapter", ["Ann other", "Bob other"]),
        ("start-afresh", ["Bob other"]),
        ("remove-learner", ["Bob other"]),
    ):
        choose(page, "Ann")
        control(page, action).dblclick()
        assert answers(page) == everything
        choose(page, "Bob")
        expect(page.get_by_role("alert")).to_contain_text("Ann")
        control(page, "erase").dblclick()
        assert answers(page) == left
        page.reload()
        page.locator("summary").click()
        assert ("Ann" in others(page)) == (action != "remove-learner")
        if action == "remove-learner":
            axe(page)
        control(page, "undo-erase").dblclick()
        assert answers(page) == everything


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_button_that_erases_never_comes_under_the_finger(show, lang):
    page = show(Progress("rules"), width=360, height=300, touch=True, lang=lang)
    page.locator("summary").click()
    for action, across in product(("reset-chapter", "start-afresh"), (0.05, 0.5, 0.95)):
        box = control(page, action).bounding_box()
        control(page, action).click(position={"x": across * box["width"], "y": 20})
        finger, yes = box["x"] + across * box["width"], control(page, "erase").bounding_box()
        assert max(yes["x"] - finger, finger - yes["x"] - yes["width"]) > 40
        control(page, "keep").press("Enter")


def test_names_have_no_twins_can_be_corrected_and_never_widen_the_page(show):
    page = show(Learners(), width=360)
    page.locator("summary").click()
    give_name(page, "Гость")
    expect(page.get_by_text("The name Гость is taken")).to_be_visible()
    give_name(page, "W" * 60)
    for name in ("Bob", " bob "):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        add(page, name)
    expect(page.get_by_text("Somebody here is already called bob.")).to_be_visible()
    control(page, "cancel").click()
    assert others(page) == ["W" * 60, "Guest"]

    choose(page, "WW")
    control(page, "rename-learner").dblclick()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for name in ("BOB", "Wim"):
        page.get_by_label("New name").fill(name)
        page.keyboard.press("Enter")
    expect(page.locator("summary")).to_contain_text("Wim")
    assert others(page) == ["Bob", "Guest"]


def test_giving_your_name_keeps_the_guests_work_and_someone_new_does_not_take_it(show, axe):
    first = bank("rules")[0]
    page = show(Progress([first]), width=360, stored=stored({first.id: SOLVED}))
    page.locator("summary").click()
    add(page, "Bob")
    assert answers(page) == [f" {first.id}"]

    expect(page.get_by_text("Not you?")).to_be_visible()
    choose(page, "Guest")
    expect(page.get_by_text("Or choose:")).to_be_visible()
    give_name(page, "Ann")
    assert answers(page) == [f"Ann {first.id}"]
    expect(page.locator(".ttt-done")).to_contain_text("All done")
    axe(page)
    control(page, "disown").click()
    assert answers(page) == [f" {first.id}"]

    choose(page, "Guest")
    give_name(page, "bob")
    assert answers(page) == [f" {first.id}"]
    control(page, "claim").click()
    assert answers(page) == [f"Bob {first.id}"]
    page.reload()
    page.locator("summary").click()
    control(page, "undo-join").click()
    assert answers(page) == [f" {first.id}"]


def test_a_nameless_file_asks_whose_it_is_and_says_just_what_it_changed(show):
    own = {"v": 1, "record": "A1", "named": ["A"]}
    page = show(Learners(), stored={"ttt:progress:book::work:trial-round": json.dumps(own)})
    page.locator("summary").click()
    load_file(page, {"exercise:one": SOLVED, "work:trial-round": own | {"record": "E5"}})
    expect(page.get_by_text("Whose work is it?")).to_be_visible()
    assert answers(page) == []
    page.locator("[data-action=load-for]", has_text="Guest").click()
    news = page.locator("[data-tone=good]")
    expect(news).to_contain_text("a new answer to 1 exercise. There were two versions of the trial")

    load_file(page, {"exercise:one": SOLVED})
    page.locator("[data-action=load-for]", has_text="Guest").click()
    expect(news).to_contain_text("nothing has changed")
    control(page, "undo-join").click()
    expect(news).to_have_count(0)
    assert answers(page) == []


def test_a_browser_that_stores_nothing_is_not_said_to_keep_the_work(show):
    page = show(Learners(), before="Storage.prototype.setItem = () => { throw Error('full') }")
    page.locator("summary").click()
    give_name(page, "Ann")
    expect(page.get_by_text("This browser has no room")).to_be_visible()


def test_no_file_is_saved_when_it_would_hold_no_work(show):
    page = show(Board(), Learners())
    page.locator("[data-cell=E5]").click()
    page.wait_for_function("sessionStorage.length > 0")
    page.locator(".ttt-who > summary").click()
    control(page, "save-progress").click()
    expect(page.get_by_text("There is nothing to save yet")).to_be_visible()


def test_a_missed_rule_is_no_longer_the_weakest_once_it_has_been_practised(show):
    missed, practice = (
        next(one.id for one in bank(chapter) if one.topic == "rule-1")
        for chapter in ("rules", "practice")
    )
    rows = show(Practice(), stored=stored({missed: MISSED})).locator("[data-topic]")
    expect(rows.first).to_have_attribute("data-topic", "rule-1")
    rows = show(Practice(), stored=stored({missed: MISSED, practice: SOLVED})).locator(
        "[data-topic]"
    )
    expect(rows.last).to_have_attribute("data-topic", "rule-1")
    expect(rows.last).to_contain_text("all practised")


def test_written_problems_count_among_a_chapters_exercises(show):
    written = next(one.id for one in bank("problems") if not one.is_scored)
    page = show(Progress("problems"), stored=stored({written: MISSED | {"state": "revealed"}}))
    expect(page.locator(".ttt-done")).to_contain_text(f"Done: 1 of {len(bank('problems'))} ")


def test_practice_puts_mistakes_before_untried_rules_and_names_the_rule_on_show(show):
    tried = [one.id for one in bank() if one.topic == "rule-2" and one.chapter != "practice"][:9]
    entries = dict.fromkeys(tried[:5], SOLVED) | dict.fromkeys(tried[5:], MISSED)
    page = show(Practice(), stored=stored(entries))
    expect(page.locator("[data-topic]").first).to_contain_text("right first time: 5 of 9")
    expect(page.locator(".ttt-lead")).to_contain_text("Here is what to practise next. Rule 2")
    other = [one.topic for one in bank("practice")].index("rule-4")
    page.locator("[data-action=level]").nth(other).click()
    expect(page.locator(".ttt-lead")).to_contain_text("Here is what you are practising. Rule 4")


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
