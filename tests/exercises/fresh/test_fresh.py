"""Fresh forms of the book's exercises, checked apart from the search that finds them."""

import re
from collections import Counter, defaultdict
from functools import cache

from ttt.exercises import bank, mark
from ttt.exercises.fields import Fields
from ttt.exercises.fresh.forms import fresh, has_fresh_form
from ttt.exercises.fresh.reserve import reserve
from ttt.exercises.marking import right_answers
from ttt.exercises.reading import book_tables
from ttt.geometry import SYMMETRIES, winning_places
from ttt.locale import say, using_language
from ttt.ultimate import Game


def by_id(name):
    return next(one for one in bank() if one.id == name)


@cache
def forms():
    return {one.id: fresh(one, "7b", set()) for one in bank() if has_fresh_form(one)}


def picture(exercise):
    """The least of the eight views of its marks."""
    marks = exercise.task["scene"].get("marks", {}).items()
    turns = (Fields({}, symmetry).turned for symmetry in SYMMETRIES)
    return min(tuple(sorted((turn(place), sign) for place, sign in marks)) for turn in turns)


def reasons(exercise):
    """Whether each answer is right, and why, with places and numbers left out."""
    markings = (mark(exercise, token) for token in exercise.task["tokens"])
    blank = rf"\b[A-I]?[1-9]\b|\b[A-I]\b|{say('language.cell_places')}"
    return {(one.right, one.confusion, re.sub(blank, "", str(one.why))[:40]) for one in markings}


def test_every_exercise_that_claims_a_fresh_form_has_one():
    assert [name for name, form in forms().items() if not form] == []
    assert len(forms()) >= 75


def test_no_fresh_position_is_in_the_book_or_a_turn_of_one():
    fresh_ones = [*forms().values(), *reserve("practice"), *reserve("quiz")]
    assert not set(map(picture, fresh_ones)) & set(map(picture, bank()))


def test_a_fresh_form_has_the_same_topic_and_the_same_reasons():
    for name, form in forms().items():
        source = by_id(name)
        assert (form.origin, form.topic, reasons(form)) == (name, source.topic, reasons(source))


def test_the_words_are_true_of_the_new_position():
    def made(name):
        form = forms()[name]
        return form.task, Game(form.table["record"])

    task, game = made("rule-2-last-move")
    assert task["hints"][1].startswith(f"Find {game.moves[-1]},")
    task, game = made("rule-3-two-ways")
    assert len(right_answers(task)) == 2
    task, game = made("rule-4-one-cell-left")
    assert game.grid(game.forced_block).count(".") == 1
    task, game = made("rule-5-which-block")
    assert sum(bool(winning_places(game.grid(b), "X")) for b in game.allowed_blocks) == 2
    assert [game.owner(block) for block in re.findall(r"\b[A-I]\b", task["hints"][1])] == ["X", "X"]
    task, game = made("rule-2-out-of-reach")
    reachable = {move.points_at for move in game.legal_moves()}
    named = [option["text"][-1] in reachable for option in task["options"]]
    assert (named, right_answers(task)) == ([True, False, True], [["2"]])


def test_a_seed_gives_one_position_in_every_language_and_another_seed_another():
    records = [fresh(by_id("rule-4-choose"), seed, set()).table["record"] for seed in "112"]
    with using_language("ru"):
        translated = fresh(by_id("rule-4-choose"), "1", set())
    assert records[0] == records[1] == translated.table["record"] != records[2]
    assert translated.task["hints"][0].startswith("Открыт")


def test_each_reserve_has_twenty_for_each_of_rules_2_to_5_and_they_share_nothing():
    for use in ("practice", "quiz"):
        topics = Counter(one.topic for one in reserve(use))
        assert topics == {"rule-2": 20, "rule-3": 20, "rule-4": 20, "rule-5": 20}
    both = reserve("practice") + reserve("quiz")
    assert len(set(map(picture, both))) == len({one.id for one in both}) == 160


def test_the_reserve_keeps_its_ids():
    assert [reserve(use)[0].id for use in ("practice", "quiz")] == [
        "rule-2-from-centre-f28743",
        "rule-2-from-corner-e8b664",
    ]


def test_the_bank_says_which_exercises_are_exceptions_to_their_kind():
    assert [has_fresh_form(by_id(name)) for name in ("rule-3-row", "rule-3-over-the-edge")] == [
        True,
        False,
    ]
    choices = {one.id for one in bank() if one.table["kind"] == "choice" and has_fresh_form(one)}
    assert choices == {name for name, table in book_tables().items() if table.get("fresh")}


def test_the_sources_of_the_reserve_have_fresh_forms_and_are_numbered_from_1_in_each_rule():
    numbers = defaultdict(list)
    for name, table in book_tables().items():
        if "reserve" in table:
            assert has_fresh_form(by_id(name)), name
            numbers[table["topic"]].append(table["reserve"])
    assert sorted(numbers) == ["rule-2", "rule-3", "rule-4", "rule-5"]
    for found in numbers.values():
        assert sorted(found) == list(range(1, len(found) + 1))
