"""A failed check names the line that caused it, and blames no line that did not."""

# ruff: noqa: E501

import inspect
import linecache
from dataclasses import replace

import pytest

from ttt import labs
from ttt.labs.tasks import TASKS

EARLY, COMPARED, DROPPED = "inside the loop", "never equal to a number", "that value is lost"
LINE = "return grid[a]\n"
SENDS = "cell = int(move[1])\n    return LETTERS[cell - 1]"
WINS = "if game.play(move).owner(move.block)"


@pytest.fixture
def report_on(monkeypatch):
    """Checks a task in a notebook of model solutions, in which one piece is replaced."""

    def check(name, old, new):
        source = inspect.getsource(inspect.getmodule(TASKS[name].solution))
        assert old in source
        source, names = source.replace(old, new, 1), {}
        lines = source.splitlines(keepends=True)
        monkeypatch.setitem(linecache.cache, "cell", (len(source), None, lines, "cell"))
        exec(compile(source, "cell", "exec"), names)
        report = labs.check(names[name])
        assert not report.passed
        return report

    return check


@pytest.mark.parametrize(
    ("name", "old", "new", "blamed", "cause"),
    [
        ("block_owner", LINE, LINE + "        else: return None\n", "return None", EARLY),
        ("block_owner", LINE, LINE + "        return\n", "return", EARLY),
        ("block_owner", LINE, LINE + '        if "." not in grid: return "draw"\n', 'return "draw"', EARLY),
        ("scoreboard_of", LINE, LINE + "        else: return None\n", "None` in `block_owner", EARLY),
        ("scoreboard_of", "    return scoreboard\n", "        return scoreboard\n", "return scoreboard", EARLY),
        ("legal_moves", "    return moves", "            return moves", "return moves", EARLY),
        ("threats", "(cell)\n", "(cell)\n        else: return None\n", "return None", EARLY),
        ("threats", "(cell)\n", "(cell)\n            return cells\n", "return cells", EARLY),
        ("count_games", "    return total", "        return total", "return total", EARLY),
        ("playout", "    return game.result", "        return game.result", "return game.result", EARLY),
        ("average_score", "    return points", "        return points", "return points / n", EARLY),
        ("sends_to", SENDS, 'if move[1] == 1: return "A"', "move[1] == 1", COMPARED),
        ("sends_to", SENDS, 'return "C" if move[1] in [3] else "E"', "move[1] in [3]", COMPARED),
        ("sends_to", SENDS, 'return {3: "C"}[move[1]]', '{3: "C"}[move[1]]', COMPARED),
        ("sends_to", SENDS, 'return {3: "C"}.get(move[1])', ".get(move[1])", COMPARED),
        ("sends_to", SENDS, 'cell = move[1]\n    if cell == 3: return "C"', "cell == 3", COMPARED),
        ("whose_turn", "% 2 == 0", '% 2 == "0"', 'len(moves) % 2 == "0"', COMPARED),
        ("free_cells", '== "."', "== 0", "grid[cell - 1] == 0", COMPARED),
        ("block_winners", WINS, "game.play(move)\n        if game.owner(move.block)", "game.play(move)", DROPPED),
        ("average_score", "result = playout(game.play(move))", "game.play(move); result = playout(game)", "game.play(move)", DROPPED),
        ("with_mark", "return grid[: cell - 1] + player + grid[cell:]", 'grid.replace(".", player, 1)\n    return grid', 'grid.replace(".", player, 1)', DROPPED),
        ("forks", "after = with_mark(grid, cell, player)", "with_mark(grid, cell, player); after = grid", "with_mark(grid, cell, player)", DROPPED),
        ("scoreboard_of", "scoreboard += ", "scoreboard + ", "scoreboard + signs[block_owner(grid)]", DROPPED),
    ],
)  # fmt: skip
def test_a_slip_is_named_with_its_line_and_no_other_guess(report_on, name, old, new, blamed, cause):
    reason = report_on(name, old, new).reason
    assert f"{blamed}`" in reason
    assert cause in reason
    assert "without `return`" not in reason
    assert "to the very end" not in reason


def test_a_loop_that_is_endless_because_it_drops_each_move_is_told_so(report_on, monkeypatch):
    monkeypatch.setitem(TASKS, "playout", replace(TASKS["playout"], seconds=lambda _: 0.1))
    assert DROPPED in report_on("playout", "game = game.play(", "game.play(").reason


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("block_owner", ' and grid[a] != "."', ""),
        ("block_owner", "in LINES", "in LINES[:-1]"),
        ("block_owner", 'if grid[a] == grid[b] == grid[c] and grid[a] != ".":', "if not grid[a] == grid[b] == grid[c]: continue\n        else:"),
        ("block_owner", 'if "." not in grid:\n', 'for sign in grid:\n        if sign != "X": pass\n        else: return "X"\n    if 0:\n'),
        ("playout_player", "        score = ", "        return move\n    for move in []:\n        score = "),
        ("sends_to", SENDS, 'return "C" if move[1] == 3 or move[1] == "3" else "E"'),
        ("sends_to", SENDS, 'return {"3": "C"}[move[1]]'),
        ("sends_to", SENDS, "LETTERS.upper()"),
        ("sends_to", SENDS, "move.upper()\n    return LETTERS[int(move[1]) - 2]"),
        ("block_owner", 'if "." not in grid:\n', 'def is_full():\n        for sign in grid:\n            if sign in "XO": pass\n            else: return False\n        return True\n    if not is_full():\n'),
        ("sends_to", SENDS, 'b = -1\n    for b in "AB": pass\n    return "E" if b == -1 else b'),
        ("sends_to", SENDS, 'if move == "Z0": move.upper(); move[1] == 1\n    return move[0]'),
        ("block_winners", WINS, "game.play(move)\n        if game.play(move).owner(move.points_at)"),
        ("block_winners", WINS, "try: game.play(move)\n        except ValueError: continue\n        if game.owner(move.block)"),
        ("threats", "cells.append(cell)", "cells.append(cell + 1); sorted(cells); print(grid)"),
    ],
)  # fmt: skip
def test_a_line_that_only_looks_like_a_slip_is_not_blamed(report_on, name, old, new):
    assert "Look at `" not in repr(report_on(name, old, new))
