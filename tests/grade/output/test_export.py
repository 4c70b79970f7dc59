import codecs
from dataclasses import replace

from ttt.assign.stored import code
from ttt.locale import using_language

ADDED = ["First try", "Final score", "Out of", "Handed in", "Note"]


def test_the_class_list_keeps_its_columns_order_and_separator(graded, hand_in):
    roster = "№;ФИО;Почта\n007;Орлов Борис;b@example.org\n2;Ёлкина Анна;a@example.org"
    results = graded(hand_in("Анна Ёлкина", where="C", send="E1, E9"), roster=roster)
    header, boris, anna = results.rows
    assert header == ["№", "ФИО", "Почта", *ADDED]
    assert boris == ["007", "Орлов Борис", "b@example.org", "", "", "", "", "Not handed in."]
    assert anna[:6] == ["2", "Ёлкина Анна", "a@example.org", "1", "2", "5"]
    assert anna[6].startswith("2027-01-1")
    assert results.out.read_bytes().startswith(codecs.BOM_UTF8)


def test_russian_results_use_the_separator_that_russian_excel_expects(graded, hand_in):
    with using_language("ru"):
        header, anna = graded(hand_in("Анна")).rows
    assert (header[:3], anna[:3]) == (
        ["ФИО", "С первой попытки", "Итоговый балл"],
        ["Анна", "0", "0"],
    )


def test_a_canvas_export_gets_its_points_possible(graded, hand_in, plan):
    roster = 'Student,ID,Section\n    Points Possible,,\n"Lee, Anna",12,7B'
    results = graded(hand_in("Anna Lee", where="E, C"), roster=roster)
    header, points, anna = results.rows
    assert header[3:] == [f"Week 1 [{plan.assignment.id}]"]
    assert (points[3:], anna) == (["5"], ["Lee, Anna", "12", "7B", "1"])


def test_canvas_gets_its_own_heading_back_and_none_of_its_other_columns(graded, hand_in, plan):
    own = f"Week 1 [{plan.assignment.id}] (882)"
    roster = f"Student,ID,Section,Essay (881),{own}\nAnna Lee,1,B,9,4\nAl Ho,2,B,,3"
    assert graded(hand_in("Anna Lee", where="C"), roster=roster).rows == [
        ["Student", "ID", "Section", own],
        ["Anna Lee", "1", "B", "1"],
        ["Al Ho", "2", "B", "3"],
    ]


def test_canvas_gets_only_this_runs_columns_under_headings_that_it_keeps(graded, hand_in, plan):
    out = graded(hand_in("Anna Lee"), roster="Student,ID,Section\nAnna Lee,12,7B").out
    later = replace(plan.assignment, title="The Final Score", tasks=plan.assignment.tasks[:1])
    assert graded(assignment=later, out=out).rows[0][3:] == [f"The final score [{later.id}]"]


def test_moodle_gets_only_who_is_who_and_the_marks(graded, hand_in):
    roster = (
        "First name,Last name,ID number,Institution,Department,Email address,"
        "Quiz: Old (Real),Course total (Real),Last downloaded from this course\n"
        "Anna,Lee,007,School,,a@example.org,4.00,4.00,1798574342\n"
        "Ben,Fox,008,School,,b@example.org,-,-,1798574342"
    )
    assert graded(hand_in("Anna Lee", where="C"), roster=roster).rows == [
        ["First name", "Last name", "ID number", "Email address", "Week 1"],
        ["Anna", "Lee", "007", "a@example.org", "1"],
    ]


def test_a_column_that_only_another_class_did_is_not_in_a_learners_total(graded, hand_in, plan):
    roster = "Name,Class\nAnna Lee,7A\nBen Fox,7A\nCy Li,7B"
    out = graded(hand_in("Anna Lee", where="C"), roster=roster).out
    other, (sent, _) = (
        replace(plan.assignment, written=["essay"]),
        code.read(hand_in("Cy Li", where="C")),
    )
    results = graded(code.write(sent._replace(assignment=other.id)), assignment=other, out=out)
    assert [row[-3:-1] for row in results.rows[1:]] == [["1", "5"], ["0", "5"], ["1", "5"]]


def test_a_resit_is_only_in_the_totals_of_those_who_sat_it(graded, hand_in, plan):
    out, resit = graded(hand_in("Al Ho"), hand_in("Cy Li")).out, replace(plan.assignment, resit=1)
    sent = code.write(code.read(hand_in("Cy Li"))[0]._replace(assignment=resit.id))
    assert [row[-2] for row in graded(sent, assignment=resit, out=out).rows[1:]] == ["5", "10"]


def test_the_teachers_text_is_unchanged_and_a_learners_cannot_become_a_formula(graded, hand_in):
    roster = 'Name,Comment\nAnna Lee,"late, -1 point"'
    _, anna = graded(hand_in("Lee;=1+1"), roster=roster).rows
    assert (anna[1], "“Lee;'=1+1”" in anna[-1]) == ("late, -1 point", True)
    assert graded(hand_in("Lee;=1+1")).rows[1][0] == "Lee;'=1+1"


def test_last_weeks_results_serve_as_this_weeks_class_list(graded, hand_in):
    last_week = graded(hand_in("Anna Lee")).out.read_text("utf-8")
    header, anna = graded(hand_in("Anna Lee", where="C"), roster=last_week).rows
    assert header == ["Name", *ADDED, *(f"{heading} 2" for heading in ADDED)]
    assert (anna[2], anna[7]) == ("0", "1")


def test_a_name_that_looks_like_a_formula_stays_text(graded, hand_in):
    names = [row[0] for row in graded(hand_in("=1+1"), hand_in("@SUM(A1)")).rows]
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
    missing, likely, namesakes, repeats, problems, _ = results.notes.values()
    assert missing == ["Dan Roy (may have sent a damaged code)"]
    assert likely == [
        "“Masha Sokol” (chat, line 1): first try 1, final score 1, out of 5.\n"
        '    If it is Maria Sokol (gradebook row 2), add --same "Masha Sokol=Maria Sokol"'
    ]
    assert 'Tom Gray (gradebook row 4), add --same "Tom Gray#1=4"' in namesakes[0]
    assert repeats[0].startswith("Anna Lee: Handed in 2 times")
    assert problems == ["chat, line 5: the code is cut off. It seems to be from “Dan Roy”."]
    masha = "“Masha Sokol” (chat, line 1): first try 1, final score 1"
    hints = [masha, "namesake", "namesake", "2 times", "Ask for the code again. chat, line 5"]
    assert all(hint in row[-1] for hint, row in zip(hints, results.rows[1:], strict=True))
    assert results.rows[1][1:3] == ["", ""]


def test_a_name_like_nobodys_comes_with_the_option_that_settles_it(graded, hand_in):
    _, [stray], _ = graded(hand_in("Zippy $x"), roster="Name\nAnna Lee").notes.values()
    assert stray.endswith('add --same "Zippy x=NAME ON THE LIST"')
