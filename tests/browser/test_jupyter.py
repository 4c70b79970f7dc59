"""Widgets in a real JupyterLab and Notebook 7, served by `ttt lab`."""

import json
import re
import secrets
import subprocess
import sys
import time

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from ttt.course.notebooks import KERNEL
from ttt.site.editions import python_environment

STARTUP_SECONDS = 120
PRINTED_ADDRESS = r"http://127\.0\.0\.1:[1-9]\d*(?=/lab/tree/index)"
CELLS = [
    """
from ipywidgets import Text, VBox, link
from ttt import exercises
from ttt.widgets import Board, Quiz

board, text, seen = Board(), Text(description="Record"), []
board.observe(lambda change: seen.append(change.new), "record")
link((board, "record"), (text, "value"))
VBox([board, text])""",
    """
exercise = exercises.Exercise(id="mine", kind="where-sent", record="E3", hints=["Look."])
quiz = Quiz(exercise)
quiz""",
]
PLAY_CELL = """
from ttt.widgets import Play

play = Play(computer="O", level=3)
play"""
SETTINGS = {
    "LabApp": {"expose_app_in_browser": True, "extension_manager": "readonly", "news_url": None},
    "JupyterNotebookApp": {"expose_app_in_browser": True},
    "ServerApp": {
        "ip": "127.0.0.1",
        "jpserver_extensions": {"jupyter_lsp": False},
    },
}
KERNEL_OF_PAGE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
EVALUATE = f"""async ([code, value]) => {{
    const reply = await {KERNEL_OF_PAGE}.requestExecute({{code, user_expressions: {{value}}}}).done;
    return reply.content.user_expressions?.value.data?.["text/plain"] ?? reply.content;
}}"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """Gives a function from a path to its address. The machine's own `python3` kernel is broken."""
    home = tmp_path_factory.mktemp("lab")
    for folder in ("config", "data/kernels/python3", "notebooks"):
        (home / folder).mkdir(parents=True)
    (home / "config/jupyter_config.json").write_text(json.dumps(SETTINGS))
    (home / "data/kernels/python3/kernel.json").write_text(json.dumps(KERNEL | {"argv": ["false"]}))
    for name in ("lab", "notebooks"):
        made = new_notebook(cells=list(map(new_code_cell, CELLS)), metadata={"kernelspec": KERNEL})
        nbformat.write(made, home / "notebooks" / f"in-{name}.ipynb")
    made = new_notebook(cells=[new_code_cell(PLAY_CELL)], metadata={"kernelspec": KERNEL})
    nbformat.write(made, home / "notebooks" / "opponent.ipynb")
    token = secrets.token_hex()
    environment = python_environment() | {
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_PREFER_ENV_PATH": "0",
        "JUPYTER_TOKEN": token,
    }
    command = [sys.executable, "-m", "ttt", "lab", home / "notebooks", "--no-open", "--port=0"]
    command.append("--allow-root")
    log = home / "log"
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + STARTUP_SECONDS
        while not (found := re.search(PRINTED_ADDRESS, log.read_text("latin-1"))):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text("latin-1")
            time.sleep(0.2)
        yield lambda path: f"{found[0]}/{path}?token={token}"
    finally:
        process.terminate()
        process.wait(30)


@pytest.fixture
def run_notebook(lab, new_page, problems):
    def run(path):
        page = new_page(height=2000)
        page.goto(lab(path))
        page.wait_for_function(f"{KERNEL_OF_PAGE}?.status === 'idle'", timeout=90_000)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        return page

    yield run
    # Jupyter logs errors of its own; ours would show as a widget that does not work.
    problems[:] = [problem for problem in problems if problem.startswith("outside")]


def expect_in_python(page, expression, value):
    """Wait for a value, since a click and a question travel to the kernel separately."""
    for _ in range(100):
        if (found := page.evaluate(EVALUATE, ["", expression])) == repr(value):
            break
        time.sleep(0.1)
    assert found == repr(value)


@pytest.mark.parametrize("path", ["lab/tree/in-lab.ipynb", "notebooks/in-notebooks.ipynb"])
def test_boards_and_exercises_are_true_widgets(run_notebook, axe, path):
    page = run_notebook(path)
    board, text = page.locator("[data-record]"), page.get_by_label("Record", exact=True)

    board.locator("[data-cell=E3]").click()
    expect_in_python(page, "board.record, seen", ("E3", ["E3"]))
    expect(text).to_have_value("E3")

    page.evaluate(EVALUATE, ["board.record = 'e3, c5'", "0"])
    expect(board).to_have_attribute("data-record", "E3 C5")
    expect(board.locator("[data-cell=C5]")).to_have_attribute("aria-label", re.compile(r"\bO\b"))

    board.locator("[data-cell=E5]").focus()
    for key in ("x", "ArrowUp", "Enter"):  # to Jupyter, x means "cut this cell"
        page.keyboard.press(key)
    expect_in_python(page, "text.value", "E3 C5 E2")
    expect(page.locator(".jp-Cell")).to_have_count(len(CELLS))

    exercise = page.locator("[data-exercise=mine]")
    for block, state in (("E", "wrong"), ("C", "solved")):
        exercise.locator(f"[data-cell={block}5]").click()
        expect(exercise).to_have_attribute("data-state", state)
        expect_in_python(page, "quiz.states", {"mine": state})

    light = board.evaluate("board => getComputedStyle(board).color")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(board).not_to_have_css("color", light)
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    axe(page, within=".ttt", only=["color-contrast"])
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Light'})"
    )
    expect(board).to_have_css("color", light)

    board.locator("[data-cell=B1]").click()
    page.keyboard.press("Shift+Enter")  # still runs the cell, which makes a new board
    expect(board).to_have_attribute("data-record", "")


def test_an_exported_chapter_runs_and_shows_a_board(run_notebook):
    page = run_notebook("lab/workspaces/chapter/tree/index.ipynb")
    board = page.locator("[data-record]").first
    board.locator("[data-cell=E3]").click()
    expect(board).to_have_attribute("data-record", "E3")


def test_the_computer_and_the_coach_work_in_a_notebook(run_notebook):
    page = run_notebook("lab/workspaces/opponent/tree/opponent.ipynb")
    board = page.locator("[data-record]")
    with page.expect_worker(lambda worker: worker.url.startswith("blob:")):
        board.locator("[data-cell=E3]").click()
    expect(board).to_have_attribute("data-record", re.compile(r"^E3 C\d$"))
    expect_in_python(page, "play.record", board.get_attribute("data-record"))

    board.get_by_label("Opponent").select_option("1")
    expect_in_python(page, "play.computer, play.level", ("O", 1))
    page.evaluate(EVALUATE, ["play.computer = 'X'", "0"])
    expect_in_python(page, "len(play.game.moves)", 3)
    expect(board.get_by_label("You play")).to_have_value("O")

    board.locator("[data-action=hint]").click()
    expect(board).to_contain_text("Estimate: O’s chances")
    board.locator("[data-action=review]").click()
    expect(page.locator(".ttt-graph-bar")).to_have_count(4)
