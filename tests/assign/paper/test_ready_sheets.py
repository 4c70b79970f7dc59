"""What is printed for each ready choice can be trusted, in every language."""

from itertools import permutations
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup, Tag

from ttt.assign.desk.groups import book_groups
from ttt.assign.desk.presets import presets
from ttt.assign.paper.sheets import sheets
from ttt.exercises import Exercise
from ttt.exercises.marking import right_answers
from ttt.exercises.tactics.puzzle import puzzle_named
from ttt.geometry import Result
from ttt.locale import languages, say, use_language, using_language
from ttt.ultimate import Game

pytestmark = pytest.mark.slow

# Words cannot be compared by computing. The first of each pair spells out the second's answer.
TELLS = {("problem-stealing-fails", "problem-stealing")}
NOT_ABOUT_A_MOVE = {"classic-same", "classic-crossings"}


class Question(NamedTuple):
    exercise: Exercise
    card: Tag
    solution: Tag
    brief: str

    @property
    def moves(self):
        table = self.exercise.table
        record = puzzle_named(table["puzzle"]).record if "puzzle" in table else table.get("record")
        return (record or "").split()

    @property
    def marks(self):
        cells = self.card.select(".figure [data-cell][data-mark], .figure [data-frame][data-mark]")
        return {one.get("data-cell") or one["data-frame"]: one["data-mark"] for one in cells}

    @property
    def is_lit(self):
        return bool(self.card.select(".figure [data-open]"))


@pytest.fixture(scope="module", params=languages())
def printed(request):
    """A language, and the questions of each of its ready sheets as they are printed."""

    def questions(plan):
        sheet, key = (BeautifulSoup(page, "html.parser") for _, page in sheets(plan, 1))
        briefs = [one.text for one in key.select(".strip b")]
        cards = (page.select("[data-task]") for page in (sheet, key))
        return [Question(*parts) for parts in zip(plan.exercises, *cards, briefs, strict=True)]

    with using_language(request.param):
        return request.param, [questions(plan) for _, plan in presets(book_groups())]


def gives_away(one, other):
    """How a question shows another's answer, if it does."""
    first, second = one.exercise, other.exercise
    if (first.origin or first.id) == (second.origin or second.id):
        return "it is the same question"
    if (first.id, second.id) in TELLS:
        return "its words tell"
    if first.task["layout"] != second.task["layout"] or first.task["layout"] in (None, "picture"):
        return None
    if one.marks == other.marks and one.is_lit and not other.is_lit:
        return "it lights the places that the other asks about"
    asked = other.moves + other.exercise.table.get("move", "").split()
    # A board that is many moves on no longer shows which came next.
    goes_on = one.moves[: len(asked)] == asked and 0 < len(one.moves) - len(other.moves) <= 3
    if asked and goes_on and second.table["kind"] not in NOT_ABOUT_A_MOVE:
        return "its game goes on from the other's"
    return None


def test_no_question_answers_another(printed):
    assert [
        (one.exercise.id, other.exercise.id, how)
        for questions in printed[1]
        for one, other in permutations(questions, 2)
        if (how := gives_away(one, other))
    ] == []


def wins_within(game, move, moves):
    """By the rules alone, and against every defence."""
    after = game.play(move)
    if after.result or moves == 1:
        return after.result == Result(game.turn)
    replies = map(after.play, after.legal_moves())
    return all(
        not one.result and any(wins_within(one, next_, moves - 1) for next_ in one.legal_moves())
        for one in replies
    )


def test_a_key_names_every_right_place_and_a_line_is_marked_by_its_first_move(printed):
    language, ready = printed
    use_language(language)
    searched = 0
    for question in (one for questions in ready for one in questions):
        task, table = question.exercise.task, question.exercise.table
        if task["control"] not in ("cell", "block"):
            continue
        places = question.solution.select_one(".places")
        words = (places.text if places else question.brief).replace(",", " ").split()
        named = {word for word in words if word in task["tokens"]}
        rights = right_answers(task)
        assert named == set(rights[0] if task["shape"] == "set" else (one[0] for one in rights))
        if task["shape"] == "line":
            assert say("sheet.how_line") in question.card.text
            assert say("sheet.first_moves") in question.solution.text
        if table["kind"] in ("line", "puzzle"):
            game = Game.from_record(" ".join(question.moves))
            moves = max(map(len, rights))
            assert named == {one for one in game.legal_moves() if wins_within(game, one, moves)}
            searched += 1
    assert searched > 10
