import random

import pytest

from ttt.classroom import code
from ttt.classroom.code import Attempt, HandIn
from ttt.classroom.grade.gradebook import gradebook
from ttt.classroom.grade.report import report_html
from ttt.exercises import mark


def scores(results):
    names = results.roster.names
    return {names[row]: (w.score.first, w.score.final) for row, w in results.by_row.items()}


@pytest.mark.parametrize(
    ("answers", "score"),
    [
        ({}, (0, 0)),
        ({"where": "C", "send": "E9", "first": "1"}, (3, 3)),
        ({"where": "E, C"}, (0, 1)),
        ({"where": "E, A"}, (0, 0)),
        ({"where": "E, C!"}, (0, 0)),
        ({"cells": "A9 A8 A7 A6 A5 A4 A1"}, (1, 1)),
        ({"cells": "A1 A4 A5 A6 A7 A8, A1 A2 A4 A5 A6 A7 A8 A9"}, (0, 0)),
        ({"fork": "7 1"}, (1, 1)),
        ({"fork": "7 3, 9 3"}, (0, 1)),
        ({"fork": "7, 1 7"}, (0, 0)),
    ],
)
def test_a_point_is_for_a_whole_right_answer_given_before_any_reveal(
    graded, hand_in, answers, score
):
    assert scores(graded(hand_in("Anna", **answers))) == {"Anna": score}


def test_the_latest_hand_in_counts_wherever_it_stands_and_a_quoted_one_is_no_repeat(
    graded, hand_in
):
    late, early = hand_in("lee anna", 9, where="E, C"), hand_in("Anna Lee", 1, where="E")
    [work] = graded(late, early, f"> {late}").works
    assert (work.score.place, work.score.final, len(work.earlier)) == ("chat, line 1", 1, 1)
    assert not work.restarted


def test_starting_afresh_for_a_better_first_try_is_noticed(graded, hand_in):
    [work] = graded(hand_in("Anna", 1, where="E!"), hand_in("Anna", 2, where="C")).works
    assert work.restarted


def test_codes_that_do_not_belong_are_reported_and_the_rest_are_marked(graded, hand_in, plan):
    def forged(assignment, attempts):
        return code.write(HandIn(assignment, 0, "Eve", attempts))

    results = graded(
        forged("00c0ffee", (Attempt(),) * 5),
        forged(plan.assignment.id, (Attempt(),) * 4),
        forged(plan.assignment.id, (Attempt((9,), (9,)),) * 5),
        hand_in("Boris")[:-3],
        hand_in("Anna", where="C"),
    )
    assert scores(results) == {"Anna": (1, 1)}
    assert list(map(str, results.marks.problems)) == [
        "chat, line 1: the code from “Eve” belongs to another assignment.",
        "chat, line 2: the code from “Eve” holds answers that this assignment does not have.",
        "chat, line 3: the code from “Eve” holds answers that this assignment does not have.",
        "chat, line 4: the code is cut off. It seems to be from “Boris”.",
    ]


def test_namesakes_get_no_score_and_are_not_called_missing(graded, hand_in):
    roster = "ФИО\nИванов Иван\nИванов Иван\nЁлкина Анна\nОрлов Борис"
    results = graded(hand_in("Иван Иванов"), hand_in("анна елкина", where="C"), roster=roster)
    assert scores(results) == {"Ёлкина Анна": (1, 1)}
    assert (results.in_doubt, results.missing) == ({0, 1}, [3])


def test_a_short_name_is_its_own_row_only_once_the_longer_one_has_signed(graded, hand_in):
    roster, short = "Name\nAnna Lee\nAnna Maria Lee", hand_in("Anna Lee", where="C")
    assert scores(graded(short, roster=roster)) == {}
    assert scores(graded(short, hand_in("Anna Maria Lee"), roster=roster)) == {
        "Anna Lee": (1, 1),
        "Anna Maria Lee": (0, 0),
    }


def test_any_answers_in_a_sound_code_are_scored_as_the_lesson_would_and_reported(graded, plan):
    rng, tasks = random.Random(6), plan.assignment.tasks

    def answer(task):
        return tuple(rng.sample(range(len(task["tokens"])), rng.choice([0, 1, 1, 1, 2])))

    def hand_in(number):
        attempts = tuple(Attempt(answer(task), answer(task)) for task in tasks)
        return HandIn(plan.assignment.id, rng.choice([0, 32_503_680_000]), f"N{number}", attempts)

    results = graded(*(code.write(hand_in(number)) for number in range(200)))
    for work in results.marks.scores:
        for task, outcome in zip(tasks, work.outcomes, strict=True):
            tokens = [task["tokens"][at] for at in outcome.first_answer]
            assert outcome.first == mark(task, tokens).right
    assert {work.first for work in results.marks.scores} >= {0, 1}
    assert gradebook(results).count(b"\n") == 201
    assert "200 hand-ins marked" in report_html(results, tasks)


def test_a_class_letter_is_not_an_initial(graded, hand_in):
    results = graded(hand_in("Анна 7-Б"), roster="ФИО\nБелова Анна\nИванова Анна")
    assert (scores(results), results.strays[0].similar) == ({}, [0, 1])


def test_a_pet_name_is_a_suggestion_and_replaces_nobodys_score(graded, hand_in):
    chat = hand_in("Иванов С. В.", 1, where="C"), hand_in("Саша Иванов", 2)
    results = graded(*chat, roster="ФИО\nИванов А.П.\nИванов С.В.")
    assert (scores(results), results.strays[0].similar) == ({"Иванов С.В.": (1, 1)}, [1, 0])


@pytest.mark.parametrize(
    ("first", "second", "scored", "strays"),
    [
        ("Иван Иванов", "Иванов Иван Олегович", 1, 1),
        ("Иван Ильич Иванов", "Иванов Иван Олегович", None, 2),
        ("Иван Иванов 7А", "Иван Иванов 7Б", None, 2),
        ("Иван Иванов", "иванов иван 7Б", 0, 0),
    ],
)
def test_two_different_names_that_fit_one_row_are_not_merged(
    graded, hand_in, first, second, scored, strays
):
    results = graded(hand_in(first, 1, where="C"), hand_in(second, 2), roster="ФИО\nИванов Иван")
    assert (results.by_row[0].score.final if results.by_row else None) == scored
    assert [stray.similar for stray in results.strays] == [[0]] * strays


def test_a_name_in_several_columns_may_lose_its_middle_or_use_the_preferred_one(graded, hand_in):
    roster = "Surname,First name,Preferred name\nLee,Anna Maria,\nBaker,Thomas,Tom\nNg,Cy Bo,"
    results = graded(*map(hand_in, ["Anna Lee", "Tom Baker", "Bo Ng"]), roster=roster)
    assert list(scores(results)) == ["Lee Anna Maria", "Baker Thomas"]
