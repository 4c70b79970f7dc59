"""What the benchmarks of the search share: the worker that a page ships, and OpenSpiel's game."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psutil
import pyspiel
from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from ttt.course.page import standalone
from ttt.geometry import BLOCKS
from ttt.ultimate import Game
from ttt.widgets import Play

RULES = pyspiel.load_game("ultimate_tic_tac_toe")

# A stand-in for `Worker` keeps the address of the page's program. `_ASK` then starts that program
# in a real worker, which the page itself sends nothing to.
_KEEP_PROGRAM = """() => {
    window.RealWorker = Worker;
    window.Worker = class { constructor(url) { window.program = url; } postMessage() {} };
}"""
_ASK = """order => new Promise((resolve, reject) => {
    window.worker ??= new RealWorker(program);
    worker.onmessage = ({data}) => {
        if (data.error) reject(data.error);
        else if (data.progress === undefined) resolve(data.answer);
    };
    worker.postMessage(order);
})"""


class Shipped:
    """The committed bundle's worker, in a page with a `Play` board."""

    def __init__(self, browser: Browser) -> None:
        self._page = browser.new_page()
        self._page.set_content(standalone(Play().html(), title="Play", language="en"))
        self._page.evaluate(_KEEP_PROGRAM)
        self._page.locator("[data-action=hint]").click()
        self._process = _process_of(self._page, browser)

    def ask(self, job: str, game: Game, **question: Any) -> Any:
        """The worker's answer to "search", "reply" or "review"."""
        question = {"moves": list(game.moves), "seed": random.getrandbits(31), **question}
        return self._page.evaluate(_ASK, {"id": 1, "job": job, "question": question})

    def cpu_seconds(self) -> float:
        """The time used so far by all the page's threads."""
        return _cpu_seconds(self._process)

    def megabytes(self) -> float:
        """The page's resident memory."""
        return float(self._process.memory_info().rss / 1e6)


def _process_of(page: Page, browser: Browser) -> psutil.Process:
    """Chromium has renderers of its own too. The page's is the one that works when it does."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(entry["id"]) for entry in found if entry["type"] == "renderer"]
    before = {process: _cpu_seconds(process) for process in renderers}
    page.evaluate("() => { let n = 1; for (let i = 0; i < 1e9; i++) n = n * 3 ^ i; return n; }")
    return max(renderers, key=lambda process: _cpu_seconds(process) - before[process])


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


@contextmanager
def shipped() -> Iterator[Shipped]:
    with sync_playwright() as playwright:
        yield Shipped(launch(playwright))


def in_open_spiel(game: Game) -> pyspiel.State:
    state, before = RULES.new_initial_state(), Game()
    for move in game.moves:
        if not before.forced_block:  # in OpenSpiel a free choice is two actions: block, then cell
            state.apply_action(BLOCKS.index(move.block))
        state.apply_action(move.cell - 1)
        before = before.play(move)
    return state


def mcts_bot(simulations: int = 10**9, seconds: float = -1) -> pyspiel.MCTSBot:
    """OpenSpiel's C++ search, with one random rollout a simulation. It also proves wins."""
    seed = random.getrandbits(31)
    return pyspiel.MCTSBot(
        RULES,
        pyspiel.RandomRolloutEvaluator(1, seed),
        uct_c=2,
        max_simulations=simulations,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )
