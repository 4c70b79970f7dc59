"""The set as a whole, and its themes. frontend/tests/puzzles.test.js proves each puzzle again."""

from collections import Counter

from tools import mine_puzzles
from ttt.exercises import puzzles
from ttt.exercises.tactics.answers import write_answers
from ttt.exercises.tactics.themes import THEMES
from ttt.geometry import BLOCKS, SYMMETRIES, turned
from ttt.ultimate import Game


def test_there_are_a_thousand_with_a_hundred_of_each_length_and_forty_of_each_theme():
    lengths = Counter(puzzle.within for puzzle in puzzles())
    themes = Counter(theme for puzzle in puzzles() for theme in puzzle.themes)
    assert len(puzzles()) >= 1000
    assert (sorted(lengths), min(lengths.values()) >= 100) == ([1, 2, 3, 4, 5], True)
    assert (themes.keys(), min(themes.values()) >= 40) == (THEMES.keys(), True)
    assert all(puzzle.themes for puzzle in puzzles())


def test_they_come_easiest_first_and_the_first_hundred_have_at_most_26_marks():
    difficulties = [puzzle.difficulty for puzzle in puzzles()]
    assert difficulties == sorted(difficulties)
    assert max(len(puzzle.game.moves) for puzzle in puzzles()[:100]) <= 26


def test_no_two_are_the_same_up_to_symmetry():
    def views(game):
        for symmetry in SYMMETRIES:
            blocks = turned("".join(BLOCKS), symmetry)
            yield "".join(turned(game.grid(block), symmetry) for block in blocks)

    assert len({min(views(puzzle.game)) for puzzle in puzzles()}) == len(puzzles())
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles())


def test_each_solution_wins_in_its_number_of_moves():
    for puzzle in puzzles():
        end = Game.from_record([*puzzle.game.moves, *puzzle.solution])
        assert (end.result, len(puzzle.solution)) == (puzzle.game.turn, 2 * puzzle.within - 1)
        assert write_answers(puzzle.answers) == puzzle.answers_text


def test_the_miner_finds_puzzles_of_the_set_again():
    found = list(mine_puzzles.mine({1: 3}, mine_puzzles.obliging, mine_puzzles.SPARSE))
    assert len(found) == 3
    assert set(found) & set(puzzles())
