"""Exercises that have house rules."""

import pytest

import ttt
from ttt.exercises import Exercise, bank
from ttt.exercises.fresh.forms import has_fresh_form
from ttt.exercises.marking import mark, right_answers
from ttt.geometry import SYMMETRIES
from ttt.ultimate import Game, trick

A_IS_WON = "A2 B1 A3 C1 A1"
OPEN, BOTH, MOST = "play-in-won-blocks", "drawn-blocks-count", "most-blocks-wins"
RESULTS = {"1": "X", "2": "O", "3": "draw", "4": None}


def made(kind, rules, **fields):
    return Exercise(id="mine", kind=kind, rules=rules, **fields)


def why(exercise, *answer):
    return str(mark(exercise.task, list(answer)).why)


@pytest.mark.parametrize(
    ("kind", "fields", "answers"),
    [
        ("where-sent", {}, [["A"]]),
        ("allowed-blocks", {}, [["A"]]),
        ("allowed-cells", {}, [["A4", "A5", "A6", "A7", "A8", "A9"]]),
        ("who-chooses", {}, [["1"]]),
        ("move", {"goal": "send", "target": "E"}, [["A5"]]),
    ],
)
def test_a_player_is_sent_to_a_won_block_and_the_question_says_why(kind, fields, answers):
    exercise = made(kind, OPEN, record=A_IS_WON, **fields)
    assert right_answers(exercise.task) == answers
    assert exercise.task["note"].startswith("House rule: a won block stays open")
    assert "closed" not in why(exercise, *answers[0])


def test_a_second_line_in_a_won_block_wins_nothing():
    with pytest.raises(ttt.InputError, match="cannot be solved"):
        made("move", OPEN, goal="win-block", record=f"{A_IS_WON} A7 G1 A8 H1")


@pytest.mark.parametrize(
    ("rules", "scoreboard", "result", "words"),
    [
        (BOTH, "XXO X.= .XO", "O", "Block F is drawn, so it counts for O too."),
        (BOTH, "XO. .=. .OX", "draw", "X has the line A, E and I, and O has the line B, E and H."),
        (BOTH, "=== ... ...", "draw", "With the book’s rules, the game would go on."),
        (MOST, "OX= XOO =OX", "O", "X has 3, and O has 4. So O wins."),
        (MOST, "XOX X=O OXO", "draw", "That is the same number"),
        (MOST, "XXO XOX OX=", "O", "A line wins, even if the other player has more blocks."),
        (MOST, "XXO O.X XOX", None, "there is still an open block"),
        (f"{MOST}, {BOTH}", "=XO OOX XXO", "O", "Block A is drawn, so it counts for O too."),
    ],
)
def test_the_result_and_its_reason_follow_the_house_rule(rules, scoreboard, result, words):
    exercise = made("judge-result", rules, scoreboard=scoreboard)
    [[token]] = right_answers(exercise.task)
    assert RESULTS[token] == result
    assert words in why(exercise, token)


def test_a_records_result_is_the_games_under_every_set_of_rules(house_games):
    for games in house_games.values():
        for game in (games[0][-1], games[1][-1], games[2][-2]):
            exercise = made("judge-result", " ".join(game.rules.names), record=game.record)
            assert [RESULTS[token] for [token] in right_answers(exercise.task)] == [game.result]


def test_the_books_answer_is_named_as_the_mix_up():
    exercise = made("judge-result", MOST, scoreboard="OX= XOO =OX")
    assert mark(exercise.task, ["3"]).confusion == "book-rules"


def test_the_last_block_may_win_by_count():
    exercise = made("winning-block", MOST, scoreboard="XOX XOO OX.", player="X")
    assert right_answers(exercise.task) == [["I"]]
    assert "X has 5, and O has 4" in why(exercise, "I")


@pytest.mark.parametrize(
    ("kind", "rules", "fields", "words"),
    [
        ("where-sent", "most-blocks", {"record": "E3"}, "no house rule “most-blocks”"),
        ("judge-result", OPEN, {"scoreboard": "XOX XOO OXX"}, "whether any move is left"),
        ("judge-result", BOTH, {"scoreboard": "XXX ... OO="}, "cannot arise"),
        ("judge-result", "", {"record": f"#moves=E3&rules={MOST}"}, f'add rules = "{MOST}"'),
        ("judge-move", MOST, {"record": "E3", "move": "C5"}, "no field “rules”"),
    ],
)
def test_house_rules_that_cannot_be_followed_are_refused(kind, rules, fields, words):
    with pytest.raises(ttt.InputError, match=words):
        made(kind, rules, **fields)


def test_each_move_that_the_chapter_leads_to_is_the_tricks_on_any_turned_board():
    steps = [one for one in bank("house-rules") if one.topic == "house-trick"]
    assert len(steps) == 5
    for exercise in steps:
        assert not has_fresh_form(exercise)
        assert not any(
            "confusion" in one for one in exercise.task["verdicts"] if "routine" not in one
        )
        for symmetry in SYMMETRIES[::3]:
            game = Game(exercise.table["record"], rules=trick.RULES).turned(symmetry)
            assert right_answers(exercise.turned(symmetry).task) == [[trick.move(game)]]
