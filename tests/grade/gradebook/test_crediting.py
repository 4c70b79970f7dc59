"""Whose a hand-in is, and that it stays theirs."""

import pytest

from ttt.grade.gradebook.crediting import likely_owners

ANNAS = "Name,Class\nAnna Lee,7A\nAnna Novak,7B\nThomas Baker,7A"


def offered(results):
    book = results.book
    return [
        [learner["row"] for learner in likely_owners(book, one["name"], book.shown[0])]
        for one in book.questions
    ]


def test_namesakes_get_no_score_and_are_not_called_missing(graded, hand_in):
    roster = "ФИО\nИванов Иван\nИванов Иван\nЁлкина Анна\nОрлов Борис"
    results = graded(hand_in("Иван Иванов"), hand_in("анна елкина", where="C"), roster=roster)
    assert results.scores == {"Ёлкина Анна": (1, 1)}
    assert (offered(results), results.notes["Not handed in"]) == ([[0, 1]], ["Орлов Борис"])


def test_a_name_that_fits_several_is_asked_about_every_time(graded, hand_in):
    out = graded(hand_in("Anna", where="C"), roster=ANNAS, same=["Anna=Anna Lee"]).out
    results = graded(hand_in("Anna", 1), hand_in("Anna", 2), out=out)
    assert (results.finals, offered(results)) == ({0: 1}, [[0, 1], [0, 1]])
    chat = hand_in("Anna Lee"), hand_in("Anna Maria Lee")
    assert offered(graded(*chat, roster="Name\nAnna Lee\nAnna Maria Lee")) == [[0, 1]]


def test_a_nickname_is_asked_about_again_when_its_owner_has_handed_in(graded, hand_in):
    results = graded(roster=ANNAS, same=["Tom=Thomas Baker"])
    results = graded(hand_in("tom", where="C"), out=results.out)
    assert (results.finals, offered(results)) == ({2: 1}, [])
    results = graded(hand_in("Tom", 1), out=results.out)
    assert (results.finals, offered(results)) == ({2: 1}, [[2]])


def test_a_nickname_that_is_anothers_first_name_is_always_asked_about(graded, hand_in):
    out = graded(roster=f"{ANNAS}\nTom Gray,7B", same=["Tom=Thomas Baker"]).out
    assert offered(graded(hand_in("Tom"), out=out)) == [[2, 3]]


def test_a_namesakes_hand_in_does_not_pass_to_the_one_who_stays(graded, hand_in):
    roster = "Name,Class\nSam Ng,7A\nSam Ng,7B"
    out = graded(hand_in("Sam Ng"), roster=roster).out
    assert offered(graded(roster=roster.removesuffix("\nSam Ng,7B"), out=out)) == [[0]]


def test_a_hand_in_that_was_nobodys_is_matched_again_when_the_list_says_more(graded, hand_in):
    chat = hand_in("Sam Ng 7B", where="C"), hand_in("Zoe Ray")
    out = graded(*chat, roster="Name\nSam Ng\nSam Ng").out
    results = graded(roster="Name,Class\nSam Ng,7A\nSam Ng,7B\nZoe Ray,7A", out=out)
    assert results.finals == {1: 1, 2: 0}


def test_a_class_letter_is_not_an_initial(graded, hand_in):
    results = graded(hand_in("Анна 7-Б"), roster="ФИО\nБелова Анна\nИванова Анна")
    assert (results.scores, offered(results)) == ({}, [[0, 1]])


def test_a_pet_name_is_a_suggestion_and_replaces_nobodys_score(graded, hand_in):
    chat = hand_in("Иванов С. В.", 1, where="C"), hand_in("Саша Иванов", 2)
    results = graded(*chat, roster="ФИО\nИванов А.П.\nИванов С.В.")
    assert (results.scores, offered(results)) == ({"Иванов С.В.": (1, 1)}, [[1, 0]])


@pytest.mark.parametrize(
    ("first", "second", "scored", "questions"),
    [
        ("Иван Иванов", "Иванов Иван Олегович", 1, 1),
        ("Иван Ильич Иванов", "Иванов Иван Олегович", None, 2),
        ("Иван Иванов 7А", "Иван Иванов 7Б", None, 2),
        ("Иван Иванов", "иванов иван 7Б", 1, 0),
    ],
)
def test_two_different_names_that_fit_one_row_are_not_joined(
    graded, hand_in, first, second, scored, questions
):
    results = graded(hand_in(first, 1, where="C"), hand_in(second, 2), roster="ФИО\nИванов Иван")
    assert (results.finals.get(0), offered(results)) == (scored, [[0]] * questions)


def test_a_name_in_several_columns_may_lose_its_middle_or_use_the_preferred_one(graded, hand_in):
    roster = "Surname,First name,Preferred name\nLee,Anna Maria,\nBaker,Thomas,Tom\nNg,Cy Bo,"
    results = graded(*map(hand_in, ["Anna Lee", "Tom Baker", "Bo Ng"]), roster=roster)
    assert list(results.scores) == ["Lee Anna Maria", "Baker Thomas"]
