import re
import shlex

import pytest

from ttt import InputError
from ttt.classroom.grade.gradebook import notes

ROSTER = 'Name\n"Baker, Thomas"\nИванова Мария\nSam Lee\nSam Lee\nAnna Ng\nAnna Maria Ng'


def scores(results):
    return {row: work.score.final for row, work in results.by_row.items()}


def test_the_teacher_settles_a_name_by_the_listed_name_or_the_rows_number(graded, hand_in):
    chat = hand_in("tom baker", where="C"), hand_in("Маша")
    same = ["Tom Baker = Baker, Thomas", "Маша=3", "Absent=4"]
    results = graded(*chat, roster=ROSTER, same=same)
    assert (scores(results), results.strays) == ({0: 1, 1: 0}, [])
    assert notes(results)[-2].lines == [
        "“Tom Baker” is Baker, Thomas (gradebook row 2).",
        "“Маша” is Иванова Мария (gradebook row 3).",
        "“Absent”: no code bears this name so far.",
    ]


def test_namesakes_who_sign_alike_are_settled_code_by_code(graded, hand_in):
    chat = hand_in("Sam Lee", 1, where="C"), hand_in("Lee Sam", 2)
    first, second = graded(*chat, roster=ROSTER).strays
    same = [shlex.split(option)[1] for option in (first.options[3], second.options[2])]
    assert same == ["Sam Lee#1=5", "Lee Sam#2=4"]
    assert scores(graded(*chat, roster=ROSTER, same=same)) == {3: 1, 2: 0}


def test_settling_one_code_makes_no_guess_about_another(graded, hand_in):
    chat = hand_in("Anna Ng", 1), hand_in("Anna Ng", 2)
    assert scores(graded(*chat, roster=ROSTER, same=["Anna Ng#1=7"])) == {5: 0}


@pytest.mark.parametrize(
    "typed",
    [
        "$(ls) Baker",
        'Tom"; ls "Baker',
        "To`m` Baker",
        "-%OS% Baker!",
        "=1+1 Baker\\",
        "“Tom” Baker#2",
    ],
)
def test_the_option_to_paste_is_plain_text_in_any_shell_and_works(graded, hand_in, typed):
    [stray] = graded(hand_in(typed), roster=ROSTER).strays
    assert re.fullmatch(r'--same "\w[\w ]*=Baker, Thomas"', stray.options[0])
    same = shlex.split(stray.options[0])[1:]
    assert scores(graded(hand_in(typed), roster=ROSTER, same=same)) == {0: 0}


@pytest.mark.parametrize(
    ("same", "cause"),
    [
        (["Tom"], "then =, then the name"),
        (["Tom=Bakr"], "“Bakr” is neither"),
        (["Tom=1"], "“1” is neither"),
        (["Tom=Sam Lee"], r"row 4\) or Sam Lee \(gradebook row 5"),
        (["Tom=2", "tom=3"], "to two learners"),
    ],
)
def test_an_option_that_names_no_single_row_is_refused(graded, hand_in, same, cause):
    with pytest.raises(InputError, match=cause):
        graded(hand_in("Tom"), roster=ROSTER, same=same)
