"""Marking codes, and which of a learner's hand-ins counts."""

import random
from dataclasses import replace

import pytest

from ttt.assign.plan import make_plan
from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt, HandIn
from ttt.exercises import mark
from ttt.exercises.marking import right_answers, wrong_answers

ALL_RIGHT = {"where": "C", "send": "E9", "first": "1"}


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
    assert graded(hand_in("Anna", **answers)).scores == {"Anna": score}


@pytest.mark.parametrize(
    ("first", "second", "score"),
    [
        (ALL_RIGHT, {}, (3, 3)),
        (ALL_RIGHT, {"where": "C"}, (3, 3)),
        ({"where": "C"}, ALL_RIGHT, (3, 3)),
        ({"where": "E, C"}, {"where": "C"}, (0, 1)),
        ({"where": "E!"}, ALL_RIGHT, (2, 3)),
        ({"where": "C"}, {"send": "E9"}, (1, 1)),
    ],
)
@pytest.mark.parametrize("minute", [-5, 600_000])
def test_a_resend_never_lowers_a_final_score_or_improves_a_first_try(
    graded, hand_in, first, second, score, minute
):
    results = graded(hand_in("Anna Lee", **first), hand_in("lee anna", minute, **second))
    assert results.scores == {"Anna Lee": score}
    assert results.rows[1][-1].startswith(f"Handed in 2 times, with final scores of {score[1]}, ")


def test_a_quoted_code_is_no_repeat_and_the_notes_say_where_a_true_one_is(graded, hand_in):
    good, shown = hand_in("Anna", 2, where="C"), hand_in("Anna", 1, where="E!")
    assert graded(good, f"> {good}").notes == {}
    [note] = graded(shown, good).notes["Handed in more than once"]
    assert "first answers differ" in note
    assert "Also handed in: chat, line 1 (0 out of 5)." in note


def test_a_quiz_counts_first_tries_and_any_column_can_count_either(graded, hand_in):
    quiz = make_plan(["example"], seed="7b").assignment

    def retried(task):
        answers = wrong_answers(task)[0], right_answers(task)[0]
        return Attempt(*(tuple(map(task["tokens"].index, one)) for one in answers))

    out = graded(hand_in("Anna", where="E, C")).out
    sent = code.write(HandIn(quiz.id, 1, "Anna", tuple(map(retried, quiz.tasks))))
    assert graded(sent, assignment=quiz, out=out).rows[1][1:3] == ["1", "0"]
    graded(assignment=quiz, out=out, counts="final")
    assert graded(out=out, counts="first").rows[1][1:3] == ["0", str(len(quiz.tasks))]


def test_other_words_are_the_same_column_and_a_resit_is_another(graded, hand_in, plan):
    out = graded(hand_in("Anna", where="C")).out
    reworded = replace(plan.assignment, title="Неделя 1", language="ru")
    older = replace(reworded, version=2)
    sent = code.read(hand_in("Ben", where="C"))[0]
    graded(code.write(sent), assignment=reworded, out=out)
    results = graded(code.write(sent._replace(assignment=older.id)), assignment=older, out=out)
    assert results.scores == {"Anna": (1, 1), "Ben": (1, 1)}
    resit = replace(plan.assignment, resit=1)
    results = graded(code.write(sent._replace(assignment=resit.id)), assignment=resit, out=out)
    assert results.rows[0][1:3] == ["Week 1", "Week 1 (resit 1)"]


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
    assert results.scores == {"Anna": (1, 1)}
    assert results.notes["Could not be marked"] == [
        "chat, line 1: the code from “Eve” belongs to another assignment.",
        "chat, line 2: the code from “Eve” holds answers that this assignment does not have.",
        "chat, line 3: the code from “Eve” holds answers that this assignment does not have.",
        "chat, line 4: the code is cut off. It seems to be from “Boris”.",
    ]


def test_any_answers_in_a_sound_code_are_scored_as_the_lesson_would_and_reported(graded, plan):
    rng, tasks = random.Random(6), plan.assignment.tasks

    def answer(task):
        return tuple(rng.sample(range(len(task["tokens"])), rng.choice([0, 1, 1, 1, 2])))

    def hand_in(number):
        attempts = tuple(Attempt(answer(task), answer(task)) for task in tasks)
        return HandIn(plan.assignment.id, rng.choice([0, 32_503_680_000]), f"N{number}", attempts)

    results = graded(*(code.write(hand_in(number)) for number in range(200)))
    for work in results.book.file["handIns"]:
        attempts = code.read(work["id"])[0].attempts
        for task, attempt, sign in zip(tasks, attempts, work["marks"], strict=True):
            assert (sign == "2") == mark(task, [task["tokens"][at] for at in attempt.first]).right
    assert {first for first, _ in results.scores.values()} >= {0, 1}
    assert len(results.rows) == 201
    assert "200 hand-ins marked" in results.page
