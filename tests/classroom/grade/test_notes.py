"""The notes give what a teacher needs to find work that was not counted."""

import pytest
from ttt.classroom.grade.matching import match

from ttt.classroom.assignment import Assignment
from ttt.classroom.grade.gradebook import gradebook, notes
from ttt.classroom.labs.hand_ins import Notebook
from ttt.classroom.labs.marking import Marked, marks
from ttt.labs.report import Report
from ttt.labs.tasks import LABS


def marked(place, points):
    notebook = Notebook(place, "Ann Lee", 1_800_000_000, "lab-rules", (place,))
    passed = LABS["lab-rules"][:points]
    return Marked(notebook, [Report(task=one.name, passed=True, lines=()) for one in passed], {})


@pytest.mark.parametrize("labs", [["lab-rules"], ["lab-rules", "lab-proof"]])
def test_of_two_notebooks_with_one_name_the_note_gives_the_other_and_its_score(labs):
    handed_in = [marked("ann.ipynb", 3), marked("copy.ipynb", 1)]
    results = match(marks(Assignment("Labs", "en", labs, []), handed_in, []))
    assert [work.score.final for work in results.works] == [1]
    [repeats] = notes(results)
    assert "Not counted: ann.ipynb (3 out of" in repeats.lines[0]
    assert b"Not counted: ann.ipynb (3 out of" in gradebook(results)


def test_a_name_like_nobodys_comes_with_the_option_that_settles_it(graded, hand_in):
    results = graded(hand_in("Zippy $x"), roster="Name\nAnna Lee")
    assert notes(results)[1].lines[0].endswith('add --same "Zippy x=NAME ON THE LIST"')
