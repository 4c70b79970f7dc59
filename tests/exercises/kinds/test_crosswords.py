import pytest

from ttt import InputError, exercises
from ttt.exercises.marking import right_answers
from ttt.locale import using_language

# Options are numbered: words across first, and symmetries from "vertical" to "half turn".
ANSWERS = {
    "crossings-1": ["3"],
    "piece-1": ["G1", "G2", "G3"],
    "crossings-2": ["5"],
    "piece-2": ["E4", "F4", "G4", "E5", "G5", "E6", "F6", "G6"],
    "starts-1": ["A1 D1 A3"],
    "starts-2": ["B1 A2 D2 B4"],
    "number-1": ["G3"],
    "number-2": ["C1"],
    "answer-1": ["2"],
    "answer-2": ["4"],
    "answer-3": ["2"],
    "symmetry-1": ["2"],
    "symmetry-2": ["5"],
    "symmetry-3": ["3 4 5"],
    "dark-1": ["B2 C2 E4"],
}


def task(name):
    return next(e.task for e in exercises.bank("crosswords") if e.id == f"crossword-{name}")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_both_editions_have_these_answers(language):
    with using_language(language):
        found = {
            exercise.id.removeprefix("crossword-"): list(
                map(" ".join, right_answers(exercise.task))
            )
            for exercise in exercises.bank("crosswords")
        }
    assert found == ANSWERS


@pytest.mark.parametrize(
    ("name", "answer", "why"),
    [
        ("starts-1", "A1 D1", "A word starts in A3, so that cell needs a number too."),
        ("starts-1", "A1 D1 A3 D3", "Two words meet in D3, but neither starts there"),
        ("number-1", "A3", "A word does start in A3, but that cell gets number 4, not 5."),
        ("crossings-1", "1", "Other words cross PAPER in cells A3, C3 and E3, and that is enough."),
        ("symmetry-1", "1", "Vertical mirror: cell A1 would land where there is no white cell."),
        ("answer-2", "1", "НОЖНИЦЫ is a noun in its dictionary form"),
        ("dark-1", "B2 C2 E4 B4", "From B4 there is a way out"),
    ],
)
def test_a_wrong_answer_gets_a_reason_of_its_own(name, answer, why):
    marking = exercises.mark(task(name), answer)
    assert (marking.right, str(marking.why)[: len(why)]) == (False, why)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"kind": "crossword-piece", "grid": "??.??"}, "neither is the main one"),
        ({"kind": "crossword-starts", "grid": "?" * 12}, "at most 11×11"),
        ({"kind": "crossword-starts", "grid": "Numbering: coordinates\n??"}, "by coordinates"),
        ({"kind": "crossword-answer", "words": [{"word": "куздра"}]}, "not in the Russian dict"),
    ],
)
def test_an_unfair_exercise_is_refused(fields, complaint):
    with pytest.raises(InputError, match=complaint):
        exercises.Exercise(id="mine", **fields)
