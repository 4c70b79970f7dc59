"""An edition is kept for use offline, one whole build at a time."""

import json
from socketserver import BaseRequestHandler
from threading import Thread

import pytest
from playwright.sync_api import expect

from ttt.site import offline
from ttt.site.server import listen

KEPT = """async () => {
    const { active } = await navigator.serviceWorker.ready;
    if (active.state !== "activated") await new Promise((done) => { active.onstatechange = done; });
}"""
# Gives how the newest build's worker ended: "activated", or "redundant" if it was turned down.
UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => { worker.onstatechange = changed; });
    return worker.state;
}"""


class Host:
    """A server that can be made to hang up on every request, as a lost network does."""

    def __init__(self, server):
        self.address = server.address
        self._server, self._handler = server, server.RequestHandlerClass

    def connect(self, is_on):
        self._server.RequestHandlerClass = self._handler if is_on else BaseRequestHandler


@pytest.fixture
def host():
    servers = []

    def start(folder):
        servers.append(server := listen(folder, 0))
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        return Host(server)

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def build(folder, edition):
    """Two pages, each of which shows its own build and its script's."""
    script = f"document.body.append(' script {edition}')".encode()
    (folder / "_static").mkdir(exist_ok=True)
    (folder / "_static/page.js").write_bytes(script)
    for name in ("index", "глава 2"):
        (folder / f"{name}.html").write_text(
            f'<link rel="icon" href="data:,"><body>page {edition}'
            f'<script src="_static/page.js?v={offline.checksum(script)}"></script>'
        )
    offline.write(folder)


def test_a_new_build_replaces_the_old_whole_or_not_at_all(host, page, tmp_path, problems):
    def shown(name):
        page.goto(served.address + name)
        return page.inner_text("body")

    build(tmp_path, 1)
    served = host(tmp_path)
    assert shown("") == "page 1 script 1"
    page.evaluate("navigator.serviceWorker.register('service-worker.js')")
    page.evaluate(KEPT)

    build(tmp_path, 2)
    (tmp_path / "глава 2.html").write_text("half uploaded")
    assert shown("") == "page 2 script 2"
    assert page.evaluate(UPDATE) == "redundant"
    served.connect(False)
    assert [shown(""), shown("глава 2.html?q=1")] == ["page 1 script 1"] * 2

    for edition in (3, 4):
        served.connect(True)
        build(tmp_path, edition)
        assert page.evaluate(UPDATE) == "activated"
    served.connect(False)
    assert [shown("index.html"), shown("глава 2.html")] == ["page 4 script 4"] * 2
    assert len(page.evaluate("caches.keys()")) == 2
    problems[:] = [problem for problem in problems if "integrity" not in problem]


def test_after_one_visit_an_edition_works_offline_and_can_be_installed(site, host, page):
    served = host(site.parent)
    folder = f"{served.address}{site.name}/ru/"
    page.add_init_script("""const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = function (address) {
            window.liveBoards = document.querySelectorAll("[data-record]").length;
            return register.call(this, address);
        }""")
    page.goto(folder)
    page.evaluate(KEPT)
    assert page.evaluate("liveBoards") == 1
    served.connect(False)

    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["lang"], manifest["display"]) == ([], "ru", "standalone")
    assert all((site / "ru" / icon["src"]).is_file() for icon in manifest["icons"])
    page.goto(f"{folder}search.html?q=свободный")
    page.locator("#search-results a[href^='rules.html']").first.click()
    expect(page.locator("[data-record]")).to_have_count(5)
    expect(page.locator(".outline")).to_have_css("position", "sticky")


def test_an_emptied_copy_is_refilled_and_an_edition_that_is_not_kept_gets_our_page(
    site, host, page, problems, axe
):
    def switch_language():
        page.locator(".frame-header a[hreflang]").click()

    served = host(site)
    ready = page.locator(".frame-footer [data-note=offline]")
    page.add_init_script("StorageManager.prototype.persist = async () => (window.hasAsked = true)")
    page.goto(f"{served.address}ru/board.html")
    expect(ready).to_be_visible()
    assert not page.evaluate("window.hasAsked")
    page.locator("h1").click()
    assert page.evaluate("window.hasAsked")

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.reload()
    expect(ready).to_be_visible()
    served.connect(False)
    page.goto(f"{served.address}ru/rules.html")
    switch_language()
    expect(page.locator("h1")).to_have_text("Для этой страницы нужен интернет")
    axe(page)
    page.get_by_role("button").click()

    served.connect(True)
    switch_language()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(ready).to_be_visible()
    served.connect(False)
    switch_language()
    expect(page.locator(".frame-header a[hreflang]")).to_have_attribute("hreflang", "en")
    problems[:] = [problem for problem in problems if "net::ERR_" not in problem]


def test_a_worker_answers_for_an_edition_inside_its_own_and_for_a_lost_copy(host, page, tmp_path):
    build(tmp_path, 1)
    served = host(tmp_path)
    page.goto(served.address)
    page.evaluate("navigator.serviceWorker.register('service-worker.js')")
    page.evaluate(KEPT)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    served.connect(False)
    for name in ("ru/rules.html", "index.html"):
        page.goto(served.address + name)
        expect(page.locator("h1")).to_have_text("This page needs the internet")


def test_the_copy_leaves_out_other_editions_archives_and_hidden_files(tmp_path):
    for name in ("ru/index.html", "lessons/scorm.zip", ".nojekyll", ".hidden/a.html", "rules.html"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("x")
    for _ in range(2):  # a second build in the same folder finds the first one's worker
        offline.write(tmp_path)
    first_line = (tmp_path / "service-worker.js").read_text("utf-8").split(";\n")[0]
    files = json.loads(first_line.removeprefix("self.tttBuild="))["files"]
    assert list(files) == ["_static/offline.html", "manifest.webmanifest", "rules.html"]
