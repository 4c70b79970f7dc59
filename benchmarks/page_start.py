"""How long a reader with a cheap phone waits for the first board, and how much a page sends.

The site is served with gzip, as hosts serve it, to a Chromium whose network and CPU are slowed.

The peer is the same page with stock ipywidgets embedding. It keeps our frame and text. Its widgets
are the same ones, saved as widget state and started by require.js and the HTML widget manager,
which are fetched with npm and served beside the page.
"""

import gzip
import json
import mimetypes
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from _verdict import judged
from bs4 import BeautifulSoup
from ipywidgets.embed import dependency_state, embed_data, escape_script
from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from ttt.cli.builder.cache import built_site
from ttt.course.chapters import chapter, chapters, edition_path, editions
from ttt.course.running import shown
from ttt.site import archive
from ttt.widgets.base import Widget

ROUNDS = 5
TIMED_PAGES = ("index", "rules")
TIMES_SOONER = 10
FRONT_PAGE_BYTES = 80_000
CHAPTER_BYTES = 250_000

BYTES_A_SECOND = 1_600_000 // 8
LATENCY_MS = 150
CPU_SLOWDOWN = 4
PATIENCE_MS = 120_000

STOCK = {"manager": "@jupyter-widgets/html-manager@1.0.15", "require": "requirejs@2.3.8"}
VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"

# A reader can play a board once it responds and the next frame has been drawn.
WATCH = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-record]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.playable = performance.now(); }));
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-record"]})"""
BYTES_SENT = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


class Visit(NamedTuple):
    playable_ms: float
    bytes_sent: int


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


@contextmanager
def served_with_gzip(folder: Path) -> Iterator[str]:
    """The address of `folder` on a free loopback port, ending in a slash."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = (folder / unquote(urlsplit(self.path).path).lstrip("/")).resolve()
            if not path.is_file() or not path.is_relative_to(folder.resolve()):
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped(path))))
            self.end_headers()
            self.wfile.write(gzipped(path))

        def log_message(self, format: str, *args: Any) -> None:
            """Print only the figures."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def fetch_stock_scripts(folder: Path) -> None:
    for name, package in STOCK.items():
        command = [shutil.which("npm") or "npm", "pack", "--json", package]
        packed = json.loads(subprocess.check_output(command, cwd=folder))[0]["filename"]
        with tarfile.open(folder / packed) as contents:
            contents.extractall(folder / name, filter="data")
    shutil.copy(
        Path(sys.prefix, "share/jupyter/nbextensions/anywidget/index.js"), folder / "any.js"
    )


def write_stock_page(folder: Path, name: str, language: str) -> None:
    """Write our page with embedded widgets in place of our widgets, their script and styles."""
    widgets = [one for one in shown(chapter(name, language)) if isinstance(one, Widget)]
    stock = embed_data(widgets, state=dependency_state(widgets, drop_defaults=False))
    page = BeautifulSoup((folder / f"{name}.html").read_bytes(), "html.parser")
    places = page.select(".shown > [data-widget]")
    for place, view in zip(places, stock["view_specs"], strict=True):
        place.replace_with(page.new_tag("script", type=VIEW, string=json.dumps(view)))
    for ours in page.select(".for-widgets"):
        ours.decompose()
    state = escape_script(json.dumps(stock["manager_state"], indent=2))  # as embed_snippet does
    head = f"""<script src="/require/package/require.js"></script>
        <script>require.config({{paths: {{anywidget: "/any"}}}})</script>
        <script src="/manager/package/dist/embed-amd.js"></script>
        <script type="{STATE}">{state}</script></head>"""
    (folder / f"stock-{name}.html").write_text(str(page).replace("</head>", head, 1), "utf-8")


def new_page(browser: Browser) -> Page:
    """A page with an empty cache. It keeps no offline copy, which no reader waits for."""
    page = browser.new_page(service_workers="block")
    page.set_default_timeout(PATIENCE_MS)
    return page


def slow_down(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    speeds = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
    conditions = {"offline": False, "latency": LATENCY_MS, **speeds}
    devtools.send("Network.emulateNetworkConditions", conditions)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})


def make_a_move(page: Page) -> None:
    """Fail unless the first board takes a move."""
    board = page.locator("[data-record]").first
    before = board.get_attribute("data-record")
    block = board.locator("[data-block][data-open]").first.get_attribute("data-block")
    board.locator(f"[data-cell^={block}]:not([data-mark])").first.click()
    moved = "([board, before]) => board.dataset.record !== before"
    page.wait_for_function(moved, arg=[board.element_handle(), before])


def visit(browser: Browser, address: str) -> Visit:
    with new_page(browser) as page:
        slow_down(page)
        page.add_init_script(WATCH)
        page.goto(address)
        playable_ms = page.wait_for_function("window.playable").json_value()
        bytes_sent = page.evaluate(BYTES_SENT)
        make_a_move(page)
        return Visit(playable_ms, bytes_sent)


def compare(browser: Browser, folder: str, name: str) -> bool:
    addresses = (f"{folder}{name}.html", f"{folder}stock-{name}.html")
    rounds = [[visit(browser, address) for address in addresses] for _ in range(ROUNDS)]
    ours, stock = zip(*rounds, strict=True)
    our_ms, stock_ms = (median(one.playable_ms for one in visits) for visits in (ours, stock))
    return judged(
        f"  {name}: playable in {our_ms:.0f} ms with {ours[0].bytes_sent / 1000:.0f} kB;"
        f" stock in {stock_ms:.0f} ms with {stock[0].bytes_sent / 1000:.0f} kB;"
        f" {stock_ms / our_ms:.1f} times sooner; target at least {TIMES_SOONER}",
        stock_ms / our_ms >= TIMES_SOONER,
    )


def weigh(browser: Browser, folder: str, language: str) -> bool:
    sent = {}
    for found in chapters(language):
        with new_page(browser) as page:
            page.goto(f"{folder}{found.name}.html", wait_until="networkidle")
            sent[found.name] = page.evaluate(BYTES_SENT)
    heaviest = max(sent, key=lambda name: sent[name])
    targets = [
        ("front page", sent["index"], FRONT_PAGE_BYTES),
        (f"heaviest chapter, {heaviest}", sent[heaviest], CHAPTER_BYTES),
    ]
    met = [
        judged(f"  {label}: {size / 1000:.0f} kB sent; target at most {most // 1000}", size <= most)
        for label, size, most in targets
    ]
    return all(met)


def print_sizes(site: Path) -> None:
    zipped = site / archive.FILE_NAME
    total = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    print(f"site: {total / 1e6:.1f} MB, of which its zip is {zipped.stat().st_size / 1e6:.1f} MB")
    for lesson in sorted(site.rglob("lessons/*/lesson.html")):
        size, sent = lesson.stat().st_size, len(gzipped(lesson))
        print(
            f"{lesson.relative_to(site).as_posix()}: {size / 1000:.0f} kB; {sent // 1000} gzipped"
        )


def main() -> int:
    met = []
    print_sizes(built_site())
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = shutil.copytree(built_site(), Path(scratch, "site"))
        fetch_stock_scripts(site)
        browser = launch(playwright)
        with served_with_gzip(site) as root:
            for language in editions():
                print(language)
                folder = edition_path(language)
                for name in TIMED_PAGES:
                    write_stock_page(site / folder, name, language)
                    met.append(compare(browser, root + folder, name))
                met.append(weigh(browser, root + folder, language))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
