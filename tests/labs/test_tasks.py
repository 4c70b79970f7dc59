"""Every task passes its solution and other right ones, and names the mistake in wrong ones."""

import inspect
import itertools
import linecache

import pytest

from ttt import classic, labs
from ttt.labs.solutions import player, proof, rules
from ttt.labs.tasks import LABS, TASKS
from ttt.ultimate import Game, players

# A wrong solution is the model one with a piece replaced, and then words that its report must have.
WRONG = {
    "sends_to": [
        ("LETTERS[cell - 1]", "move[0]", "It is the digit that decides"),
        ("cell - 1", "cell % 9", "numbered from 1"),
        ("[cell - 1]", "[cell - 1].lower()", '`"c"` and `"C"` are different'),
        ("LETTERS[cell - 1]", '"АВСDEFGHI"[cell - 1]', "Cyrillic"),
        ("LETTERS[cell - 1]", "cell", "must be one capital letter"),
    ],
    "block_owner": [
        (' and grid[a] != "."', "", "Three dots are equal too"),
        ("in LINES", "in LINES[:-1]", 'block_owner("..X.X.X..")` gave `None`'),
        ("in LINES", 'in LINES * ("." in grid)', "Look for lines first"),
        ('return "draw"', "return None", "a full block with no line counts for nobody"),
        ('return "draw"', 'return max("XO", key=grid.count)', "has no line"),
        ("return None", 'return "draw"', "stays open while it has an empty cell"),
        ("return grid[a]", "print(grid[a])", "Rule 3: X has a line in cells 1, 2 and 3"),
        ("return ", "", "Is a `return` missing?"),
    ],
    "allowed_blocks": [
        ('[index] == ".":', "[index]:", "Block A is won"),
        ('== "."', 'in ".="', "it is closed just like a won one"),
        ("int(last[1]) - 1", "LETTERS.index(last[0])", "It is the digit that decides"),
        ("if last is not None", "if True", 'allowed_blocks(".........", None)` gave no answer'),
        ("if last is not None", "if last and sends_to(last) != last[0]", '".........", "A1"'),
        ("[LETTERS[index]]", "[LETTERS[index]] * 2", "twice"),
    ],
    "game_result": [
        ('in "XO"', '!= "."', "Three drawn blocks in a line decide nothing"),
        ('return "draw"', 'return max("XO", key=scoreboard.count)', "having more blocks"),
        ('"." not in scoreboard', '"." not in scoreboard or "===" in scoreboard', "Three drawn"),
        ("in LINES", 'in LINES * ("." in scoreboard)', "Look for lines first"),
        (
            '"." not in scoreboard',
            'not any(game_result(scoreboard.replace(".", m)) == m for m in "XO")'
            ' if "." in scoreboard else True',
            "the game goes on while any block is open",
        ),
    ],
    "whose_turn": [
        ("== 0", "== 1", "Rule 1: X moves first"),
        (" % 2", "", 'whose_turn(["E3", "C5"])` gave `"O"`'),
        ('"O"', '"0"', 'must be `"X"` or `"O"`'),
    ],
    "scoreboard_of": [
        ('"draw": "="', '"draw": "."', "is full with no line, so its sign is `=`"),
        ('"draw": "="', '"draw": "draw"', "a string of nine signs"),
        ("in grids", "in grids[::-1]", "its sign is"),
        ("return scoreboard", "return list(scoreboard)", '`"".join(items)` makes one string'),
    ],
    "legal_moves": [
        ("game_result(scoreboard) is not None", "False", "Rule 5: the game is over"),
        ('grid[index] == "."', "True", "is already taken"),
        ("allowed_blocks(scoreboard, last)", "allowed_blocks(scoreboard, None)", "Rule 2"),
        ("range(9)", "range(8)", "A9 is missing"),
        ("index + 1", "index", '`"A0"` in it'),
        ("index + 1", "index", "numbered from 1"),
    ],
    "free_cells": [
        ("[cell for", "[cell - 1 for", "numbered from 1"),
        ("range(1, 10)", "range(1, 9)", "Cell 9 is free"),
        ('== "."', '!= "X"', "is already taken"),
    ],
    "with_mark": [
        ("grid[cell:]", "grid[cell - 1 :]", "this has 10"),
        (
            "cell - 1] + player + grid[cell:]",
            "cell] + player + grid[cell + 1 :]",
            "numbered from 1",
        ),
        ("+ player", '+ "X"', "Cell 1 gets O"),
    ],
    "threats": [
        ("cell, player)) == player", 'cell, "X")) == "X"', "wins for the other player"),
        (") == player", ") is not None", "It should give `[]`"),
        ("cells.append(cell)", "return [cell]", "makes a line"),
        ("free_cells(grid)", "range(1, 10)", "is already taken"),
    ],
    "forks": [
        (">= 2", ">= 1", "threatens only cell"),
        ("threats(after,", "threats(grid,", "makes a fork"),
        ("cells.append(cell)", "return [cell]", "makes a fork"),
    ],
    "minimax": [
        ("min(values)", "max(values)", "X takes the largest, and O the smallest"),
        ('"O": -1', '"O": 1', "how good the grid is for X"),
        ("max(values)", "sum(values)", "With best play"),
        ("with_mark(grid, cell, player)", "grid", "keeps calling itself"),
    ],
    "count_games": [
        ("winner(grid) is not None", '"." not in grid', "Nobody moves after a line"),
        ("total = 0", "total = 1", "a move in each free cell: 1."),
        ("turn(grid)", '"X"', "Add up the numbers of games"),
    ],
    "my_strategy": [
        ("return best", "return 5", "is already taken"),
        ("== value", "== 1", "holds no move"),
        ("== value", ">= value", "after that cannot be stopped"),
        ("return best", "return best[0] - 1", "a cell number from 1 to 9"),
    ],
    "block_winners": [
        ("== game.turn", "is not None", "with no line, so the block counts for nobody"),
        ("game.turn", '"X"', "gives O a line"),
        ("game.play(move).owner", "game.owner", "E1 is missing"),
    ],
    "safe_moves": [
        ("block_winners(game.play(move))", "block_winners(game)", "Tip 2"),
        ("not block_winners", "block_winners", "A1 is missing"),
        ("(move))]", "(move)) or not game.play(move).forced_block]", "a free choice, and then"),
    ],
    "forcing_moves": [
        ("game.play(move).forced_block is not None", "not game.owner(move.points_at)", "very move"),
        ("game.play(move).forced_block", "game.forced_block", "A1 is missing"),
        ("is not None", "is None", "which is open"),
    ],
    "tips_player": [
        ("if both:", "if True:", "holds no move"),
        (
            "safe_moves(game), block_winners(game)",
            "block_winners(game), safe_moves(game)",
            "Step 1",
        ),
        ("block_winners(game), ", "", "Step 2"),
        (", forcing_moves(game)", "", "Step 3"),
    ],
    "playout": [
        ("while", "if", "Did you play to the very end?"),
        ("random.choice(game.legal_moves())", "game.legal_moves()[0]", "`random.choice`"),
        ("return game.result", "return game.turn", "can only end in"),
    ],
    "average_score": [
        ("points / n", "points", "Divide them by `n`"),
        ("+= 0.5", "+= 0", "half a point"),
        ("result == game.turn", 'result == "X"', "the opponent’s points"),
        ("playout(game.play(move))", "playout(game)", "It should give about"),
    ],
    "playout_player": [
        ("None, -1", "None, 0", "a variable that never got the answer"),
        ("average_score(game, move, 20)", "-average_score(game, move, 20) / 2", "In playouts"),
        ("average_score(game, move, 20)", "game.play(move).result == game.turn", "In playouts"),
        ("return best_move", "return best_score", "a move such as"),
    ],
    "my_player": [
        ("return move\n", "return game.legal_moves()\n", "wins the game at once"),
        ("return max(", 'return "E5" or max(', "E5 is not allowed"),
        ("return max(", "return [] and max(", "holds no move"),
    ],
}


def changed(name, old, new):
    solution = TASKS[name].solution
    source, names = inspect.getsource(solution), dict(vars(inspect.getmodule(solution)))
    assert old in source
    source = source.replace(old, new)
    linecache.cache["cell"] = (len(source), None, source.splitlines(keepends=True), "cell")
    exec(compile(source, "cell", "exec"), names)
    return names[name]


def test_a_lab_has_five_to_eight_tasks_and_each_has_three_wrong_solutions_here():
    assert [len(tasks) for tasks in LABS.values()] == [7, 7, 8]
    assert {name for name, wrong in WRONG.items() if len(wrong) >= 3} == set(TASKS)


@pytest.mark.parametrize("name", TASKS)
def test_a_task_passes_its_solution_and_names_each_mistake(name):
    report = labs.check(TASKS[name].solution)
    assert report.passed, report
    for old, new, words in WRONG[name]:
        report = labs.check(changed(name, old, new))
        assert not report.passed, new
        assert words in repr(report), new
        assert "Look at `" not in repr(report), new  # None has a slip that diagnosis.py names.
        assert "<svg" in report._repr_html_()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("allowed_blocks", "[LETTERS[index]]", "LETTERS[index]"),
        ("legal_moves", "return moves", "return reversed(moves)"),
        ("legal_moves", "return moves", "grids.clear(); return set(moves)"),
        ("free_cells", "    return [", "    yield from ["),
        ("count_games", "return total", "return float(total)"),
        ("playout", "random.choice", "random.SystemRandom().choice"),
        ("playout_player", "20", "10"),
    ],
)
@pytest.mark.slow
def test_a_right_solution_passes_however_it_is_written(name, old, new):
    assert labs.check(changed(name, old, new)).passed


def test_a_strong_player_passes_without_the_labs_method():
    def playout_player(game):
        return players.tree_search(game, simulations=200)

    assert labs.check(playout_player).passed


@pytest.mark.parametrize("my_player", [player.tips_player, player.playout_player])
def test_a_champion_that_does_not_look_for_a_win_is_shown_one_that_it_misses(my_player):
    assert "wins the game at once" in repr(labs.check(my_player))


@pytest.mark.slow
def test_the_strategy_check_agrees_with_prove():
    def my_strategy(game):
        return (classic.strategy_x if game.turn == "X" else second)(game)

    for second, losses in ((classic.strategy_o, 0), (classic.priority_rules, 6432)):
        assert classic.prove(second, "O").losses == losses
        assert labs.check(my_strategy).passed == (losses == 0)


def test_the_model_solutions_know_the_subject():
    assert (proof.minimax("." * 9), proof.count_games("." * 9)) == (0, 255_168)
    assert classic.prove(proof.my_strategy, "O").losses == 0
    assert proof.threats("XOO.X.X..", "X") == [4, 9]
    assert proof.forks(".OO.X.X..", "X") == [1, 4, 9]
    assert "".join(rules.allowed_blocks("X...=....", "B5")) == "BCDFGHI"
    assert player.block_winners(Game.from_record("E3 C5 E2 B5")) == ["E1"]


def test_every_block_that_a_game_can_leave_is_tried():
    found, latest = set(), {"." * 9}
    while latest:
        found |= latest
        unfinished = [grid for grid in latest if not labs.winner(grid)]
        latest = {
            proof.with_mark(grid, cell, mark)
            for grid, mark in itertools.product(unfinished, "XO")
            for cell in proof.free_cells(grid)
        }
    assert set(TASKS["block_owner"].cases()) == found


def test_the_failure_shown_is_the_simplest():
    report = labs.check(changed("game_result", 'in "XO"', '!= "."'))
    assert report.lines[1:3] == ('`game_result("===......")` gave `"="`.', "It should give `None`.")
    assert report.picture.scene["marks"] == {"A": "=", "B": "=", "C": "="}
