"""The time from a click on a cell to the end of the frame that shows it, beside one frame at 60 Hz.

The idle wait for the screen's next refresh is left out, since no page can shorten it. The
mouse rests before and after each click, as a reader's does, so that the program which drives it
takes no processor from the page.
"""

import random
import sys
import time
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from tools.chromium import launch
from ttt.cli.builder.cache import built_site
from ttt.ultimate import Game

FRAME_MS = 1000 / 60
GAMES = 3
REST_SECONDS = 0.25
PRESS_SECONDS = 0.08

# Asking for a rectangle brings style and layout into the click's time. A message posted from an
# animation frame arrives once paint is done.
STOPWATCH = """window.times = [];
let clicked;
addEventListener("click", () => { clicked = performance.now(); }, true);
addEventListener("click", () => {
    document.body.getBoundingClientRect();
    const handling = performance.now() - clicked;
    requestAnimationFrame(() => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => times.push(handling + performance.now() - start);
        port2.postMessage(0);
    });
});"""


def play(page: Page, seed: int) -> list[float]:
    page.add_init_script(STOPWATCH)
    page.goto((built_site() / "play.html").as_uri() + "#moves=E5")
    board = page.locator("[data-record]").first
    chance, game, clicks = random.Random(seed), Game.from_record("E5"), 0
    while not game.result:
        move = chance.choice(game.legal_moves())
        board.locator(f"[data-cell={move}]").hover()
        time.sleep(REST_SECONDS)
        page.mouse.down()
        time.sleep(PRESS_SECONDS)
        page.mouse.up()
        time.sleep(REST_SECONDS)
        game, clicks = game.play(move), clicks + 1
        page.wait_for_function("clicks => times.length === clicks", arg=clicks)
    if board.get_attribute("data-record") != game.record:
        sys.exit("the board did not follow the game")
    return list(page.evaluate("times"))


def main() -> int:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        times = [taken for seed in range(GAMES) for taken in play(browser.new_page(), seed)]
    slow = quantiles(times, n=20)[-1]
    print(
        f"{len(times)} moves: median {median(times):.1f} ms, 95th percentile {slow:.1f} ms,"
        f" slowest {max(times):.1f} ms; a frame {FRAME_MS:.1f} ms;"
        f" ratio at the 95th percentile {slow / FRAME_MS:.2f}; target at most 1"
    )
    return int(slow > FRAME_MS)


if __name__ == "__main__":
    sys.exit(main())
