"""What every board shares: its look, its size on the screen, the send's motion and typed moves."""

import pytest
from playwright.sync_api import expect

from ttt.exercises import bank, mark
from ttt.exercises.marking import right_answers, solution, wrong_answers
from ttt.locale import using_language
from ttt.widgets import Board, Play, Quiz, TrialRound, Walkthrough

pytestmark = pytest.mark.motion

E_FADED = "E7 G5 E8 H5 E9 I5"
LONG_CAPTION = "Теперь ты играешь за O. Сделай ход I5: он указывает на выигранный блок E. " * 2
STICKY_OUTLINE = "<style>html { scroll-padding-top: 26px }</style>"

# The parts of a card that are cut off by the screen, and its controls that a finger could miss.
MISFITS = """card => [
    ...[...card.querySelectorAll(".ttt-caption, .ttt-figure > svg, .ttt-side > .ttt-feedback")]
        .filter(part => {
            const {top, bottom, height} = part.getBoundingClientRect();
            return height && (top < 26 || bottom > innerHeight);
        }),
    ...[...card.querySelectorAll("button, select, summary")].filter(control => {
        const {width, height} = control.getBoundingClientRect();
        return width && Math.min(width, height) < 44;
    }),
].map(part => part.outerHTML.slice(0, 60))"""

# Gives each level its answer, then asks for the solution. It notes the misfits after both.
ANSWER_ALL = f"""levels => levels.flatMap(([control, answer], number) => {{
    const click = (root, selector) =>
        root.querySelector(selector).dispatchEvent(new MouseEvent("click", {{bubbles: true}}));
    document.querySelectorAll("[data-action=level]")[number].click();
    scrollTo(0, 0);
    const level = document.querySelectorAll("[data-exercise]")[number];
    const misfits = () => ({MISFITS})(level).map(part => `${{level.dataset.exercise}}: ${{part}}`);
    if (control === "number") {{
        level.querySelector("input").value = answer[0];
        level.querySelector("[data-action=answer]").click();
    }} else {{
        for (const token of answer) click(level, `[data-${{control}}="${{token}}"]`);
        if (!level.querySelector("[data-action=check]").hidden) click(level, "[data-action=check]");
    }}
    const found = misfits();
    click(level, "[data-action=reveal]");
    // A solution is asked for, and may be long enough to take the room of the question.
    return [...found, ...misfits().filter(part => !part.includes("ttt-caption"))];
}})"""


def exercise(name):
    return next(one for one in bank() if one.id == name)


def opacity(root, selector):
    return root.locator(selector).evaluate("part => Number(getComputedStyle(part).opacity)")


def wordiest_answer(task):
    """The number of characters in the question and in its longest verdict, and that answer."""
    unlike = dict(zip(task["nodes"][0], task["tokens"], strict=True)).values()
    answers = [wrong_answers(task)[0], *([token] for token in unlike if task["shape"] == "one")]
    length, answer = max((len(str(mark(task, answer).why)), answer) for answer in answers)
    return len(task["note"] + task["prompt"]) + max(length, len(str(solution(task).why))), answer


def test_each_letter_lies_in_its_own_block_clear_of_the_marks_and_of_other_blocks(show):
    page = show(Board("A1 A2 B1 A3 C1 A4 D1 A5 E1 A9 I1"))
    touched = page.evaluate(
        """() => [...document.querySelectorAll("[data-frame] > text")].map(letter => {
            const {x, y, width, height} = letter.getBoundingClientRect();
            // A capital fills about the middle two thirds of its line.
            const [top, bottom] = [y + height / 6, y + height * 5 / 6];
            const parts = "[data-layout=ultimate] :is([data-block], [data-cell] > path[d])";
            return letter.textContent + [...document.querySelectorAll(parts)].filter(part => {
                const box = part.getBoundingClientRect();
                return x < box.right && x + width > box.left
                    && top < box.bottom && bottom > box.top;
            }).map(part => part.dataset.block ?? "mark");
        })"""
    )
    assert touched == ["AA", "BB", "CC", "DD", "EE", "FF", "GG", "HH", "II"]
    assert page.locator(".ttt-figure > svg").bounding_box()["width"] > 430


def test_a_closed_block_fades_on_screen_but_not_in_print_or_in_a_question_about_the_picture(show):
    page = show(Board(E_FADED), Quiz(exercise("practice-tempting-win")))
    board, quiz = page.locator("[data-record]"), page.locator("[data-exercise]")
    large, small, cell = "[data-frame=E] > .large", "[data-frame=E] > .small", "[data-cell=E7] path"
    assert [opacity(board, part) for part in (large, small, cell)] == [0.85, 1, 0.18]
    assert [opacity(quiz, part) for part in (large, small, cell)] == [0, 1, 0.9]
    page.emulate_media(media="print")
    assert [opacity(board, part) for part in (large, small, cell)] == [0, 1, 1]


def test_the_first_six_moves_show_their_send_unless_motion_is_unwelcome(show):
    page = show(Board())
    play = """moves => moves.split(" ").map(move => {
        document.querySelector(".ttt-send")?.remove();
        document.querySelector(`[data-cell=${move}]`)
            .dispatchEvent(new MouseEvent("click", {bubbles: true}));
        const send = document.querySelector(".ttt-send")?.getAnimations()[0].effect.getKeyframes();
        return send ? [send[0], send.at(-1)].map(at => at.transform.split(" scale")[0]) : null;
    })"""
    sends = page.evaluate(play, "E3 C5 E7 G1 A9 I2 B4")
    assert sends[0] == ["translate(259px, 167px)", "translate(357px, 69px)"]
    assert [bool(send) for send in sends] == [True] * 6 + [False]
    page.locator("[data-action=restart]").click()
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(play, "E3") == [None]


def test_a_move_is_typed_on_the_board_or_in_a_field_that_a_screen_reader_lists(show, axe):
    page = show(Board(), TrialRound(), Quiz(exercise("classic-win-1")), width=360)
    board, trial, quiz = page.locator("[data-widget]").all()
    field = board.get_by_role("textbox", name="Type a cell, A1 to I9")
    figure, picture = (board.locator(part) for part in (".ttt-figure", ".ttt-figure > svg"))
    assert figure.bounding_box()["height"] == picture.bounding_box()["height"]

    page.keyboard.press("Tab")
    page.keyboard.type("e3\nC5\n")
    expect(board).to_have_attribute("data-record", "E3 C5")
    expect(page.locator(":focus")).to_have_attribute("data-cell", "C5")
    page.keyboard.press("x")
    page.keyboard.press("ArrowUp")
    expect(page.locator(":focus")).to_have_attribute("data-cell", "C2")
    field.fill(" е 7")  # a Cyrillic letter
    page.keyboard.type("\na1\n")
    expect(board.locator(".ttt-side > .ttt-feedback")).to_contain_text("Rule 2")
    page.keyboard.type("J0\n")
    expect(board.get_by_role("alert")).to_have_text("There is no cell or block “J0” on this board.")
    axe(page, "[data-record]")
    page.keyboard.type("g5\n")
    expect(board).to_have_attribute("data-record", "E3 C5 E7 G5")

    trial.get_by_role("textbox").focus()
    page.keyboard.type("e3\nc\nc5\ne\n")
    expect(trial).to_contain_text("2 of 2.")

    quiz.get_by_role("textbox", name="Type a cell, 1 to 9").focus()
    page.keyboard.type(f"{right_answers(exercise('classic-win-1').task)[0][0]}\n")
    expect(quiz.locator("[data-exercise]")).to_have_attribute("data-state", "solved")


@pytest.mark.slow
def test_a_phone_shows_the_wordiest_exercises_with_their_boards_and_verdicts(show):
    with using_language("ru"):  # the longer words
        scored = [one for one in bank() if one.is_scored]  # a written answer gets no verdict
        answers = {one.id: wordiest_answer(one.task) for one in scored}
        ranked = sorted(scored, key=lambda one: answers[one.id])
        chosen = {(one.task["layout"], one.task["control"]): one for one in ranked}.values()
        page = show(STICKY_OUTLINE, Quiz(chosen), lang="ru", width=360, reduced_motion="reduce")
        levels = [(one.task["control"], answers[one.id][1]) for one in chosen]
    # A problem's worked solution takes the room of its question and board, but is seen whole.
    problems = [one.id for one in chosen if one.task["control"] == "number"]
    above = tuple(f"{id}: {part}" for id in problems for part in ('<p class="ttt-caption"', "<svg"))
    assert [one for one in page.evaluate(ANSWER_ALL, levels) if not one.startswith(above)] == []


def test_a_phone_shows_a_board_with_its_caption_and_what_the_move_did(show):
    with using_language("ru"):
        cards = {
            Board("E7 G5 E8 H5 E9", caption=LONG_CAPTION): ["cell=E1", "cell=I5"],
            Play("E1 A5 E9 I5"): ["cell=A1", "cell=E5"],
            TrialRound(): ["cell=E3", "block=E"],
            Walkthrough("E3", caption=LONG_CAPTION): [*["action=next"] * 3, "cell=C5"],
        }
    page = show(STICKY_OUTLINE, *cards, lang="ru", width=360, reduced_motion="reduce")
    for card, clicks in zip(
        page.locator(".ttt:has(.ttt-stage)").all(), cards.values(), strict=True
    ):
        for target in clicks:
            card.locator(f".ttt-stage [data-{target}]").first.dispatch_event("click")
        assert card.evaluate(MISFITS) == []
