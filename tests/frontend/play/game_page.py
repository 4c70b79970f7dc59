"""What the tests of games against the computer share."""

import re

from playwright.sync_api import expect

WIN_IN_ONE = "C3 C5 E4 D1 A4 D7 G8 H7 G2 B7 G5 E7 A6 F7 E6 F1 A5 E1 C6 F3 C9 I7"
ALL_LOSE = "I6 F9 I4 D9 I5 E9 D4 D1 A6 F7 G6 F8 H6 C9 D6 B9 D5 E8 H5 E7 G5 C7 G4 B7 A5 B8 H2 C8 H3"
# O wins with C3. C5 takes a block, but gives X a free choice and the game.
PUZZLE = (
    "B1 A9 I6 F5 E6 F8 H5 E9 I5 E5 E3 C4 D7 G8 H1 A8 H7 G2 B9 I4 D9 I1 A3 C6 F4 D5 E7 G5 E1 A7"
    " B2 B7 E4 D6 F7 I7 C8 H2 B3"
)
ONLY_B9_WINS = (
    "F9 I8 H1 A3 C7 G4 D3 C2 B1 A4 D2 B5 E4 D5 E7 G7 G5 E5 E1 A5 I9 I2 B4 D6 F7 G1 A1 A6 F8 H2"
)
# X, who keeps the four tips, loses to the Cat.
LOST = (
    "G4 D5 E2 B5 E8 H7 G5 E5 E3 C9 I1 A7 G6 F9 I9 I5 E1 A1 A2 B4 D3 C6 F6 F4 D4 D9"
    " I6 F8 H9 I8 H8 H4 D2 B6 F3 C3 D8 H6 F1 A4"
)
# Notes each order to the worker. While `holding`, the worker's answers wait in `held`.
WATCH_WORKER = """window.orders = []; window.held = []; window.holding = true;
window.Worker = class extends Worker {
    postMessage(order) { orders.push(order); super.postMessage(order); }
    set onmessage(hear) {
        super.onmessage = event => holding ? held.push(() => hear(event)) : hear(event);
    }
};"""


def link(record, more=""):
    return f"#moves={record.replace(' ', '-')}{more}"


def board(page):
    return page.locator("[data-record]")


def record(page):
    return board(page).get_attribute("data-record")


def expect_record(page, pattern):
    expect(board(page)).to_have_attribute("data-record", re.compile(f"^{pattern}$"))


def expect_address(page, ending):
    expect(page).to_have_url(re.compile(f"{re.escape(ending)}$"))


def play(page, move):
    board(page).locator(f"[data-cell={move}]").click()


def control(page, action):
    return page.locator(f"[data-action={action}]")


def said(page):
    return page.locator(".ttt-side > .ttt-feedback")


def open_link(page, address):
    page.evaluate("address => { location.hash = address; }", address)
