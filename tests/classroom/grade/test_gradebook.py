import codecs
import csv

from ttt.classroom.grade.gradebook import gradebook, notes
from ttt.locale import using_language

ADDED = ["First try", "Final score", "Out of", "Handed in", "Note"]


def rows(results, separator=","):
    return list(
        csv.reader(gradebook(results).decode("utf-8-sig").splitlines(), delimiter=separator)
    )


def test_the_class_list_keeps_its_columns_order_and_separator(graded, hand_in):
    roster = "№;ФИО;Почта\n007;Орлов Борис;b@example.org\n2;Ёлкина Анна;a@example.org"
    results = graded(hand_in("Анна Ёлкина", where="C", send="E1, E9"), roster=roster)
    header, boris, anna = rows(results, ";")
    assert header == ["№", "ФИО", "Почта", *ADDED]
    assert boris == ["007", "Орлов Борис", "b@example.org", "", "", "", "", "Not handed in."]
    assert anna[:6] == ["2", "Ёлкина Анна", "a@example.org", "1", "2", "5"]
    assert anna[6].startswith("2027-01-1")
    assert gradebook(results).startswith(codecs.BOM_UTF8)


def test_russian_results_use_the_separator_that_russian_excel_expects(graded, hand_in):
    with using_language("ru"):
        header, anna = rows(graded(hand_in("Анна")), ";")
    assert (header[:3], anna[:3]) == (
        ["ФИО", "С первой попытки", "Итоговый балл"],
        ["Анна", "0", "0"],
    )


def test_a_canvas_export_gets_its_points_possible(graded, hand_in):
    roster = 'Student,ID,Section\n    Points Possible,,\n"Lee, Anna",12,7B'
    results = graded(hand_in("Anna Lee", where="E, C"), roster=roster)
    header, points, anna = rows(results)
    assert header[3:] == [f"Week 1 [{results.marks.assignment}]"]
    assert (points[3:], anna) == (["5"], ["Lee, Anna", "12", "7B", "1"])


def test_a_canvas_heading_is_never_one_that_canvas_has_or_drops(graded, hand_in):
    roster = "Student,ID,Section,Final score (881),The final score [x] (882)\nAnna Lee,12,7B,9,9"
    results = graded(hand_in("Anna Lee"), roster=roster)
    results.marks = results.marks._replace(title="The Final Score", assignment="x")
    assert rows(results)[0][5:] == ["The final score [x] 2"]


def test_the_teachers_text_is_unchanged_and_a_learners_cannot_become_a_formula(graded, hand_in):
    roster = 'Name,Comment\nAnna Lee,"late, -1 point"'
    _, anna = rows(graded(hand_in("Lee;=1+1"), roster=roster))
    assert (anna[1], "“Lee;'=1+1”" in anna[-1]) == ("late, -1 point", True)
    assert rows(graded(hand_in("Lee;=1+1")))[1][0] == "Lee;'=1+1"


def test_last_weeks_results_serve_as_this_weeks_class_list(graded, hand_in):
    last_week = gradebook(graded(hand_in("Anna Lee"))).decode()
    header, anna = rows(graded(hand_in("Anna Lee", where="C"), roster=last_week))
    assert header == ["Name", *ADDED, *(f"{heading} 2" for heading in ADDED)]
    assert (anna[2], anna[7]) == ("0", "1")


def test_a_name_that_looks_like_a_formula_stays_text(graded, hand_in):
    names = [row[0] for row in rows(graded(hand_in("=1+1"), hand_in("@SUM(A1)")))]
    assert names == ["Name", "'=1+1", "'@SUM(A1)"]


def test_whatever_needs_the_teachers_eye_is_in_the_notes_and_beside_the_row(graded, hand_in):
    results = graded(
        hand_in("Masha Sokol", where="C"),
        hand_in("Tom Gray"),
        hand_in("Anna Lee", 1),
        hand_in("Anna Lee", 2),
        hand_in("Dan Roy")[:-1],
        roster="Name\nMaria Sokol\nTom Gray\nTom Gray\nAnna Lee\nDan Roy",
    )
    missing, likely, namesakes, repeats, problems, _ = notes(results)
    assert missing == ("Not handed in (1):", ["Dan Roy (may have sent a damaged code)"])
    assert likely.lines == [
        "“Masha Sokol” (chat, line 1): first try 1, final score 1, out of 5.\n"
        '    If it is Maria Sokol (gradebook row 2), add --same "Masha Sokol=Maria Sokol"'
    ]
    assert 'Tom Gray (gradebook row 4), add --same "Tom Gray#1=4"' in namesakes.lines[0]
    assert repeats.lines[0].startswith("Anna Lee: 2 hand-ins; the latest")
    assert problems.lines == ["chat, line 5: the code is cut off. It seems to be from “Dan Roy”."]
    masha = "“Masha Sokol” (chat, line 1): first try 1, final score 1"
    hints = [masha, "namesake", "namesake", "the latest", "Ask for the code again. chat, line 5"]
    assert all(hint in row[-1] for hint, row in zip(hints, rows(results)[1:], strict=True))
    assert rows(results)[1][1:3] == ["", ""]
