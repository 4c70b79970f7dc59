"""Widgets in a real JupyterLab and Notebook 7, served by `ttt lab`."""

import json
import re
import secrets
import subprocess
import sys
import time

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

from tests.frontend.play.ladder import choose, chosen
from ttt.cli.builder.editions import python_environment
from ttt.course.notebooks import KERNEL
from ttt.widgets import Board

pytestmark = pytest.mark.slow

STARTUP_SECONDS = 120
PRINTED_ADDRESS = r"http://127\.0\.0\.1:[1-9]\d*(?=/lab/tree/00-contents)"
CELLS = [
    """
from ipywidgets import Text, VBox, link
from ttt.widgets import Board

board, text, seen = Board(), Text(description="Record"), []
board.observe(lambda change: seen.append(change.new), "record")
link((board, "record"), (text, "value"))
VBox([board, text])""",
    """
from ttt import exercises
from ttt.widgets import Quiz

exercise = exercises.Exercise(id="mine", kind="where-sent", record="E3", hints=["Look."])
quiz = Quiz(exercise)
quiz""",
    """
from ttt.widgets import Play

play = Play(computer="O", level=3)
play""",
    """
from ttt import labs
from ttt.labs.solutions.rules import game_result, legal_moves, scoreboard_of, whose_turn

def sends_to(move):
    return move[0]

display(labs.check(sends_to), labs.referee(whose_turn, scoreboard_of, legal_moves, game_result))
labs.play(lambda game: game.legal_moves())""",
]
GRADER_PARTS = ("formgrader", "validate_assignment", "assignment_list", "course_list")
SETTINGS = {
    "LabApp": {"expose_app_in_browser": True, "extension_manager": "readonly", "news_url": None},
    "JupyterNotebookApp": {"expose_app_in_browser": True},
    "ServerApp": {
        "ip": "127.0.0.1",
        "jpserver_extensions": {
            "jupyter_lsp": False,
            **{f"nbgrader.server_extensions.{name}": False for name in GRADER_PARTS},
        },
    },
}
PAGE_SETTINGS = {"disabledExtensions": {"@jupyter/nbgrader": True}}
NO_MODEL = "model not found"
# What Jupyter itself reports as it opens a notebook. Any other error fails a test.
JUPYTERS_OWN = (
    NO_MODEL,
    "/lsp/status",
    ".woff2",
    "Command 'filebrowser:open-path' not registered",
    "Cannot read properties of undefined (reading 'schema')",
)
# Jupyter's spinners and its blinking cursor would have the whole page drawn again and again.
STILL = """const sheet = new CSSStyleSheet();
sheet.replaceSync(`#jupyterlab-splash *, .jp-SpinnerContent, .cm-cursorLayer {
    animation: none !important }`);
document.adoptedStyleSheets.push(sheet);"""
KERNEL_OF_PAGE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
EVALUATE = f"""async ([code, value]) => {{
    const reply = await {KERNEL_OF_PAGE}.requestExecute({{code, user_expressions: {{value}}}}).done;
    return reply.content.user_expressions?.value.data?.["text/plain"] ?? reply.content;
}}"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """Gives a function from a path to its address. The machine's own `python3` kernel is broken."""
    home = tmp_path_factory.mktemp("lab")
    for folder in ("config/labconfig", "data/kernels/python3", "notebooks"):
        (home / folder).mkdir(parents=True)
    (home / "config/jupyter_config.json").write_text(json.dumps(SETTINGS))
    (home / "config/labconfig/page_config.json").write_text(json.dumps(PAGE_SETTINGS))
    (home / "data/kernels/python3/kernel.json").write_text(json.dumps(KERNEL | {"argv": ["false"]}))
    for name in ("lab", "notebooks"):
        made = new_notebook(cells=list(map(new_code_cell, CELLS)), metadata={"kernelspec": KERNEL})
        nbformat.write(made, home / "notebooks" / f"in-{name}.ipynb")
    saved = new_output("display_data", Board("E3 C5")._repr_mimebundle_()[0])
    made = new_notebook(cells=[new_code_cell(outputs=[saved])], metadata={"kernelspec": KERNEL})
    nbformat.write(made, home / "notebooks" / "untrusted.ipynb")
    token = secrets.token_hex()
    environment = python_environment() | {
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_PREFER_ENV_PATH": "0",
        "JUPYTER_TOKEN": token,
    }
    launch = [sys.executable, "-m", "ttt", "lab", home / "notebooks", "--no-open", "--port=0"]
    launch.append("--allow-root")
    log = home / "log"
    with log.open("w") as output:
        process = subprocess.Popen(launch, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + STARTUP_SECONDS
        while not (found := re.search(PRINTED_ADDRESS, log.read_text("latin-1"))):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text("latin-1")
            time.sleep(0.2)
        yield lambda path: f"{found[0]}/{path}?token={token}"
    finally:
        process.terminate()
        process.wait(30)


@pytest.fixture(autouse=True)
def without_jupyters_own_errors(problems):
    yield
    problems[:] = [one for one in problems if not any(known in one for known in JUPYTERS_OWN)]


@pytest.fixture
def page(new_page):
    """Tall enough for every cell, since Jupyter draws only those in view."""
    page = new_page(height=2400)
    page.add_init_script(STILL)
    return page


def command(page, name, **arguments):
    page.evaluate(
        "async ([name, given]) => void await jupyterapp.commands.execute(name, given)",
        [name, arguments],
    )


def wait_for_kernel(page):
    page.wait_for_function(f"{KERNEL_OF_PAGE}?.status === 'idle'", timeout=90_000, polling=100)


def on_cell(page, number, name):
    page.evaluate("(at) => jupyterapp.shell.currentWidget.content.activeCellIndex = at", number)
    command(page, name)


def expect_in_python(page, expression, value):
    """Wait for a value, since a click and a question travel to the kernel separately."""
    for _ in range(100):
        if (found := page.evaluate(EVALUATE, ["", expression])) == repr(value):
            break
        time.sleep(0.1)
    assert found == repr(value)


def test_widgets_work_in_jupyterlab(lab, page, axe):
    page.goto(lab("lab/tree/in-lab.ipynb"))
    check_a_notebook(page)
    check_the_computer_and_the_coach(page)
    check_house_rules(page)
    check_a_lab(page)
    check_the_dark_theme(page, axe)
    check_reopening_without_the_kernel(page)

    command(page, "docmanager:open", path="untrusted.ipynb")
    picture = page.get_by_role("img", name=re.compile("^X has marks in E3. O has marks in C5."))
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("image => [image.naturalWidth > 0, image.height]") == [True, 380]

    command(page, "docmanager:open", path="00-contents.ipynb")
    page.locator(".jp-RenderedMarkdown li a:visible").first.click()
    page.wait_for_function("jupyterapp.shell.currentWidget.title.label === 'index.ipynb'")
    wait_for_kernel(page)
    command(page, "notebook:run-all-cells")
    board = page.locator("[data-record]:visible").first
    board.locator("[data-cell=E3]").click()
    expect(board).to_have_attribute("data-record", "E3")


def test_widgets_work_in_notebook_7(lab, page):
    page.goto(lab("notebooks/in-notebooks.ipynb"))
    check_a_notebook(page)


def check_a_notebook(page):
    """The first widget that is made sends the front end, which the others must find."""
    wait_for_kernel(page)
    on_cell(page, 1, "notebook:run-cell")
    check_the_exercise(page)

    on_cell(page, 1, "notebook:clear-cell-output")
    expect(page.locator("[data-exercise]")).to_have_count(0)
    on_cell(page, 0, "notebook:run-cell")
    board = check_the_board(page)

    command(page, "docmanager:save")
    page.reload()
    wait_for_kernel(page)
    expect(board).to_have_attribute("data-record", "E3 C5 E2")
    board.locator("[data-cell=B1]").click()
    expect_in_python(page, "board.record", "E3 C5 E2 B1")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    wait_for_kernel(page)
    board.locator("[data-cell=A1]").click()
    page.keyboard.press("Shift+Enter")  # still runs the cell, which makes a new board
    expect(board).to_have_attribute("data-record", "")
    board.locator("[data-cell=E5]").click()
    expect_in_python(page, "board.record", "E5")


def check_reopening_without_the_kernel(page):
    on_cell(page, 1, "notebook:run-cell")
    expect(page.locator("[data-exercise=mine]")).to_have_count(1)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    wait_for_kernel(page)
    expect(page.get_by_text("Python is not answering")).to_have_count(0)
    for board in (page.locator("[data-widget=referee]"), page.locator("[data-widget=board]").last):
        board.locator("[data-cell=C5]").click()
        expect(board.get_by_role("alert").first).to_contain_text("run this cell again")
    command(page, "docmanager:save")
    with page.expect_console_message(lambda said: NO_MODEL in said.text, timeout=90_000):
        page.reload()
    for name in ("board", "quiz", "play", "referee"):  # the board is inside a VBox
        expect(page.locator(f"[data-widget={name}] [data-layout=ultimate]").first).to_be_visible()
    expect(page.locator("[data-live]")).to_have_count(0)
    expect(page.get_by_text("This is only a picture.")).to_have_count(5)
    expect(page.get_by_text(NO_MODEL)).to_have_count(0)
    expect(page.locator(".paper").first).not_to_have_css("fill", "rgb(0, 0, 0)")


def check_the_exercise(page):
    exercise = page.locator("[data-exercise=mine]")
    for block, state in (("E", "wrong"), ("C", "solved")):
        exercise.locator(f"[data-cell={block}5]").click()
        expect(exercise).to_have_attribute("data-state", state)
        expect_in_python(page, "quiz.states", {"mine": state})


def check_the_board(page):
    board = page.locator("[data-widget=board][data-record]")
    board.locator("[data-cell=E3]").click()
    expect_in_python(page, "board.record, seen", ("E3", ["E3"]))
    expect(page.get_by_label("Record", exact=True)).to_have_value("E3")

    page.evaluate(EVALUATE, ["board.record = 'e3, c5'", "0"])
    expect(board).to_have_attribute("data-record", "E3 C5")
    expect(board.locator("[data-cell=C5]")).to_have_attribute("aria-label", re.compile(r"\bO\b"))

    board.locator("[data-cell=E5]").focus()
    for key in ("x", "ArrowUp", "Enter"):  # to Jupyter, x means "cut this cell"
        page.keyboard.press(key)
    expect_in_python(page, "text.value", "E3 C5 E2")
    expect(page.locator(".jp-Cell")).to_have_count(len(CELLS))
    return board


def check_a_lab(page):
    on_cell(page, 3, "notebook:run-cell")
    expect(page.get_by_role("img", name=re.compile("Pointed out: E and C"))).to_be_visible()
    board = page.locator("[data-widget=referee]")
    board.locator("[data-cell=E3]").click()
    expect(board.locator(".ttt-status")).to_have_text("O to move.")
    board.locator("[data-cell=A1]").click()
    expect(board.locator(".ttt-feedback")).to_have_text("Your legal_moves does not allow A1.")


def check_the_computer_and_the_coach(page):
    on_cell(page, 2, "notebook:run-cell")
    board = page.locator("[data-widget=play][data-record]")
    with page.expect_worker(lambda worker: worker.url.startswith("blob:")):
        board.locator("[data-cell=E3]").click()
    expect(board).to_have_attribute("data-record", re.compile(r"^E3 C\d$"))
    expect_in_python(page, "play.record", board.get_attribute("data-record"))

    choose(board, opponent="1")
    expect_in_python(page, "play.computer, play.level", ("O", 1))
    page.evaluate(EVALUATE, ["play.computer = 'X'", "0"])
    expect_in_python(page, "len(play.game.moves)", 3)
    expect(chosen(board, "side")).to_have_value("O")

    board.locator("[data-action=hint]").click()
    expect(board).to_contain_text("Estimate: your chances")
    board.locator("[data-action=review]").click()
    expect(page.locator(".ttt-graph-bar")).to_have_count(4)


def check_house_rules(page):
    """Python refuses a record, rules and an opponent that do not fit, so they arrive together."""
    board, record = page.locator("[data-widget=play][data-record]"), "A2 B1 A3 C1 A1 A5"
    board.locator("[data-action=close]").click()
    board.locator("summary").click()
    board.locator("textarea").fill(record)
    for action in ("open-record", "other-rules"):
        board.locator(f"[data-action={action}]").click()
    state = "play.record, play.rules.names, play.computer"
    expect_in_python(page, state, (record, ("play-in-won-blocks",), None))
    page.evaluate(EVALUATE, ["play.record = type(play.game)('A2 B1 A3 C1 A1 B5')", "0"])
    expect(board).to_have_attribute("data-record", "A2 B1 A3 C1 A1 B5")
    expect(board.locator(".ttt-house-notice")).to_be_hidden()


def check_the_dark_theme(page, axe):
    board = page.locator("[data-record]").first
    light = board.evaluate("board => getComputedStyle(board).color")
    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(board).not_to_have_css("color", light)
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    axe(page, within=".ttt", only=["color-contrast"])
