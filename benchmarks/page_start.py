"""A page's start-up and weight, beside the same page with stock widget embedding.

The peer keeps our frame and text. Its widgets are ipywidgets' saved state, brought to life by
require.js and the HTML widget manager, which are fetched with npm and served from this machine.
The widgets in that state are those of commit c1605a6, where each carries its whole front end as
anywidget has it by default. Today's would make the peer lighter whenever we made ourselves so.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from _release import RELEASE, unpack_release
from bs4 import BeautifulSoup
from ipywidgets.embed import escape_script
from playwright.sync_api import Browser, sync_playwright

from tools.chromium import launch
from tools.hosting import hosted
from ttt.cli.builder.cache import built_site
from ttt.course.chapters import chapters, edition_path, editions

ROUNDS = 7
TIMES_SOONER = {"index": 8, "rules": 6}
FRONT_PAGE_BYTES = {"en": 150_000, "ru": 170_000}
MOST_BYTES = 1_300_000
STOCK = {"manager": "@jupyter-widgets/html-manager@1.0.15", "require": "requirejs@2.3.8"}
VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"

# Runs in that commit's tree, given a language and a chapter.
STOCK_WIDGETS = """
import json, sys
from ipywidgets import Widget
from ipywidgets.embed import dependency_state, embed_data
from ttt.publish.chapters import chapter
from ttt.publish.running import shown

widgets = [one for one in shown(chapter(sys.argv[2], sys.argv[1])) if isinstance(one, Widget)]
print(json.dumps(embed_data(widgets, state=dependency_state(widgets, drop_defaults=False))))
"""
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


def write_stock_page(folder: Path, name: str, *, language: str, stock_tree: Path) -> None:
    """Our page without its script, and with the stock widgets, in order, in place of ours."""
    command = [sys.executable, "-c", STOCK_WIDGETS, language, name]
    environment = os.environ | {"PYTHONPATH": str(stock_tree)}
    stock = json.loads(subprocess.check_output(command, cwd=stock_tree, env=environment))
    page = BeautifulSoup((folder / f"{name}.html").read_bytes(), "html.parser")
    places, views = page.select(".shown > [data-widget]"), stock["view_specs"]
    if len(places) < len(views):
        sys.exit(f"{name} has fewer widgets than at {RELEASE}, which is unfair to the peer.")
    for place, view in zip(places, views, strict=False):
        place.replace_with(page.new_tag("script", type=VIEW, string=json.dumps(view)))
    for script in page.select("script[src*='_static/widgets/']"):
        script.decompose()
    state = escape_script(json.dumps(stock["manager_state"], indent=2))  # as embed_snippet does
    head = f"""<script src="/require/package/require.js"></script>
        <script>require.config({{paths: {{anywidget: "/any"}}}})</script>
        <script src="/manager/package/dist/embed-amd.js"></script>
        <script type="{STATE}">{state}</script></head>"""
    (folder / f"stock-{name}.html").write_text(str(page).replace("</head>", head, 1), "utf-8")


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
        f" {stock_time / our_time:.1f} times sooner; target at least {TIMES_SOONER[name]}."
        f" {ours[0][1] / 1000:.0f} kB; stock {stock[0][1] / 1000:.0f} kB"
    )
    return bool(stock_time / our_time >= TIMES_SOONER[name])


def weigh(browser: Browser, folder: str, language: str) -> bool:
    weights = {
        found.name: visit(browser, f"{folder}{found.name}.html", board=False)[1]
        for found in chapters(language)
    }
    heaviest = max(weights, key=lambda name: weights[name])
    targets = [
        ("front page", weights["index"], FRONT_PAGE_BYTES[language]),
        (f"heaviest page, {heaviest}", weights[heaviest], MOST_BYTES),
    ]
    for label, weight, most in targets:
        print(f"  {label}: {weight / 1000:.0f} kB; target at most {most // 1000}")
    return all(weight <= most for _, weight, most in targets)


def main() -> int:
    met = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = shutil.copytree(built_site(), Path(scratch, "site"))
        fetch_stock_scripts(site)
        stock_tree = Path(scratch, "stock")
        unpack_release(stock_tree)
        browser = launch(playwright)
        with hosted(site) as root:
            for language in editions():
                print(language)
                folder = edition_path(language)
                for name in TIMES_SOONER:
                    write_stock_page(site / folder, name, language=language, stock_tree=stock_tree)
                    met.append(compare(browser, root + folder, name))
                met.append(weigh(browser, root + folder, language))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
