"""The positions and the charts of the tips chapter bear out the words beside them."""

from collections import Counter

import pytest

from ttt import InputError
from ttt.course.chapters import chapter
from ttt.course.running import run
from ttt.exercises import bank
from ttt.exercises.marking import right_answers
from ttt.ultimate import Game, Match, players, solve, tips
from ttt.widgets import BlockLines, Play, TipChart


def shown(kind, name="tips"):
    values = (output.value for step in run(chapter(name)) for output in step.outputs)
    return [value for value in values if isinstance(value, kind)]


@pytest.mark.parametrize(("number", "move"), [(1, "H8"), (2, "C9"), (3, "C3"), (4, "E1")])
def test_the_one_move_that_keeps_a_tip_is_the_one_that_wins_its_position(number, move):
    board = shown(Play)[number - 1]
    solution = solve(board.game)
    assert (solution.value, solution.best_moves) == (1, (move,))
    assert list(tips.keeping(tips.TIPS[number], board.game)) == [move]
    assert board.computer != board.game.turn


def test_the_captions_count_the_moves_and_name_the_baits():
    one, _, three, four, last = (board.game for board in shown(Play))
    assert [solve(one, within=n).value for n in (2, 3)] == [0, 1]
    assert (one.play("H4").owner("H"), solve(one.play("H4")).value) == ("X", 1)
    assert tips.leave_least(one, "H8") == 0
    assert [solve(three, within=n).value for n in (1, 2)] == [0, 1]
    assert (four.forced_block, list(players.greedy(four))) == (None, ["A7", "E1"])
    assert (last.turn, solve(last).best_moves) == ("O", ("E7",))


def test_the_matches_say_what_the_chapter_says_of_them():
    one, two, three, four = (chart.matches for chart in shown(TipChart))
    assert min(m.interval[0] for chart in (one, two, four) for m in chart.values()) > 0.5
    assert one["block_first"].score >= one["tip_first"].score
    assert abs(one["alone"].score - two["alone"].score) < 0.05
    for name in one:
        assert three[name].score < four[name].score < min(one[name].score, two[name].score)
    assert three["tip_first"].interval[0] < 0.5 < three["block_first"].interval[0]


def test_the_python_chapters_first_player_loses_to_chance_and_its_second_wins():
    shy, careful = shown(Match, "python")
    assert shy.interval[1] < 0.5 < careful.interval[0]


def test_a_chart_calls_a_tip_helpful_only_if_its_interval_says_so():
    page = shown(TipChart)[2].html()
    assert [page.count(words) for words in ("It helps", "No clear gain", "800 games")] == [2, 1, 1]


@pytest.mark.parametrize("arguments", [(0,), ("1",), (1, 0), (1, [])])
def test_a_chart_refuses_a_bad_argument(arguments):
    with pytest.raises(InputError):
        TipChart(*arguments)


def test_four_lines_pass_through_e_three_through_a_corner_and_two_through_a_side():
    pictures = BlockLines().html().split("<svg")[1:]
    assert [picture.count('data-stroke="guide"') for picture in pictures] == [4, 3, 2]
    assert "E: 4 lines" in pictures[0]


def test_each_tip_has_four_exercises_and_tips_2_and_3_have_exceptions():
    topics = Counter(exercise.topic for exercise in bank("tips"))
    assert min(topics[f"tip-{number}"] for number in tips.TIPS) >= 4
    exceptions = [e for e in bank("tips") if e.topic == "tip-exceptions"]
    assert [(e._fields["tip"], len(right_answers(e.task))) for e in exceptions] == [
        *[(2, 1)] * 2,
        *[(3, 1)] * 2,
    ]


def test_no_move_that_an_exercise_praises_loses_by_force_in_two():
    for exercise in bank("tips"):
        if exercise._fields["kind"] == "keep-tip":
            game = Game.from_record(exercise._fields["record"])
            for [move] in right_answers(exercise.task):
                assert solve(game.play(move), within=2).value == 0, exercise.id
