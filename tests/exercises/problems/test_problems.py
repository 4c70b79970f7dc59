"""The kinds whose answers are typed, and the book's problems."""

import re

import pytest

from ttt import InputError
from ttt.exercises import Exercise, bank, mark
from ttt.exercises.marking import right_answers, solution
from ttt.exercises.problems import counting
from ttt.exercises.reading import originals

LINES = {"id": "lines", "kind": "number", "prompt": "How many lines?", "answer": 8}
WHY = {"id": "why", "kind": "written", "prompt": "Why?", "solution": "Count the lines."}


def test_the_problems_have_these_answers_and_none_is_typed_in():
    assert {one.id: right_answers(one.task) for one in bank("problems") if one.is_scored} == {
        "problem-two-moves": [["720"]],
        "problem-first-moves": [["15"]],
        "problem-quick-wins": [["1440"]],
        "problem-six-blocks": [["2"]],
        "problem-shortest-game": [["17"]],
        "problem-tree": [["6"]],
        "problem-twins": [["1", "7"], ["3", "9"], ["6", "9"]],
        "problem-no-pairing": [["20"]],
    }
    assert len(bank("problems")) == 14
    assert {table.get("answer", "$answer") for table in originals("problems")} == {"$answer"}


def test_a_false_claim_stops_the_build(monkeypatch):
    monkeypatch.setattr(counting, "_A_SHORTEST_GAME", "E3 C5")
    with pytest.raises(AssertionError, match="X wins with nine marks"):
        counting.shortest_game()


def test_every_line_of_the_drawn_square_holds_a_pair():
    picture = next(one for one in bank("problems") if one.id == "problem-pairing").task["scene"]
    found = re.findall(r'<text x="(\d+)" y="(\d+)"[^>]*>(\d+)', picture["picture"])
    numbers = {(int(x) // 40, int(y) // 40): number for x, y, number in found}
    lines = [[(a, b) for a in range(5)] for b in range(5)]
    lines += [[(b, a) for a, b in line] for line in lines]
    lines += [[(a, a) for a in range(5)], [(a, 4 - a) for a in range(5)]]
    assert [len({numbers.get(cell) for cell in line}) for line in lines] == 12 * [4]


def test_a_foreseen_number_gets_its_own_reason():
    mistakes = [{"answer": 6, "why": "Diagonals too."}]
    exercise = Exercise(**LINES, mistakes=mistakes, solution="3 + 3 + 2.")
    markings = [mark(exercise, answer) for answer in (8, "6", 80)]
    assert [(one.right, str(one.why)) for one in markings] == [
        (True, "3 + 3 + 2."),
        (False, "Diagonals too."),
        (False, "The answer is a different number. Check your working, or ask for a hint."),
    ]
    assert str(solution(exercise.task).why) == "The answer is 8. 3 + 3 + 2."


def test_a_written_answer_is_never_marked():
    with pytest.raises(InputError, match="never marked by machine"):
        mark(Exercise(**WHY), "Count the lines.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (LINES | {"answer": "8"}, "whole number"),
        (LINES | {"answer": -1}, "from 0 to"),
        (LINES | {"mistakes": [{"answer": 8, "why": "No."}]}, "8 is given twice"),
        (LINES | {"illustration": "<svg onload=x>"}, "no field “illustration”"),
        (LINES | {"facts": "tree"}, "no field “facts”"),
        (WHY | {"solution": " "}, "“solution” is empty"),
        (WHY | {"answer": 8}, "no field “answer”"),
    ],
)
def test_a_faulty_exercise_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        Exercise(**fields)
