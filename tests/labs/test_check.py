"""Whatever a learner's function does, the check says so kindly and Python lives."""

import linecache
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from dataclasses import replace

import pytest
from jupyter_client.manager import run_kernel

from tests.paths import ROOT
from ttt import InputError, labs
from ttt.course.processes import own_kernel
from ttt.labs import thread_guard
from ttt.labs.solutions import rules
from ttt.labs.tasks import TASKS
from ttt.locale import say, using_language


@pytest.fixture(autouse=True)
def _fresh_learner(monkeypatch):
    monkeypatch.setattr("ttt.labs.help._attempted", set())
    monkeypatch.setattr("ttt.labs.help._hints_given", Counter())
    monkeypatch.setattr("ttt.labs.help._hides_solutions", False)


@pytest.fixture
def _short_limit(monkeypatch):
    monkeypatch.setitem(TASKS, "sends_to", replace(TASKS["sends_to"], seconds=lambda _: 0.05))


def written(body, heading="def sends_to(move):"):
    """A function as a notebook holds it: its source is known, but is in no file."""
    source = f"{heading}\n    {body}\ndef helper():\n    raise NotImplementedError()\n"
    linecache.cache["cell"] = (len(source), None, source.splitlines(keepends=True), "cell")
    names = {"time": time, "rules": rules}
    exec(compile(source, "cell", "exec"), names)
    return names["sends_to"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("raise NotImplementedError()", "`sends_to` is not written yet."),
        ("return helper()", "It calls `helper`, which is not written yet."),
        ('return "C" if move == "E3" else sends_to.x', 'sends_to("A1")` gave no answer'),
        ('if move == "E3": return "C"\n    raise NotImplementedError', "Delete that line."),
        ("cell = move[1]\n    raise NotImplementedError()", "Delete that line."),
        ('raise NotImplementedError()\n    return "C"', "Delete that line."),
        ('"""Mine."""\n    raise NotImplementedError()', "`sends_to` is not written yet."),
        ("best = None\n    return best", "a variable that never got the answer"),
        ('if move == "A1": return "A"\n    else: return None', "`None` is never the right answer"),
        ('move[0] = "C"', "A string cannot be changed."),
        ('("A", "C").remove("A")', "`list(...)` makes a list of it."),
        ("return [x for x in sends_to]", "put round brackets after its name"),
        ("return move[1] - 1", "A string is not a number."),
        ('return "ABC"[move[1]]', "A string is not a number."),
        ("return LETERS[2]", "Check its spelling, and that the code which defines it has run."),
        ("return move[2]", "That index is past the end."),
        ("def cell(last): return last[1]\n    return cell(None)", "this line of `cell`"),
        ("last = None\n    return last[1]", "Deal with that case first."),
        ('return "A" if move[0] == "Х" else "B"', "Cyrillic letter in quotes"),
        ('return "A" if move[0] in ("X", "0") else "B"', '`"0"`, a zero'),
        ("...", "when it ends without `return`"),
        ('print("C")', "To hand the value back, use `return`. Your function printed:\nC"),
        ("return move[2]", "`IndexError: string index out of range`"),
        ("return move[2]", "The error came from this line: `return move[2]`"),
        ("import yaml\n    return yaml.safe_load('[')", "this line: `return yaml.safe_load('[')`"),
        ("raise SystemExit", "`SystemExit`"),
        ("return sends_to(move)", "keeps calling itself"),
        ("return input()", "It calls `input`"),
        ('def ask(): return input("Which?")\n    return ask()', "It calls `input`"),
        ('return input() if move == "Z0" else "A"', 'gave `"A"`'),
        ('return ["C"]', 'gave `["C"]`.\nThe answer must be one capital letter'),
        ("return 10 ** 9999", "The answer must be"),
        ("return iter(int, 1)", "gave `[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ...]`"),
    ],
)
def test_a_slip_gets_its_own_words(body, words):
    report = labs.check(written(body))
    assert not report.passed
    assert words in repr(report)


def test_a_wrong_first_line_is_shown_as_it_should_be():
    assert "`def sends_to(move):`" in repr(labs.check(written("pass", "def sends_to():")))


@pytest.mark.usefixtures("_short_limit")
@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        'while True: print("again")',
        "while True: time.sleep(0.01)",
        "while True:\n        try: int(move)\n        except Exception: pass",
    ],
)
def test_an_endless_loop_is_stopped(body, capsys):
    threads = set(threading.enumerate())
    assert "Look for an endless loop" in repr(labs.check(written(body)))
    for thread in set(threading.enumerate()) - threads:
        thread.join(10)
        assert not thread.is_alive()
    assert capsys.readouterr().out == ""


def test_a_loop_that_fills_the_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(thread_guard, "MEGABYTES", 20)
    body = 'kept = []\n    while True: kept.append("x" * (1000 + len(kept) % 2))'
    assert "MB of memory" in repr(labs.check(written(body)))


def test_many_slow_answers_are_stopped(monkeypatch):
    monkeypatch.setattr(thread_guard, "TOTAL_SECONDS", 0.01)
    report = labs.check(written("time.sleep(0.02); return rules.sends_to(move)"))
    assert "Make it quicker" in repr(report)


@pytest.mark.parametrize("body", ["time.sleep(0.02)", "while True: pass"])
def test_a_check_can_be_given_less_time_in_all(body):
    report = labs.check(written(f"{body}\n    return rules.sends_to(move)"), seconds=0.1)
    assert "have taken over 1 s in all" in repr(report)


def test_a_check_leaves_the_learners_random_numbers_alone():
    before = random.getstate()
    labs.check(rules.sends_to)
    assert random.getstate() == before


def test_a_check_outlives_a_slip_in_seeding(monkeypatch):
    monkeypatch.setattr(random, "seed", 1)
    assert labs.check(rules.sends_to).passed


@pytest.mark.slow
def test_in_a_real_kernel_a_check_refuses_input_and_the_cell_may_ask_afterwards(
    tmp_path, monkeypatch
):
    cell = """from ttt import labs
def sends_to(move): return input("in the check")
print(labs.check(sends_to).reason, input("after it"))"""
    for name, value in own_kernel(tmp_path).items():
        monkeypatch.setenv(name, value)
    prompts, printed = [], []

    def answer(request):
        prompts.append(request["content"]["prompt"])
        kernel.input("C")

    with run_kernel(kernel_name="python3", startup_timeout=120) as kernel:
        kernel.execute_interactive(
            cell,
            stdin_hook=answer,
            output_hook=lambda output: printed.append(output["content"].get("text", "")),
            timeout=120,
        )
    assert prompts == ["after it"]
    assert "".join(printed) == f"{say('lab.input')} C\n"


def test_a_task_is_checked_without_jupyter_or_psutil():
    script = """import sys
from ttt.labs.checking import run_check
from ttt.labs.tasks import TASKS
class NoGuard:
    def run(self, work): return work()
    def allow(self, seconds): pass
def loaded(): return sorted({"IPython", "ipywidgets", "psutil"} & sys.modules.keys())
task = TASKS["sends_to"]
print(run_check(task, task.solution, NoGuard).passed, loaded())
from ttt import labs
print(labs.check(task.solution).passed, loaded())"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.splitlines() == ["True []", "True ['psutil']"]


def test_what_a_function_returns_or_prints_stays_text():
    html = labs.check(written('print("<img src=a>"); return "`<script>`"'))._repr_html_()
    assert "<img" not in html
    assert "<script" not in html


def test_a_function_with_no_name_of_its_own_is_known_by_its_variable():
    sends_to = lambda move: "ABCDEFGHI"[int(move[1]) - 1]  # noqa: E731
    assert labs.check(sends_to).passed


def test_a_function_with_two_tasks_names_is_checked_as_the_one_that_was_asked_for():
    game_result = rules.block_owner
    assert labs.check(game_result).task == "game_result"


def test_changing_an_argument_passes_with_a_warning_and_explains_a_failure():
    def whose_turn(moves):
        moves.append("A1")
        return "OX"[len(moves) % 2]

    def legal_moves(grids, last):
        grids.clear()
        return grids[0]

    for report, passed in ((labs.check(whose_turn), True), (labs.check(legal_moves), False)):
        assert report.passed == passed
        assert "it changes the list that it is given" in repr(report)
    assert len(labs.check(rules.whose_turn).lines) == 1


def test_a_position_to_try_is_written_with_the_names_that_its_lab_imports():
    def my_strategy(game): ...

    assert "`game = classic.Game()`" in repr(labs.check(my_strategy))


def test_anything_but_a_tasks_function_is_refused():
    def send_to(move): ...

    with pytest.raises(InputError, match=r"No task is called “send_to”\. Did you mean sends_to\?"):
        labs.check(send_to)
    with pytest.raises(InputError, match='A function is needed, not "C"') as caught:
        labs.check(rules.sends_to("E3"))
    assert caught.value._render_traceback_() == [str(caught.value)]
    with pytest.raises(InputError, match="Keep the name that the lab gave"):
        labs.check(len)


def test_hints_come_one_at_a_time():
    first, second, third = (repr(labs.hint(rules.sends_to)) for _ in range(3))
    assert "Hint 1 of 2" in first
    assert ["LETTERS" in text for text in (first, second)] == [False, True]
    assert third == second


def test_the_solution_opens_only_after_an_attempt_at_that_task():
    stub = written("raise NotImplementedError()")
    labs.check(stub)
    assert "return" not in repr(labs.solution(stub))
    labs.check(written('return "A"'))
    assert "return LETTERS[cell - 1]" in repr(labs.solution(stub))
    assert "Have a go first" in repr(labs.solution(rules.block_owner))


def test_hidden_solutions_stay_closed_after_an_attempt_and_no_hint_points_to_them():
    labs.hide_solutions()
    attempt = written("pass")
    labs.check(attempt)
    assert labs.solution(attempt).listing == ""
    *_, last = (repr(labs.hint(attempt)) for _ in range(2))
    assert last.endswith("Show your teacher what you have tried.")
    assert "labs.solution" not in last + repr(labs.solution(attempt))


def test_a_report_speaks_the_notebooks_language():
    with using_language("ru"):
        assert "Правило 2: клетка 3 отправляет" in repr(labs.check(written("return move[0]")))
