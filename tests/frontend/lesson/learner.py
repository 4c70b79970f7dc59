"""What a learner does in the lesson that is made of tests/assign/own.toml."""

from tests.paths import OWN
from ttt.assign.stored import code
from ttt.cli import main

CONTROLS = {"where": "block", "send": "cell", "cells": "cell", "fork": "cell", "first": "option"}
ALLOWED = "A1 A4 A5 A6 A7 A8 A9"
RIGHT = {"where": "C", "send": "E9", "cells": ALLOWED, "fork": "7 1", "first": "1"}
NAME = "input[name=learner]"
SAMPLE_STATES = ["solved", "revealed", "solved", "solved", "untried"]


def assign(folder, *options):
    arguments = ["assign", "index", "--exercises", str(OWN), "--out", str(folder), *options]
    assert main(arguments) == 0
    return folder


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
