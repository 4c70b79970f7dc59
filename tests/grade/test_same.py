import re
import shlex

import pytest

from ttt import InputError

ROSTER = 'Name\n"Baker, Thomas"\nИванова Мария\nSam Lee\nSam Lee\nAnna Ng\nAnna Maria Ng'


def options(results):
    """Those that the notes offer, as a shell passes them on."""
    notes = "\n".join(line for lines in results.notes.values() for line in lines)
    return [shlex.split(one)[1] for one in re.findall(r'--same ".*"', notes)]


def test_the_teacher_settles_a_name_by_the_listed_name_or_the_rows_number(graded, hand_in):
    chat = hand_in("tom baker", where="C"), hand_in("Маша")
    same = ["Tom Baker = Baker, Thomas", "Маша=3", "Absent=4"]
    results = graded(*chat, roster=ROSTER, same=same)
    assert (results.finals, results.book.questions) == ({0: 1, 1: 0}, [])
    assert results.notes["Settled with --same"] == [
        "“Tom Baker” is Baker, Thomas (gradebook row 2).",
        "“Маша” is Иванова Мария (gradebook row 3).",
        "“Absent”: no code bears this name so far.",
    ]


def test_namesakes_who_sign_alike_are_settled_code_by_code(graded, hand_in):
    chat = hand_in("Sam Lee", 1, where="C"), hand_in("Lee Sam", 2)
    same = options(graded(*chat, roster=ROSTER))[1:3]
    assert same == ["Sam Lee#1=5", "Lee Sam#2=4"]
    assert graded(*chat, roster=ROSTER, same=same).finals == {3: 1, 2: 0}


def test_settling_one_code_makes_no_guess_about_another(graded, hand_in):
    chat = hand_in("Anna Ng", 1), hand_in("Anna Ng", 2)
    assert graded(*chat, roster=ROSTER, same=["Anna Ng#1=7"]).finals == {5: 0}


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
    same = options(graded(hand_in(typed), roster=ROSTER))[:1]
    assert re.fullmatch(r"\w[\w ]*=Baker, Thomas", same[0])
    assert graded(hand_in(typed), roster=ROSTER, same=same).finals == {0: 0}


def test_an_option_works_as_a_pipe_in_a_narrow_encoding_prints_it(graded, hand_in):
    chat, roster = hand_in("Әлия Müller"), "Name\nӘлия Мюллер"
    [option] = options(graded(chat, roster=roster))
    printed = option.encode("cp1251", "backslashreplace").decode("cp1251")
    assert (printed != option, graded(chat, roster=roster, same=[printed]).finals) == (True, {0: 0})


def test_a_name_with_no_letters_is_settled_by_its_number(graded, hand_in):
    chat = hand_in("😀"), hand_in("🐉", where="C")
    assert options(graded(*chat, roster=ROSTER))[1] == "#2=NAME ON THE LIST"
    assert graded(*chat, roster=ROSTER, same=["#2=2"]).finals == {0: 1}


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
