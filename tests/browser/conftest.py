"""Fixtures for tests in a real Chromium."""

from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tools import chromium

AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser(unavailable, machine_lock):
    with sync_playwright() as playwright:
        shell = chromium.headless_shell()
        try:
            if not shell and not chromium.installed():
                with machine_lock:
                    chromium.obtain(playwright)
        except chromium.NoBrowserError as error:
            unavailable(str(error))
        launched = chromium.launch(playwright, shell)
        yield launched
        launched.close()


@pytest.fixture
def problems():
    """Console errors and outside requests. Any left at the end fail the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture(scope="session")
def blank_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("blank") / "blank.html"
    path.touch()
    return path.as_uri()


@pytest.fixture
def new_page(browser, problems, request, blank_file):
    """Opens a blank page with storage of its own. Other options go to `browser.new_context`.

    `stored` is what the browser's storage holds for pages from disk.
    Drawing animations doubles the cost of a click, so only tests marked `motion` get them.
    """
    contexts = []
    motion = "no-preference" if request.node.get_closest_marker("motion") else "reduce"

    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} {message.location.get('url', '')}")

    def on_request(request):
        address = urlsplit(request.url)
        on_machine = address.hostname in ("127.0.0.1", "localhost")
        if address.scheme not in ("file", "data", "blob", "about") and not on_machine:
            problems.append(f"outside request: {request.url}")

    def open_page(
        *, width=1280, height=None, dark=False, touch=False, scripts=True, stored=None, **options
    ):
        context = browser.new_context(
            viewport={"width": width, "height": height or (640 if width < 600 else 800)},
            color_scheme="dark" if dark else "light",
            has_touch=touch,
            java_script_enabled=scripts,
            **{"reduced_motion": motion} | options,
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", on_console)
        context.on("weberror", lambda error: problems.append(f"script: {error.error}"))
        context.on("request", on_request)
        page = context.new_page()
        if stored:
            # Not by an init script: on a busy machine, Chromium may give one that touches storage
            # an empty stand-in, which the page then has for as long as it is open.
            page.goto(blank_file)
            page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    """A blank page, 1280 px wide."""
    return new_page()


@pytest.fixture
def show(new_page, tmp_path):
    """Opens widgets, or strings of HTML, as one page from disk. Options are those of `new_page`.

    `before` is JavaScript to run ahead of the page's own; `hash` ends the page's address.
    """
    from ttt.course.page import standalone
    from ttt.locale import using_language

    numbers = count(1)

    def open_widgets(*widgets, lang="en", before=None, hash="", **options):
        with using_language(lang):
            parts = [widget if isinstance(widget, str) else widget.html() for widget in widgets]
        body = "<h1>Test</h1>" + "".join(f'<div class="shown">{part}</div>' for part in parts)
        path = tmp_path / f"page-{next(numbers)}.html"
        path.write_text(standalone(body, title="Test", language=lang), "utf-8")
        page = new_page(**options)
        if before:
            page.add_init_script(before)
        page.goto(path.as_uri() + hash)
        return page

    return open_widgets


@pytest.fixture(scope="session")
def axe(node_file):
    """`axe(page)` fails on any violation of WCAG 2.2 AA or of axe's best practices."""
    source = node_file("axe-core/axe.min.js").read_text("utf-8")

    def check(page, within=None, only=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        options = {
            "runOnly": {"type": "rule" if only else "tag", "values": only or AXE_RULES},
            "resultTypes": ["violations"],
            "preload": False,  # it would fetch the stylesheets, which fails from disk
        }
        if not only:
            options["rules"] = {"label-content-name-mismatch": {"enabled": True}}
        violations = page.evaluate(
            """async ([within, options]) => {
                for (const animation of document.getAnimations())
                    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
                return (await axe.run(within ?? document, options)).violations;
            }""",
            [within, options],
        )
        found = [
            f"{rule['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for rule in violations
            for node in rule["nodes"][:3]
        ]
        assert not found, f"{page.url}\n" + "\n".join(found)

    return check
