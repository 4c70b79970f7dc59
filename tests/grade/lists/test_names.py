import pytest

from ttt.grade.gradebook.learners import class_list
from ttt.grade.gradebook.name_index import NameIndex
from ttt.grade.lists.names import fits, parse
from ttt.grade.lists.roster import Roster

ROWS = [
    ["Ёлкина Алёна Петровна", "1", "7Б"],
    ["Иванов Иван Ильич", "2", ""],
    ["Иванов Иван Олегович", "3", ""],
    ["Sam Lee", "6", "sam@example.org"],
    ["Sam Lee", "7", "lee@example.org"],
    ["Орлов Б. С.", "8", ""],
    ["Tom Gray", "9", "7A"],
    ["Tom Gray", "10", "7B"],
]


def index_of(rows):
    return NameIndex(class_list(Roster([], rows, {at: row[0] for at, row in enumerate(rows)}), 0))


INDEX = index_of(ROWS)


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("алена ЕЛКИНА", "Ёлкина Алёна Петровна"),
        ("Е\u0308лкина  Алёна 7-Б", "Ёлкина Алёна Петровна"),
        ("Алёна Петровна Ёлкина, 7 «Б» класс", "Ёлкина Алёна"),
        ("Eлкинa Алена", "Ёлкина Алёна (7Б)"),
        ("Янкович Иван", "Янкович Иван Ильич"),
        ("mary jane o’neil", "O'Neil, Mary-Jane"),
        ("Anna Lee", "Lee, Anna Maria"),
        ("lee anna", "Anna M. Lee"),
        ("nunez jose", "José Núñez"),
        ("орлов б с", "Орлов Б. С."),
        ("cher", "Cher"),
        ("😀", "😀"),
    ],
)
def test_a_name_fits_in_any_order_and_case_and_without_accents_middle_name_or_class(typed, listed):
    assert fits(parse(typed), parse(listed))
    assert index_of([[listed]]).rows(typed) == [0]


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Анна 7-Б", "Белова Анна"),
        ("Саша Иванов", "Иванов С.В."),
        ("Иванов С.", "Иванов С.В."),
        ("Ёлкина А.", "Ёлкина Алёна"),
        ("Алёна", "Ёлкина Алёна"),
        ("Алёна Петровна", "Ёлкина Алёна Петровна"),
        ("Anna Maria", "Anna Maria Lee"),
        ("Maria Lee", "Lee, Anna Maria"),
        ("Anna M Lee", "Anna Maria Lee"),
        ("Ян Маиер", "Майер Ян"),
        ("Иван Иванова", "Иванов Иван"),
        ("Иван Петрович Иванов", "Иванов Иван Ильич"),
        ("Anna Lee 7A", "Anna Lee 7B"),
    ],
)
def test_an_initial_a_pet_name_or_a_part_of_a_name_does_not_fit(typed, listed):
    assert not fits(parse(typed), parse(listed))


def test_namesakes_are_never_guessed_between():
    assert INDEX.rows("Иван Иванов") == [1, 2]
    assert INDEX.rows("lee sam") == [3, 4]
    assert INDEX.rows("Sam Lee 8") == [3, 4]


def test_namesakes_can_add_a_middle_name_a_number_or_a_class_or_give_their_address():
    assert INDEX.rows("Иван Олегович Иванов") == [2]
    assert INDEX.rows("Sam Lee 7") == [4]
    assert INDEX.rows("Tom Gray 7 b") == [7]
    assert INDEX.rows("Sam@example.org") == [3]


def test_a_child_of_another_class_does_not_get_a_namesakes_row():
    assert [INDEX.rows(f"Алёна Ёлкина {label}") for label in ("7Б", "7B", "7А")] == [[0], [0], []]


def test_a_mistyped_name_or_initials_suggest_who_it_may_be():
    names = "Алёна Ёлкна", "Борис Орлов"
    assert [INDEX.similar(name, lambda _: False) for name in names] == [[0], [5]]
