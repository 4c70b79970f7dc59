"""Every task and every ending of the labs, done in the page with its real Python."""

import csv
import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.frontend.labs.learner import box, press, solution
from tests.labs.test_tasks import WRONG
from ttt.labs.tasks import LABS


@pytest.fixture
def solved(python_site, serve, new_page):
    """Opens a lab, and does each of its tasks wrongly and then rightly."""

    def solve(lab, **options):
        page = new_page(service_workers="block", **options)
        page.goto(f"{serve(python_site)}{lab}.html")
        for name in (task.name for task in LABS[lab]):
            task = page.locator(f"[data-task={name}]")
            # What is said of a missing `return` depends on whether the source can be read.
            old, new, words = next(one for one in WRONG[name] if "`return`" not in one[2])
            expect(task).to_have_attribute("data-state", "untried")
            output = press(page, name, "check", solution(name).replace(old, new))
            expect(task).to_have_attribute("data-state", "wrong")
            expect(output).to_contain_text(words.replace("`", ""))
            expect(output.get_by_role("img")).to_be_visible()
            press(page, name, "check", solution(name))
            expect(task).to_have_attribute("data-state", "solved")
        return page

    return solve


def play(page, *cells):
    board = page.locator("[data-widget=lab-game]").last
    for cell in cells:
        board.locator(f'[data-cell="{cell}"]').click()
    return board


def test_the_rules_referee_a_game_and_their_notebook_gets_the_pages_marks(solved, axe, tmp_path):
    page = solved("lab-rules", width=360, dark=True)
    press(page, "referee-whose_turn", "run")
    expect(play(page, "E3")).to_have_attribute("data-record", "E3")
    expect(play(page, "A1")).to_contain_text("Your legal_moves does not allow A1.")

    press(page, "block_owner", "check", solution("block_owner").replace('"draw"', "None"))
    expect(box(page, "referee-whose_turn")).to_contain_text("still uses the old code")
    changed = page.locator("[data-task]", has_text="or code that it uses")
    assert changed.evaluate_all("all => all.map((one) => one.dataset.task)") == [
        "scoreboard_of",
        "legal_moves",
    ]
    expect(press(page, "scoreboard_of", "check")).to_contain_text("It uses block_owner")
    press(page, "legal_moves", "check")
    press(page, "whose_turn", "check", f"print(oops)\n{solution('whose_turn')}")
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    passing = page.locator("[data-task][data-state=solved]").count()

    page.locator("[data-action=learner]").click()
    page.locator("#learner-panel input:visible").fill('Аня "Ли" \\')
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    with page.expect_download() as saving:
        page.locator('a[download$=".ipynb"]').click()
    saving.value.save_as(tmp_path / "in/lab-rules.ipynb")
    nbformat.validate(nbformat.read(tmp_path / "in/lab-rules.ipynb", 4))
    for command in ("assign lab-rules --out 7a", "grade 7a in --run --out marks.csv"):
        subprocess.run([sys.executable, "-m", "ttt", *command.split()], cwd=tmp_path, check=True)
    _, row = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (row[0], row[2], passing) == ("Аня Ли", "4", 4)


def test_the_strategy_answers_on_a_classic_board(solved):
    page = solved("lab-proof")
    printed = press(page, "minimax", "run", f'{solution("minimax")}print(minimax("." * 9))')
    expect(printed).to_have_text("0")
    press(page, "play-my_strategy", "run")
    expect(play(page, 1)).to_have_attribute("data-record", "1 5")


def test_the_player_climbs_the_ladder_and_answers_on_the_large_board(solved, axe):
    page = solved("lab-player", width=360)
    table = press(page, "climb-tips_player", "run", "labs.climb(tips_player, games=4)")
    expect(table.get_by_role("row").nth(1)).to_contain_text("random")
    expect(box(page, "climb-tips_player")).to_contain_text("Opponents beaten")
    press(page, "play-my_player", "run")
    expect(play(page, "E3")).to_have_attribute("data-record", re.compile(r"E3 C\d"))
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
