"""A page's start-up and weight, beside the same page with stock widget embedding.

The peer keeps our frame and text. Its widgets are ipywidgets' saved state, brought to life by
require.js and the HTML widget manager, which are fetched with npm and served from this machine.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from bs4 import BeautifulSoup
from ipywidgets import Widget
from ipywidgets.embed import dependency_state, embed_snippet
from playwright.sync_api import Browser, sync_playwright

from tools.chromium import launch
from tools.hosting import hosted
from ttt.course.chapters import Chapter, chapter, chapters, edition_path, editions
from ttt.course.running import shown
from ttt.site.cache import built_site

COMPARED = ("index", "rules")
ROUNDS = 7
TIMES_SOONER = 3
MOST_BYTES = 1_300_000
STOCK = {"manager": "@jupyter-widgets/html-manager@1.0.15", "require": "requirejs@2.3.8"}
VIEW = "application/vnd.jupyter.widget-view+json"

# The frame after a board starts to respond is when a reader can play it.
WATCH = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-record]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.playable = performance.now(); }));
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-record"]})"""
WEIGHT = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, entry) => sum + entry.decodedBodySize, 0)"""


def fetch_stock_scripts(folder: Path) -> None:
    for name, package in STOCK.items():
        command = [shutil.which("npm") or "npm", "pack", "--json", package]
        packed = json.loads(subprocess.check_output(command, cwd=folder))[0]["filename"]
        with tarfile.open(folder / packed) as archive:
            archive.extractall(folder / name, filter="data")
    shutil.copy(
        Path(sys.prefix, "share/jupyter/nbextensions/anywidget/index.js"), folder / "any.js"
    )


def write_stock_page(found: Chapter, folder: Path) -> None:
    page = BeautifulSoup((folder / f"{found.name}.html").read_bytes(), "html.parser")
    widgets = [value for value in shown(found) if isinstance(value, Widget)]
    for place, widget in zip(page.select(".shown > [data-widget]"), widgets, strict=True):
        view = json.dumps(widget.get_view_spec())
        place.replace_with(page.new_tag("script", type=VIEW, string=view))
    page.select("script[src*='boards.js']")[0].decompose()
    state = embed_snippet(widgets, state=dependency_state(widgets, drop_defaults=False))
    head = f"""<script src="/require/package/require.js"></script>
        <script>require.config({{paths: {{anywidget: "/any"}}}})</script>
        <script src="/manager/package/dist/embed-amd.js"></script>
        {BeautifulSoup(state, "html.parser").select("script[type*=widget-state]")[0]}</head>"""
    (folder / f"stock-{found.name}.html").write_text(str(page).replace("</head>", head, 1), "utf-8")


def visit(browser: Browser, address: str, *, board: bool = True) -> tuple[float, int]:
    """Milliseconds until the first board is playable, and bytes loaded, with an empty cache."""
    with browser.new_page() as page:
        page.add_init_script(WATCH)
        page.goto(address)
        playable = page.wait_for_function("window.playable").json_value() if board else 0
        return playable, page.evaluate(WEIGHT)


def compare(browser: Browser, folder: str, name: str) -> bool:
    addresses = (f"{folder}{name}.html", f"{folder}stock-{name}.html")
    ours, stock = zip(*([visit(browser, a) for a in addresses] for _ in range(ROUNDS)), strict=True)
    our_time, stock_time = (median(time for time, _ in visits) for visits in (ours, stock))
    print(
        f"  {name}: playable in {our_time:.0f} ms; stock {stock_time:.0f} ms;"
        f" {stock_time / our_time:.1f} times sooner; target at least {TIMES_SOONER}."
        f" {ours[0][1] / 1000:.0f} kB; stock {stock[0][1] / 1000:.0f} kB"
    )
    return bool(stock_time / our_time >= TIMES_SOONER)


def weigh(browser: Browser, folder: str, language: str) -> bool:
    weight, name = max(
        (visit(browser, f"{folder}{found.name}.html", board=False)[1], found.name)
        for found in chapters(language)
    )
    print(f"  heaviest page, {name}: {weight / 1000:.0f} kB; target at most {MOST_BYTES // 1000}")
    return weight <= MOST_BYTES


def main() -> int:
    met = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = shutil.copytree(built_site(), Path(scratch, "site"))
        fetch_stock_scripts(site)
        browser = launch(playwright)
        with hosted(site) as root:
            for language in editions():
                print(language)
                folder = edition_path(language)
                for name in COMPARED:
                    write_stock_page(chapter(name, language), site / folder)
                    met.append(compare(browser, root + folder, name))
                met.append(weigh(browser, root + folder, language))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
