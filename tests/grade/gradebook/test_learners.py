"""Marks stay with the learner through an edit of the class list, or the teacher is asked."""

import shlex

import pytest

FORMER = "No longer on the class list, so not in the gradebook; their marks are kept"


@pytest.mark.parametrize(
    ("before", "after", "rows"),
    [
        ("Ana Lee|Ben Fox", "Anna Lee|Ben Fox", [0, 1]),
        ("Anna Lee|Ben Fox", "Anna Maria Lee|Fox Ben", [0, 1]),
        ("Anna Lee|Ben Fox", "Anna Lee|Ben Fox|Anna Lee", [0, 1]),
        ("Ben Fox|Anna Lee", "Anna Lee|Ben Fox|Anna Lee", [1, 2]),
        ("Sam Ng,1|Sam Ng,2", "Al Ho,1|Sam Ng,2|Sam Ng,3", [1, 2]),
        ("1. Sam Ng|2. Sam Ng|3. Al Ho", "1. Cy Li|2. Sam Ng|3. Sam Ng|4. Al Ho", [1, 2, 3]),
        ("Sam Ng,1|Sam Ng,2", "Sam Ng,2|Sam Ng,1", [1, 0]),
        ("Sam Ng,1|Sam Ng,2|Al Ho,3", "Sam Ng,2|Al Ho,3", [None, 0, 1]),
        ("Sam Ng,7A|Sam Ng,7B", "Sam Ng,7B|Sam Ng,7C|Sam Ng,7A", [2, 0]),
        ("Sam Ng,7A|Sam Ng,7B", "Sam Ng,8B|Sam Ng,7A", [1, 0]),
        # These could be read in two ways.
        ("Sam Ng,1|Sam Ng,2|Al Ho,3", "Sam Ng,1|Al Ho,2", [None, None, 1]),
        ("Sam Ng,2|Sam Ng,1", "Sam Ng,1|Sam Ng,2", [None, None]),
        ("Al Ho|Sam Ng|Sam Ng|Cy Li", "Cy Li|Sam Ng|Sam Ng|Al Ho", [3, None, None, 0]),
        ("Tim Lee|Ben Fox", "Ben Fox|Tom Lee", [None, 0]),
        ("Tim Lee|Ben Fox|Cy Li", "Tom Lee|Cy Li|Ben Fox", [None, 2, 1]),
        ("Al Ho,7A,a@x|Cy Li,7A,c@x", "Al Ho,7B,b@x|Cy Li,7A,c@x", [None, 1]),
        ("Anna Lee|Ben Fox", "Anna Kim|Ben Fox", [None, 1]),
        ("Dan Lee,d@x|Ben Fox,b@x", "Jan Lee,j@x|Ben Fox,b@x", [None, 1]),
    ],
)
def test_each_learner_keeps_their_id_unless_that_is_in_doubt(graded, before, after, rows):
    old = graded(roster="Name,Other\n" + before.replace("|", "\n"))
    new = graded(roster="Name,Other\n" + after.replace("|", "\n"), out=old.out).book.by_id
    assert [new.get(one["id"], {}).get("row") for one in old.book.learners] == rows


def test_the_teacher_is_told_of_a_name_that_was_taken_for_a_correction(graded):
    out = graded(roster="Name\nAna Lee\nBen Fox").out
    notes = graded(roster="Name\nAnna Lee\nBen Fox", out=out).notes
    assert notes["Renamed on the class list"] == ["Ana Lee is now Anna Lee, with the same marks."]


def test_the_teacher_is_told_which_of_two_namesakes_is_new(graded):
    out = graded(roster="Name\nSam Ng").out
    assert ["Sam Ng (gradebook row 3)"] in graded(
        roster="Name\nSam Ng\nSam Ng", out=out
    ).notes.values()


def test_two_spellings_that_have_both_been_signed_are_asked_about(graded, hand_in):
    out = graded(hand_in("Mark Lee", where="C"), hand_in("Mary Lee"), roster="Name\nMark Lee").out
    results = graded(roster="Name\nMary Lee", out=out)
    assert (results.scores, FORMER in results.notes) == ({"Mary Lee": (0, 0)}, True)


def test_a_former_learners_marks_go_where_the_teacher_says(graded, hand_in):
    out = graded(hand_in("Anna Lee", where="C"), roster="Name\nAnna Lee\nBen Fox").out
    [note] = graded(roster="Name\nAnna Kim\nBen Fox", out=out).notes[FORMER]
    assert note.startswith("Anna Lee; Week 1: 1\n")
    assert note.endswith('If it is Anna Kim (gradebook row 2), add --same "@Anna Lee#1=Anna Kim"')
    assert FORMER not in graded(same=["@Anna Lee="], out=out).notes
    same = shlex.split(note.rpartition("--same")[2])
    assert graded(same=same, out=out).scores == {"Anna Kim": (1, 1)}


def test_the_wrong_list_costs_nothing_once_the_right_one_is_back(graded, hand_in):
    right = "Name\nAnna Lee\nThomas Baker"
    out = graded(hand_in("Tom", where="C"), roster=right, same=["Tom=Thomas Baker"]).out
    assert graded(roster="Name\nZed Ray\nYan Po", out=out).scores == {}
    assert graded(roster=right, out=out).scores == {"Thomas Baker": (1, 1)}
