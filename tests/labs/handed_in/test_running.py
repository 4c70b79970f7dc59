"""What a notebook earns, and what its feedback gives as the cause."""

import inspect

import pytest

from ttt.grade.inbox.notebook import Notebook
from ttt.grade.labs.marking import mark_notebooks
from ttt.grade.labs.pages import feedback_html
from ttt.home import PACKAGE
from ttt.labs.handed_in import running
from ttt.labs.solutions import rules

pytestmark = pytest.mark.slow

SENDS_TO = inspect.getsource(rules.sends_to).strip()
WHOSE_TURN = "def whose_turn(moves):\n    return MARKS[len(moves) % 2]"


def mark(*cells, texts=()):
    notebook = Notebook("in/Ann.ipynb", "Ann", 0, "lab-rules", cells, texts)
    [marked], _ = mark_notebooks([notebook], on_marked=lambda _: None)
    return marked


def passed(marked):
    return [report.task for report in marked.reports if report.passed]


def causes(marked):
    return {report.task: report.lines[1] for report in marked.reports if report.lines[1:]}


def test_a_statement_that_fails_costs_only_itself(monkeypatch):
    monkeypatch.setattr(running, "STATEMENT_SECONDS", 1)
    marked = mark(
        f"\n\nfrom ttt import missing\n%no_such_magic\n{SENDS_TO}",
        f"a = input(); MARKS = 'xo'.upper()\nwhile True: pass\nNAME = Ann Lee\n{WHOSE_TURN}",
        f"%%time\nraise SystemExit('\\ud800')\n{inspect.getsource(rules.block_owner)}",
        "import asyncio\nawait asyncio.sleep(0)\ndisplay(help)\nexit()",
        "import random\nrandom.seed = random.Random = 1",
        "report = labs.check(legal_moves)\nassert report.passed",
    )
    assert passed(marked) == ["sends_to", "block_owner", "whose_turn"]
    places = [(one.cell, one.line) for one in marked.troubles]
    assert places == [(1, 3), (1, 4), (2, 1), (2, 2), (2, 3), (3, 2)]
    page = feedback_html(marked)
    assert "cannot import name" in page
    assert str(PACKAGE.parent) not in page
    assert "return LETTERS[cell - 1]" in page


def test_past_the_notebooks_limit_its_functions_are_still_defined(monkeypatch):
    monkeypatch.setattr(running, "MOST_STOPPED", 1)
    marked = mark("import os\nos._exit(1)", f"os._exit(2)\nMARKS = 'XO'\n{WHOSE_TURN}")
    assert passed(marked) == ["whose_turn"]
    assert ["not run" in one.trouble for one in marked.troubles] == [False, True]


def test_the_notebooks_own_checks_and_games_are_not_run():
    calls = [f"labs.{name}(crash)" for name in ("check", "hint", "solution", "climb", "play")]
    calls.append("labs.referee(crash, crash, crash, crash)")
    marked = mark(
        "import os\nfrom ttt import labs\ndef crash(*_): os._exit(1)",
        f"MARKS = 'XO' if all(report.passed for report in [{', '.join(calls)}]) else ''",
        WHOSE_TURN,
    )
    assert (passed(marked), list(marked.troubles)) == (["whose_turn"], [])


def test_a_check_that_was_stopped_leaves_nothing_behind_for_the_next():
    endless = "def sends_to(move):\n    global MARKS\n    while True: MARKS = ''"
    assert passed(mark("MARKS = 'XO'", endless, WHOSE_TURN)) == ["whose_turn"]


def test_a_function_that_was_replaced_or_never_ran_is_told_so_first():
    marked = mark(
        SENDS_TO,
        inspect.getsource(rules.game_result),
        f"MARKS = 'XO'\n{WHOSE_TURN}",
        "def sends_to(move):\n    # " + "#" * 60 + "\n    raise NotImplementedError()",
        "def game_result(scoreboard): return 'X'",
        "whose_turn = whose_turn([])",
        "def block_owner(grid)\n    return None",
        inspect.getsource(rules.scoreboard_of),
        "def helper():\n    def legal_moves(grids, last): ...",
        texts=("def allowed_blocks(scoreboard, last):\n    return []",),
    )
    expected = {
        "sends_to": "in code cell 1, but an empty copy in code cell 4",
        "game_result": "in code cell 2 and again in code cell 5",
        "whose_turn": "In code cell 6, the line `whose_turn = whose_turn([])`",
        "block_owner": "code cell 7, line 1. Python cannot read it: SyntaxError: expected ':'",
        "scoreboard_of": "makes `block_owner` went wrong in code cell 7",
        "legal_moves": "inside other code in code cell 9",
        "allowed_blocks": "is in a text cell",
    }
    for task, words in expected.items():
        assert words in causes(marked)[task]
    cells = [[one.cell for one in marked.listings[task]] for task in expected]
    assert cells == [[1], [2, 5], [3, 6], [7], [8], [9], [0]]


def test_a_failed_statement_is_blamed_only_by_the_functions_that_need_it():
    marked = mark(
        "TABLE = {}\ndef fill(move):\n    TABLE[move] = 1 / 0\nfill('E3')",
        "def sends_to(move): return TABLE[move]",
        f"MARKS = input()\n{WHOSE_TURN}",
        "def block_owner(grid):\n    raise NotImplementedError()",
        "grid = input()\ndef block_owner(grid): return grid[9]\nblock_owner('')",
    )
    found = causes(marked)
    assert "fills `TABLE` went wrong in code cell 1, line 4" in found["sends_to"]
    assert (
        "makes `MARKS` went wrong in code cell 3, line 1. It calls input()" in found["whose_turn"]
    )
    assert found["block_owner"].endswith("gave no answer.")


def test_what_passes_in_a_page_passes_here_despite_a_shared_table_or_a_wrong_annotation():
    remembering = """
memo = {{}}
def {task}(given: string):
    if len(given) not in memo:
        memo[len(given)] = given
    return {answer} if type(memo[len(given)]) is type(given) else "?"
"""
    marked = mark(
        remembering.format(task="sends_to", answer="LETTERS[int(given[1]) - 1]"),
        remembering.format(task="whose_turn", answer='"XO"[len(given) % 2]'),
    )
    assert passed(marked) == ["sends_to", "whose_turn"]
