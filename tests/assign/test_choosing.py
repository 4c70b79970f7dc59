from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from ttt.assign.plan import make_plan
from ttt.assign.stored.assignment import read_assignment
from ttt.cli import main
from ttt.errors import InputError

CROSSWORD = """Title: Pets

CAT
A.O
RAP

Across
1. It <b>purrs</b>
3. Knock

Down
1. It has wheels
2. Summit
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ids(*names, **choice):
    return [exercise.id for exercise in make_plan(names, **choice).exercises]


def test_only_takes_ids_and_topics_and_keeps_the_books_order():
    chosen = ids("rules", only=["rule-4-deny-it,Rule-1", "rule-1-corner"])
    assert chosen == ["rule-1-anywhere", "rule-1-corner", "rule-4-deny-it"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("forks", "Add the chapter classic"), ("rule2", "The topics are rule-1"), (",", "no exer")],
)
def test_a_name_that_is_not_on_offer_is_refused_with_what_is(name, cause):
    with pytest.raises(InputError, match=cause):
        ids("rules", only=[name])


def test_a_file_is_added_whole_unless_only_names_some_of_it(own_file):
    assert len(ids("rules", only=["rule-1"], own=[own_file])) == 7
    assert ids("rules", only=["rule-1-corner", "fork"], own=[own_file]) == ["rule-1-corner", "fork"]


def test_a_quiz_repeats_nothing_from_the_homework():
    assert main(["assign", "rules", "--only", "rule-1", "rule-2", "--count=5", "--out", "hw"]) == 0
    assert main(["assign", "rules", "--except", "hw", "--count", "10", "--out", "quiz"]) == 0
    homework, quiz = ({t["id"] for t in read_assignment(Path(f)).tasks} for f in ("hw", "quiz"))
    assert (len(homework), len(quiz), homework & quiz) == (5, 10, set())


def test_an_assignment_with_nothing_left_is_refused(plan, own_file):
    with pytest.raises(InputError, match=r"every one of these exercises \(5\)"):
        ids(own=[own_file], earlier=[plan.assignment])


def test_a_new_exercise_with_a_teachers_old_id_is_not_left_out(plan):
    Path("new.toml").write_text('[[exercise]]\nid = "where"\nkind = "where-sent"\nrecord = "A1"')
    assert ids(own=[Path("new.toml")], earlier=[plan.assignment]) == ["where"]


def test_the_listing_shows_topics_and_exercises_and_writes_nothing(capsys):
    assert main(["assign", "rules", "--list", "--only", "rule-1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[2:]] == [
        "rules:",
        "rule-1:",
        "rule-1-anywhere",
        "rule-1-corner",
    ]
    assert list(Path().iterdir()) == []


def test_a_crossword_becomes_a_lesson_an_empty_grid_and_a_key():
    Path("pets.txt").write_text(CROSSWORD)
    assert main(["assign", "--crossword", "pets.txt", "--out", "7b"]) == 0
    lesson, sheet, key = (
        BeautifulSoup(Path(f"7b/{name}.html").read_text("utf-8"), "html.parser")
        for name in ("lesson", "worksheet", "key")
    )
    assert "It <b>purrs</b>" in lesson.select_one("[data-widget=crossword]").text
    assert (sheet.h1.text, sheet.svg.text, key.svg.text) == ("Pets", "123", "1CA2TAO3RAP")
    assert "CAT" not in str(sheet.main)
    assert key.select(".clues p")[1].text == "1. It <b>purrs</b> — CAT"

    Path("pets.txt").write_text(CROSSWORD.replace("Knock", "Tap"))
    assert main(["assign", "--crossword", "pets.txt", "--out", "7b"]) == 0
    Path("pets.txt").write_text(CROSSWORD.replace("RAP", "RIP"))
    assert main(["assign", "--crossword", "pets.txt", "--out", "7b"]) == 2


def test_a_crossword_that_lacks_a_clue_is_refused(capsys):
    Path("pets.txt").write_text(CROSSWORD.replace("3. Knock\n", ""))
    assert main(["assign", "--crossword", "pets.txt", "--out", "7b"]) == 2
    assert "3 across (RAP) has no clue" in capsys.readouterr().err
    assert not Path("7b").exists()


def test_a_resit_is_other_work_with_the_same_exercises(capsys):
    for folder, extra in {"a": [], "b": ["--resit"], "c": ["--resit", "2"]}.items():
        assert main(["assign", "board", "--out", folder, *extra]) == 0
    made = [read_assignment(Path(folder)) for folder in "abc"]
    assert [(one.resit, one.tasks) for one in made] == [(n, made[0].tasks) for n in range(3)]
    assert len({one.id for one in made}) == 3 and made[1].ids == [made[1].id]
    assert main(["assign", "board", "--out", "a", "--resit"]) != 0
    assert "already holds a different assignment" in capsys.readouterr().err
