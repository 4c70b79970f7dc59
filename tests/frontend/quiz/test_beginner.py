"""What a beginner on a phone is told after a slip and after a first tap."""

from playwright.sync_api import expect

from ttt.widgets import Board, Quiz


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
