"""What a beginner on a phone is told after a slip, a first tap and a first win."""

from playwright.sync_api import expect

from ttt.widgets import Board, Play, Quiz


def test_a_board_says_how_to_get_back_to_its_outlined_cell(show):
    page = show(Board(point="E7"), lang="ru", width=360)
    said = page.locator(".ttt-side > .ttt-feedback")
    page.locator("[data-cell=E4]").click()
    expect(said).to_have_text(
        "Крестики заняли клетку E4. Клетка 4 отправляет ноликов в блок D. "
        "Теперь нажми «Заново» и сделай ход в обведённую клетку."
    )
    page.locator("[data-action=restart]").click()
    page.locator("[data-cell=E7]").click()
    expect(said).to_have_text("Крестики заняли клетку E7. Клетка 7 отправляет ноликов в блок G.")
    page.locator("[data-action=restart]").click()
    page.locator("[data-cell=A1]").click()
    expect(said).to_have_text("Крестики заняли клетку A1. Клетка 1 отправляет ноликов в блок A.")


def test_a_first_tap_does_not_name_the_cell_that_the_reader_has_to_find(show):
    page = show(Quiz("board"), width=360, touch=True)
    level = page.locator("[data-exercise]").first
    expect(level.locator(".ttt-caption")).to_contain_text("A5")
    level.locator("[data-cell=B5]").tap()
    expect(level.locator(".ttt-feedback")).to_have_text("Tap the same cell again to play there.")


def test_a_win_against_the_computer_is_good_news(show):
    moves = "C3-C5-E4-D1-A4-D7-G8-H7-G2-B7-G5-E7-A6-F7-E6-F1-A5-E1-C6-F3-C9-I7"
    page = show(Play(), hash=f"#moves={moves}&computer=O&level=1", width=360, height=640)
    page.locator("[data-cell=E5]").click()
    said = page.locator(".ttt-side > .ttt-feedback[data-tone=good]")
    expect(said).to_contain_text("You have beaten the computer.")
    expect(said).to_be_in_viewport(ratio=1)
