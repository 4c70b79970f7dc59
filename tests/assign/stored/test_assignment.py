import json
import random
from dataclasses import replace

import pytest

from tests.paths import FORMATS
from ttt import InputError
from ttt.assign.labs import LAB_TASKS, lab_named
from ttt.assign.plan import make_plan
from ttt.assign.stored.assignment import parse_assignment, read_assignment
from ttt.assign.unseen import PuzzleChoice
from ttt.exercises import bank
from ttt.exercises.fresh.reserve import reserve
from ttt.labs.tasks import LABS
from ttt.locale import languages, using_language


def test_a_first_release_assignment_still_marks_a_first_release_code(graded):
    assignment = read_assignment(FORMATS / "assignment-1.json")
    results = graded((FORMATS / "hand-in-1.txt").read_text("utf-8"), assignment=assignment)
    [work] = results.book.file["handIns"]
    assert (work["name"], work["time"], work["marks"]) == ("Анна Ёлкина", 1_800_000_000, "1022-")
    assert "looking at which block the last move was in" in results.page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_assignment_saved_again_by_an_editor_is_the_same(plan, tmp_path, encoding):
    stored = json.loads(plan.assignment.to_json())
    text = json.dumps(stored, indent=2, sort_keys=True, ensure_ascii=False)
    (tmp_path / "assignment.json").write_text(text, encoding, newline="\r\n")
    assert read_assignment(tmp_path) == plan.assignment


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":3', '"version":4', r"version 4\) comes from a newer ttt"),
        ('"right":false', '"right":true', "damaged or edited"),
        ('"id":"', '"id":"0', "damaged or edited"),
        ("Week 1", "Week 2", "damaged or edited"),
        ("{", "[" * 100_000, "damaged or edited"),
    ],
    ids=["newer", "edited", "id", "title", "nested"],
)
def test_an_assignment_that_cannot_be_trusted_says_why(plan, tmp_path, old, new, cause):
    text = plan.assignment.to_json().replace(old, new, 1)
    (tmp_path / "assignment.json").write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        read_assignment(tmp_path)


def test_a_mangled_assignment_is_the_same_one_or_a_clear_error(plan, tmp_path):
    rng, whole = random.Random(5), plan.assignment.to_json().encode()
    scraps = [b"", b" ", b"\0", b"\xff", b'"', b"null", b"[", b"1e999", b"\\ud800", b"9" * 5000]
    outcomes = set()
    for _ in range(150):
        at = rng.randrange(rng.choice([100, len(whole)]))
        mangled = whole[:at] + rng.choice(scraps) + whole[at + rng.choice([0, 1, 9, 10**6]) :]
        (tmp_path / "assignment.json").write_bytes(mangled)
        try:
            outcomes.add(read_assignment(tmp_path) == plan.assignment)
        except InputError as error:
            outcomes.add(str(error).partition(": ")[0])
    assert outcomes == {True, str(tmp_path / "assignment.json")}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_file_of_any_version_keeps_its_id_and_is_written_back_the_same(version):
    text = (FORMATS / f"assignment-{version}.json").read_text("utf-8")
    read = parse_assignment(text, "class file")
    assert (read.id, read.to_json()) == (json.loads(text)["id"], text)
    assert read.ids == ([read.work] if version == 3 else [read.id, read.work])


def test_every_exercise_is_the_same_work_in_every_language(plan):
    works = set()
    for language in languages():
        with using_language(language):
            tasks = [one.task for one in (*bank(), *reserve("quiz")) if one.is_scored]
            works.add(tuple(replace(plan.assignment, tasks=[task]).work for task in tasks))
    assert [len(set(one)) for one in works] == [len(tasks)]


def test_the_work_follows_the_items_and_their_answers_but_not_the_words(plan):
    made = plan.assignment
    first, *rest = made.tasks
    reworded = first | {"prompt": "?", "hints": [], "topic": "other"}
    same = replace(made, title="B", language="ru", chapters=["board"], tasks=[reworded, *rest])
    assert same.id == made.id
    changes = [{"id": "other"}, {"tokens": first["tokens"][::-1]}]
    changes.append({"nodes": [node[::-1] for node in first["nodes"]]})
    others = [
        *(replace(made, tasks=[first | change, *rest]) for change in changes),
        *(replace(made, tasks=tasks) for tasks in ([*rest, first], rest)),
        *(replace(made, resit=number) for number in (0, 1, 2)),
        *(replace(made, tasks=[], chapters=[name]) for name in ("board", "index", "lab-rules")),
        replace(made, written=["essay"]),
        replace(made, chapters=["lab-rules"]),
    ]
    assert len({one.id for one in others}) == len(others)


def test_only_fresh_positions_make_a_quiz(plan, own_file):
    assert make_plan(["example"], seed="7b").assignment.is_quiz
    assert not make_plan(["example"], seed="7b", own=[own_file]).assignment.is_quiz
    assert not make_plan([], puzzles=PuzzleChoice(1)).assignment.is_quiz
    assert not make_plan(["lab-rules"]).assignment.is_quiz
    assert [one for one in bank() if replace(plan.assignment, tasks=[one.task]).is_quiz] == []


def test_a_lab_is_out_of_its_tasks():
    assert {lab: tuple(task.name for task in tasks) for lab, tasks in LABS.items()} == LAB_TASKS
    plan = make_plan(["board", "lab-rules"])
    assert [lab_named(name)[:3] for name in plan.assignment.labs] == [
        ("lab-rules", plan.chapters[1].title, 7)
    ]
