"""What a lab's page is told about a learner's code. Here it runs in CPython."""

import inspect
import json
import random
import subprocess
import sys

import pytest

from tests.paths import ROOT
from ttt.labs import host
from ttt.labs.in_page import running
from ttt.labs.in_page.session import Session
from ttt.labs.solutions import proof, rules

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no alarm signal")

GIVEN = f"from ttt import labs\nLETTERS = {rules.LETTERS!r}\nLINES = {rules.LINES!r}"
SENDS_TO, BLOCK_OWNER, SCOREBOARD_OF = map(
    inspect.getsource, (rules.sends_to, rules.block_owner, rules.scoreboard_of)
)


class Page:
    """Asks as the worker does. The learner's boxes follow the lab's own cell."""

    def __init__(self):
        self.news = []
        self._session = Session("en", lambda news: self.news.append(json.loads(news)))

    def ask(self, *request):
        answer = json.loads(self._session.answer(json.dumps(request)))
        self._session.tidy()
        return answer

    def check(self, task, *boxes, at=None):
        return self.ask("check", self._cells(boxes), at or len(boxes), task)

    def run(self, *boxes):
        return self.ask("run", self._cells(boxes), len(boxes))

    def _cells(self, boxes):
        return [[GIVEN, ""], *([box, f"task {n}"] for n, box in enumerate(boxes, 1))]


@pytest.fixture
def page():
    yield Page()
    host.use_page(None)


def words(answer):
    return "\n".join(one.get("text") or "\n".join(one["lines"]) for one in answer["outputs"])


def test_a_failed_check_has_the_notebooks_words_and_its_position(page):
    code = "def sends_to(move):\n return move[0]\nprint(7)"
    report, printed = page.check("sends_to", code)["outputs"]
    assert report["lines"][1:3] == ['`sends_to("E3")` gave `"E"`.', 'It should give `"C"`.']
    assert report["picture"][1]["marks"] == {"E3": "X"}
    assert printed == {"kind": "printed", "text": "7"}


def test_a_stub_is_no_attempt_and_is_not_told_of_cells(page):
    answer = page.check("sends_to", "def sends_to(move):\n    raise NotImplementedError()")
    assert (answer["passed"], answer["attempted"]) == (False, False)
    assert words(answer).endswith("and keep the function’s name.")


def test_a_check_sees_every_box_as_it_is_now_and_nothing_of_an_earlier_run(page):
    assert page.check("scoreboard_of", SCOREBOARD_OF, BLOCK_OWNER, at=1)["passed"]
    assert not page.check("scoreboard_of", SCOREBOARD_OF)["passed"]
    replaced = page.check("sends_to", SENDS_TO, "def sends_to(move):\n return 'A'", at=1)
    assert "is written in task 1 and again in task 2" in words(replaced)


def test_a_task_is_known_by_its_name_whatever_its_function_was_called(page):
    assert page.check("sends_to", SENDS_TO.replace("sends_to", "f") + "sends_to = f")["passed"]


@pytest.mark.parametrize(
    ("earlier", "cause"),
    [
        ("def block_owner(grid):\n return None", "It uses `block_owner`, so start there."),
        ("def block_owner(grid)\n return None", "went wrong in task 1, line 1. Python cannot read"),
    ],
)
def test_a_task_that_fails_because_of_an_earlier_one_says_so(page, earlier, cause):
    assert cause in words(page.check("scoreboard_of", earlier, SCOREBOARD_OF))


def test_a_line_that_fails_costs_only_itself_and_is_named(page):
    answer = page.check("sends_to", f"x = 1\nprint('3' + x)\n{SENDS_TO}")
    assert answer["passed"]
    assert "Something went wrong in line 2.\nIt stopped with an error: `TypeError" in words(answer)
    assert "A string is not a number." in words(answer)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def sends_to(move)\n return 1", "line 1.\nPython cannot read it: `SyntaxError: expected"),
        ("def send_to(move):\n return 1", "Its name must be exactly `sends_to`."),
        ("    return 'X'", "Its first line should be `def sends_to(move):`"),
    ],
)
def test_a_missing_function_is_a_failed_attempt_with_its_cause(page, code, said):
    answer = page.check("sends_to", code)
    assert (answer["passed"], answer["attempted"]) == (False, True)
    assert said in words(answer)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("print('<b>'); 6 * 7", "<b>\n42"),
        ("x = 1", "printed nothing"),
        ("if 1\n pass", "this line: `if 1`\nA line that starts with `def`"),
        ("x = «a»", "only straight quotes"),
        ("def f():\nreturn 1", "Check the indents"),
        ("input()", "this page cannot ask for anything"),
        ("exit()", "SystemExit"),
        ("while True: print('x' * 999)", "only the start is shown.\nSomething went wrong"),
        ("def f():\n raise NotImplementedError\nf()", "It calls `f`, which is not written yet."),
        ("def f():\n return 1 / 0\nf()", "this line of `f`: `return 1 / 0`"),
        ("labs.check(3)", "A function is needed, not 3."),
        ("from ttt.ultimate import Game\nGame('E3')", "Game.from_record('E3')"),
    ],
)
def test_running_shows_what_the_box_prints_gives_or_gets_wrong(page, code, said):
    shown = words(page.run("if True: print('another box')", code))
    assert said in shown
    assert "another box" not in shown


def test_an_endless_line_is_stopped_once_and_then_holds_up_no_other_task(page, monkeypatch):
    monkeypatch.setattr(running, "STATEMENT_SECONDS", 0.05)
    loop = "while True:\n try: pass\n except Exception: pass"
    assert "so it was stopped" in words(page.run(loop))
    monkeypatch.setattr(running, "STATEMENT_SECONDS", 10**6)
    assert page.check("sends_to", loop, SENDS_TO)["passed"]


def test_a_stopped_line_runs_again_once_the_function_that_it_calls_is_mended(page, monkeypatch):
    boxes = "TABLE = [f('E3')]", SENDS_TO.replace("LETTERS", "TABLE and LETTERS")
    with monkeypatch.context() as patch:
        patch.setattr(running, "STATEMENT_SECONDS", 0.05)
        assert not page.check("sends_to", "def f(move):\n while True: pass", *boxes)["passed"]
    answer = page.check("sends_to", "def f(move): pass", "x = 1", *boxes)
    assert (answer["passed"], answer["uses"]) == (True, [0, 1, 3, 4])


def test_a_library_that_a_slip_has_broken_is_mended_for_the_next_run(page):
    choice = random.choice
    page.run("import random\nrandom.choice = 1")
    assert random.choice is choice


def test_a_game_names_the_box_that_failed_to_make_its_function(page):
    said = words(page.run("def my_player(game)\n return 1", "labs.play(my_player)"))
    assert "The code that makes `my_player` went wrong in task 1, line 1." in said


def test_a_player_answers_each_move_and_undo_takes_back_both(page):
    page.run("def first(game):\n return game.legal_moves()[0]\nlabs.play(first)")
    views = [page.ask("press", 1, what) for what in ("E3", "answer", "E5", "undo")]
    assert [(view["record"], view["awaits"]) for view in views] == [
        ("E3", True),
        ("E3 C1", False),
        ("E3 C1", False),
        ("", False),
    ]
    assert "block A" in views[2]["trouble"]
    assert page.ask("press", 2, "E3") is None


def test_a_players_illegal_answer_is_explained_and_the_move_can_be_made_again(page):
    page.run("labs.play(lambda game: 'C1')")
    *_, view = [page.ask("press", 1, what) for what in ("E5", "answer")]
    assert (view["record"], "C1 is not allowed" in view["trouble"]) == ("", True)


def test_a_strategy_plays_the_classic_game(page):
    code = f"from {proof.__name__} import my_strategy\nlabs.play(my_strategy)"
    [board] = page.run(code)["outputs"]
    assert board["layout"] == "classic"
    assert [page.ask("press", 1, what)["record"] for what in ("1", "answer")] == ["1", "1 5"]


def test_a_climb_tells_its_progress_and_gives_a_table_and_a_lost_game(page):
    code = "labs.climb(lambda game: game.legal_moves(), games=4)"
    table, board = page.run(code)["outputs"]
    assert [row[0] for row in table["rows"][:2]] == ["Opponent", "random"]
    doing = "Playing game 4 of 4 against random. Opponents beaten so far: 0."
    assert {"doing": doing, "share": 0.75} in page.news
    moves = board["view"]["record"].split()
    assert page.ask("press", 1, "undo")["record"].split() == moves[:-1]


WITHOUT = """
import sys, threading
sys.modules.update(dict.fromkeys(["IPython", "ipywidgets", "psutil", "tqdm", "traitlets"]))
del threading.Thread
from ttt import labs
from ttt.labs import alarm_guard
from ttt.labs.solutions.rules import sends_to
print(labs.check(sends_to).passed)
alarm_guard.SLOWNESS = 0.05
def sends_to(move):
    try:
        while True: pass
    except: return "C"
print(labs.check(sends_to).reason)
"""


def test_a_check_needs_no_jupyter_psutil_or_threads_even_to_stop_a_loop():
    said = subprocess.check_output([sys.executable, "-c", WITHOUT], cwd=ROOT, text=True)
    assert said.startswith("True\nIt was still running after 2 s")
