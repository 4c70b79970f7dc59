"""One gesture is one action, by mouse, touch and keyboard."""

import time

import pytest
from playwright.sync_api import expect

from tests.frontend.picture.reader import cell
from ttt import crossword, widgets
from ttt.classic import prove, strategy_x
from ttt.exercises import Exercise
from ttt.widgets import Board, Crossword, GridDemo, Quiz, TrialRound, Walkthrough

WHERE = Exercise(id="where", kind="where-sent", record="E3", hints=["First.", "Second."])
SEND = Exercise(id="send", kind="move", goal="send", record="E3", target="A")
LATER = Exercise(id="later", kind="where-sent", record="E3 C5")
CELLS = Exercise(id="cells", kind="allowed-cells", record="E3 C5")

COUNT_CLICKS = """
    window.clicks = 0;
    document.addEventListener("click", (event) => { clicks += event.detail > 0 }, true);
"""
# Scrolls to a control of a sort that has not been pressed yet. Those that leave the page come last.
NEXT_CONTROL = """() => {
    window.pressed ??= new Set();
    window.clicks = 0;
    const sortOf = (control) => [
        control.closest("[data-widget]").dataset.widget,
        control.dataset.action ?? control.dataset.picking ?? control.localName,
    ].join(" ");
    const all = [...document.querySelectorAll(".ttt :is(button, summary, [data-picking])")];
    const control = all.find((one) => one.checkVisibility() && !pressed.has(sortOf(one))
        && one.dataset.action !== "full-screen");
    if (!control) return null;
    pressed.add(sortOf(control));
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return {
        name: sortOf(control), x: x + width / 2, y: y + height / 2,
        repeats: control.matches("[data-action=undo], [data-action=redo], [data-repeats]"),
    };
}"""


class Hand:
    """Doubles a press at one point of the screen, whatever comes to lie there."""

    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        self.device = page.context.new_cdp_session(page)

    def double_at(self, x, y):
        self.page.keyboard.press("Shift")  # a key ends the gesture before, as a pause would
        if not self.touch:
            self.page.mouse.dblclick(x, y)
            return
        # The protocol lets a test set each tap's time, so that a slow machine still taps quickly.
        now = time.time()
        for moment in (now - 0.2, now):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                self.device.send("Input.dispatchTouchEvent", event)

    def double(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.double_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.fixture(params=["mouse", "touch"])
def on_phone(request, show):
    """Opens widgets in a small window, where every verdict scrolls, and gives a `Hand`."""

    def open_widgets(*shown, **options):
        touch = request.param == "touch"
        page = show(*shown, width=360, height=560, touch=touch, **options)
        return Hand(page, touch)

    return open_widgets


def widget(page, name):
    return page.locator(f"[data-widget={name}]")


def control(area, action):
    return area.locator(f"[data-action={action}]")


def hold(page, key):
    for _ in range(4):
        page.keyboard.down(key)
    page.keyboard.up(key)


def every_widget():
    return [
        Quiz([WHERE, CELLS]),
        Board("E3 C5"),
        Walkthrough("E3"),
        TrialRound(),
        Crossword(crossword.sample("first"), letters={"A1": "S"}),
        GridDemo.switches(crossword.sample("bridge"), "D1"),
        widgets.CellNames(),
        widgets.ClassicBoard(),
        widgets.BeatStrategy(strategy_x, "X"),
        widgets.FollowStrategy(strategy_x, "X"),
        widgets.ProofBoard(prove(strategy_x, "X")),
        widgets.SymmetryBoard(),
        widgets.Play(),
        widgets.Projector(),
        widgets.Practice(),
        widgets.Progress([WHERE]),
    ]


@pytest.mark.slow
def test_a_doubled_press_reaches_each_control_of_every_widget_once(on_phone):
    hand = on_phone(*every_widget(), before=COUNT_CLICKS)
    clicks, repeating = {}, set()
    while found := hand.page.evaluate(NEXT_CONTROL):
        hand.double_at(found["x"], found["y"])
        clicks[found["name"]] = hand.page.evaluate("clicks")
        hand.page.keyboard.press("Escape")  # the rules would cover the other controls
        if found["repeats"]:
            repeating.add(found["name"])
    assert len({name.split()[0] for name in clicks}) == 16
    assert {name: n for name, n in clicks.items() if n != 1 and name not in repeating} == {}
    assert {name.split()[1] for name in repeating} == {"undo", "redo", "previous", "next", "turn"}


def test_a_doubled_press_gives_one_answer_and_leaves_the_next_level_untried(on_phone):
    hand = on_phone(Quiz([WHERE, LATER, SEND]))
    page = hand.page
    feedback = page.locator(".ttt-feedback")
    hand.double(control(page, "hint"))
    expect(page.locator(".ttt-hints")).to_have_text("Hint 1: First.")
    hand.double(cell(page, "E5"))
    expect(feedback).to_contain_text("You chose block E")
    hand.double(cell(page, "C5"))
    hand.double(control(page, "next"))
    expect(page.locator("[data-exercise=later]:visible")).to_have_attribute("data-state", "untried")
    control(page, "level").last.click()
    for move, said in (("C2", "Not quite."), ("C1", "Right!")):
        hand.double(cell(page, move))
        expect(feedback).to_contain_text(said)


def test_a_doubled_press_makes_one_move_and_confirms_nothing(on_phone):
    hand = on_phone(TrialRound(), Board(), Crossword(crossword.sample("first")))
    page = hand.page
    trial, board, grid = (widget(page, name) for name in ("trial", "board", "crossword"))
    hand.double(cell(trial, "E3"))
    expect(trial.locator(".ttt-caption")).to_contain_text("Where does E3 send O?")
    hand.double(cell(trial, "C5"))
    expect(trial.locator(".ttt-feedback")).to_have_text("Right! Cell 3 sends O to block C.")

    for move in ("E3", "C5", "E1"):
        hand.double(cell(board, move))
    expect(board.locator(".ttt-feedback").first).to_contain_text("X played E1.")
    hand.double(control(board, "undo"))
    expect(board).to_have_attribute("data-record", "E3")

    grid.get_by_role("textbox").press_sequentially("star")
    hand.double(control(grid, "check"))
    expect(grid.locator(".ttt-feedback")).to_have_text("Yes, 1 across is STAR.")
    hand.double(control(grid, "clear"))
    expect(control(grid, "clear")).to_have_text("Really clear all?")
    expect(grid.locator("[data-square=B1]")).to_have_text("T")


def test_a_doubled_press_on_start_afresh_only_asks(on_phone):
    hand = on_phone(Quiz(WHERE), widgets.Progress([WHERE]))
    page = hand.page
    cell(page, "C5").click()
    hand.double(widget(page, "progress").locator("summary"))
    hand.double(control(page, "start-afresh"))
    expect(control(page, "erase")).to_be_visible()
    expect(page.locator("[data-exercise]")).to_have_attribute("data-state", "solved")


@pytest.mark.motion
def test_a_held_key_acts_once_except_on_undo(show):
    page = show(
        Quiz([WHERE, LATER]), TrialRound(), Board("E3 C5 E1"), Crossword(crossword.sample("first"))
    )
    quiz, trial, board, grid = page.locator("[data-widget]").all()
    trial.locator("[tabindex='0']").focus()
    hold(page, "Enter")
    expect(trial.locator(".ttt-caption")).to_contain_text("Where does E5 send O?")
    control(trial, "free-choice").focus()
    hold(page, "Space")
    expect(trial.locator(".ttt-tally")).to_contain_text("0 of 1")
    expect(trial.locator(".ttt-caption")).to_have_text("O to play, in block E.")

    cell(quiz, "F5").click()
    control(quiz, "reveal").focus()
    hold(page, "Enter")
    expect(quiz.locator(".ttt-feedback")).to_contain_text("The answer is C.")

    control(board, "undo").focus()
    hold(page, "Enter")
    expect(board).to_have_attribute("data-record", "")

    grid.get_by_role("textbox").press_sequentially("star")
    hold(page, "Enter")
    expect(grid.locator(".ttt-feedback")).to_have_text("Yes, 1 across is STAR.")
    control(grid, "clear").focus()
    hold(page, "Enter")
    expect(control(grid, "clear")).to_have_text("Really clear all?")


def test_single_clicks_at_one_spot_each_count_however_fast(show):
    page = show(TrialRound())
    box = cell(page, "E5").bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(page.locator(".ttt-feedback")).to_have_text("Right! Cell 5 sends O to block E.")
