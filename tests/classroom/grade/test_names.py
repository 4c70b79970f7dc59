import pytest

from ttt.classroom.grade.names import Matcher

ROWS = [
    ["Ёлкина Алёна Петровна", "1", ""],
    ["Иванов Иван Ильич", "2", ""],
    ["Иванов Иван Олегович", "3", ""],
    ["O'Neil, Mary-Jane", "4", ""],
    ["José Núñez", "5", ""],
    ["Sam Lee", "6", "sam@example.org"],
    ["Sam Lee", "7", "lee@example.org"],
    ["Орлов Б. С.", "8", ""],
    ["Майер Ян", "9", ""],
    ["Cher", "10", ""],
    ["😀", "11", ""],
]
MATCHER = Matcher({at: row[0] for at, row in enumerate(ROWS)}, ROWS)


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("алена ЕЛКИНА", [0]),
        ("Е\u0308лкина  Алёна 7Б", [0]),
        ("Е\u0308лкина Алёна Петровна 7Б", [0]),
        ("Eлкинa Алена", [0]),
        ("Ёлкина А.", [0]),
        ("mary jane o’neil", [3]),
        ("Mary ONeil", [3]),
        ("nunez jose", [4]),
        ("Борис Орлов", [7]),
        ("Ян Майер", [8]),
        ("cher", [9]),
        ("😀", [10]),
    ],
)
def test_a_name_matches_in_either_order_any_case_and_without_accents(typed, rows):
    assert MATCHER.rows(typed) == rows


@pytest.mark.parametrize(
    "typed", ["Алёна", "Ян Маиер", "Иван Иванов Петрович", "Иван Иванова", "Антон Орлов", "А. П."]
)
def test_a_name_that_is_only_similar_matches_nobody(typed):
    assert MATCHER.rows(typed) == []


def test_namesakes_are_never_guessed_between():
    assert MATCHER.rows("Иван Иванов") == [1, 2]
    assert MATCHER.rows("lee sam") == [5, 6]
    assert MATCHER.rows("Sam Lee 8") == [5, 6]


def test_namesakes_can_add_a_middle_name_or_a_number_or_give_their_address():
    assert MATCHER.rows("Иван Олегович Иванов") == [2]
    assert MATCHER.rows("Sam Lee 7") == [6]
    assert MATCHER.rows("Sam@example.org") == [5]


def test_a_mistyped_name_suggests_who_it_may_be():
    assert MATCHER.similar("Алёна Ёлкна") == [0]
