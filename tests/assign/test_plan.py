from collections import Counter
from types import SimpleNamespace

import pytest

from ttt import InputError
from ttt.assign.plan import make_plan, spread
from ttt.assign.stored import code
from ttt.assign.stored.code import Attempt, HandIn
from ttt.exercises import bank
from ttt.exercises.marking import right_answers, wrong_answers


def ids(exercises):
    return [one.id for one in exercises]


def offered(*chapters):
    """Chapters of exercises such as "a1", whose letter is their topic."""
    return [[SimpleNamespace(id=id, topic=id[0]) for id in one.split()] for one in chapters]


def test_an_assignment_has_its_chapters_exercises_once_and_the_instructors_last(own_file):
    plan = make_plan(["example", "Board", "example.md"], own=[own_file, own_file])
    own = ["where", "send", "cells", "fork", "first"]
    assert ids(plan.exercises) == ids(bank("example")) + ids(bank("board")) + own


@pytest.mark.parametrize(
    ("count", "picked"),
    [(2, "b1 c1"), (3, "a1 b1 c1"), (5, "a1 b1 b3 c1 c2"), (8, "a1 a2 b1 b2 b3 b4 c1 c2")],
)
def test_a_count_reaches_every_chapter_and_idea_before_repeating_one(count, picked):
    assert ids(spread(offered("a1 a2 b1 b2 b3 b4", "c1 c2"), count)) == picked.split()


def test_ten_from_the_rules_are_two_for_each_rule():
    topics = Counter(one.topic for one in make_plan(["rules"], count=10).exercises)
    assert topics == {f"rule-{number}": 2 for number in range(1, 6)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 6}, "number only 5"),
        ({"count": 4}, "always included, number 5"),
        ({"title": "x" * 201}, "longer than 200"),
    ],
)
def test_an_impossible_request_says_why(own_file, options, cause):
    with pytest.raises(InputError, match=cause):
        make_plan([], own=[own_file], **options)


def test_an_instructors_exercise_cannot_take_the_id_of_another(tmp_path):
    taken = bank("example")[0].id
    path = tmp_path / "mine.toml"
    path.write_text(f'[[exercise]]\nid = "{taken}"\nkind = "where-sent"\nrecord = "E3"')
    with pytest.raises(InputError, match=f"mine.toml: .* the id “{taken}”"):
        make_plan(["example"], own=[path])


def test_an_assignment_whose_code_could_pass_2000_characters_is_refused(tmp_path):
    path = tmp_path / "mine.toml"
    one = '[[exercise]]\nid = "e{}"\nkind = "allowed-cells"\nrecord = "E3"\n'
    path.write_text("".join(map(one.format, range(40))))
    with pytest.raises(InputError, match="could pass 2000 characters"):
        make_plan([], own=[path])


@pytest.mark.parametrize(
    "chapter",
    ["rules", *(pytest.param(name, marks=pytest.mark.slow) for name in ("tips", "practice"))],
)
def test_twenty_of_the_books_exercises_each_missed_once_take_under_400_characters(chapter):
    def attempt(task):
        answers = wrong_answers(task)[-1], right_answers(task)[-1]
        return Attempt(*(tuple(map(task["tokens"].index, one)) for one in answers))

    attempts = tuple(map(attempt, make_plan([chapter]).assignment.tasks[-20:]))
    assert len(code.write(HandIn("ffffffff", 2**31, "Александра Кузнецова", attempts))) < 400
