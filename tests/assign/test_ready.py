import pytest

from ttt.assign.stored.assignment import read_assignment
from ttt.course.chapters import edition_path, editions


@pytest.mark.parametrize("language", editions())
def test_each_edition_has_two_ready_lessons_of_ten_exercises_in_its_language(site, language):
    folder = site / edition_path(language) / "lessons"
    first, proof = (read_assignment(folder / name) for name in ("first", "proof"))
    assert [(one.language, len(one.tasks)) for one in (first, proof)] == [(language, 10)] * 2
    assert {task["topic"] for task in first.tasks} >= {f"rule-{n}" for n in range(1, 6)}
    assert {task["topic"] for task in proof.tasks} >= {"symmetry", "cases-x", "cases-o"}
