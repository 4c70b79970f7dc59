import random

import pytest

from ttt.crossword import Cell, Order, Puzzle, fold, parse

WINDOW = "?????\n?.?.?\n?????\n..?.?\n..???"


def names(cells):
    return " ".join(str(cell) for cell in sorted(cells))


def test_words_are_runs_of_two_cells_or_more_and_know_their_crossings():
    puzzle = parse("CATS\nA.O.\nRAP.")
    assert [(w.direction, w.number, w.answer, names(w.crossings)) for w in puzzle.words] == [
        ("across", 1, "CATS", "A1 C1"),
        ("across", 3, "RAP", "A3 C3"),
        ("down", 1, "CAR", "A1 A3"),
        ("down", 2, "TOP", "C1 C3"),
    ]


@pytest.mark.parametrize(
    ("order", "numbers"),
    [
        ("rows", {"A1": 1, "C1": 2, "E1": 3, "A3": 4, "C5": 5}),
        ("right to left", {"E1": 1, "C1": 2, "A1": 3, "E3": 4, "E5": 5}),
        ("columns", {"A1": 1, "A3": 2, "C1": 3, "C5": 4, "E1": 5}),
        ("coordinates", {"A1": "A1", "C1": "C1", "E1": "E1", "A3": "A3", "C5": "C5"}),
    ],
)
def test_the_reading_order_decides_the_numbers(order, numbers):
    puzzle = parse(f"Numbering: {order}\n{WINDOW}")
    assert {str(cell): number for cell, number in puzzle.numbers.items()} == numbers


def test_columns_after_z_have_two_letters():
    assert [str(Cell(9, column)) for column in (25, 26, 99)] == ["Z10", "AA10", "CV10"]


@pytest.mark.parametrize(
    ("rows", "symmetries"),
    [
        ("??? .?.", ["vertical"]),
        ("?. ?? ?.", ["horizontal"]),
        ("?? ?.", ["diagonal"]),
        ("?? .?", ["antidiagonal"]),
        ("??. .??", ["half-turn"]),
        ("??? ???", ["vertical", "horizontal", "half-turn"]),
        ("??? ?.? ???", ["vertical", "horizontal", "diagonal", "antidiagonal", "half-turn"]),
        ("??? ?..", []),
        ("..... ???.. .?...", ["vertical"]),
    ],
)
def test_symmetry_belongs_to_the_shape_and_ignores_empty_margins(rows, symmetries):
    assert list(parse(rows.replace(" ", "\n")).symmetries) == symmetries


@pytest.mark.parametrize(
    ("rows", "dark"),
    [
        ("???? ?..? ????", "B2 C2"),
        ("???? ?... ????", ""),
        (".?? ?.? ???", "B2"),
        ("????? ?...? ?.?.? ?...? ?????", "B2 C2 D2 B3 D3 B4 C4 D4"),
    ],
)
def test_empty_space_is_enclosed_unless_a_side_leads_out(rows, dark):
    assert names(parse(rows.replace(" ", "\n")).enclosed) == dark


def test_cells_that_touch_at_a_corner_are_not_joined():
    assert [names(piece) for piece in parse("??...\n..???").pieces] == ["C2 D2 E2", "A1 B1"]


def test_numbering_by_columns_is_numbering_by_rows_of_the_flipped_grid():
    dice = random.Random(1)
    for _ in range(100):
        cells = {Cell(dice.randrange(6), dice.randrange(6)) for _ in range(22)}
        by_columns = Puzzle(dict.fromkeys(cells, "?"), order=Order.COLUMNS).numbers
        flipped = Puzzle({Cell(x, y): "?" for y, x in cells}).numbers
        assert by_columns == {(x, y): number for (y, x), number in flipped.items()}


@pytest.mark.parametrize(
    ("text", "language", "folded"),
    [
        ("Café", "en", "CAFE"),
        ("cœur", "fr", "COEUR"),
        ("ёлка", "ru", "ЕЛКА"),
        ("чайка", "ru", "ЧАЙКА"),
        ("чаи\u0306ка", "ru", "ЧАЙКА"),
        ("за\u0301мок", "ru", "ЗАМОК"),
        ("їжак", "uk", "ЇЖАК"),
        ("Größe", "de", "GROESSE"),
        ("año", "es", "AÑO"),
        ("año", "en", "ANO"),
        ("ガム", "ja", "ガム"),
    ],
)
def test_letters_fold_as_their_language_has_it(text, language, folded):
    assert fold(text, language) == folded


def test_short_i_is_i_only_when_asked():
    assert fold("чайка", "ru", short_i=True) == "ЧАИКА"
