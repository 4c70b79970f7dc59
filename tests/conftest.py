"""Fixtures for every test, and the list of tests that did not run."""

import asyncio
import gc
import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from itertools import filterfalse

import pytest
from filelock import FileLock

from tests.paths import ROOT
from ttt.locale import DEFAULT_LANGUAGE, using_language

pytest_plugins = [
    "tests.fixtures.browser",
    "tests.fixtures.classroom",
    "tests.fixtures.desk",
    "tests.fixtures.engines",
    "tests.fixtures.games",
]

CACHE = ROOT / "_build" / "tests"

# The tests keep many games and exercises alive. With the usual threshold, the collector would spend
# a tenth of Python's time looking through them again and again.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def _own_cache():
    """Builds made by tests are kept in the checkout, apart from the reader's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TTT_CACHE", str(CACHE))
        yield


@pytest.fixture(autouse=True)
def _default_language():
    """A test that changes the language does not change it for the next."""
    with using_language(DEFAULT_LANGUAGE):
        yield


@pytest.fixture(autouse=True)
def _no_event_loop(request):
    """Playwright leaves its event loop marked as running, which would stop any `asyncio.run`."""
    running_loop = asyncio._get_running_loop()
    if "browser" not in request.fixturenames:
        asyncio._set_running_loop(None)
    yield
    if running_loop:
        asyncio._set_running_loop(running_loop)


@pytest.fixture(scope="session")
def unavailable():
    """Call this with a reason when a tool is missing.

    The test is skipped and listed at the end. Under `.ci/run`, which sets `TTT_REQUIRE_TOOLS`, it
    fails instead.
    """
    return pytest.fail if os.environ.get("TTT_REQUIRE_TOOLS") else pytest.skip


@pytest.fixture(scope="session")
def node_file(unavailable):
    """`node_file("axe-core/axe.min.js")` is the path of a file in node_modules."""

    def find(name):
        path = ROOT / "frontend" / "node_modules" / name
        if not path.exists():
            unavailable(f"{name} is missing: install Node.js, then `npm ci` in frontend")
        return path

    return find


@pytest.fixture(scope="session")
def node(unavailable):
    """`node(["ultimate/rules"], "(value) => …", values)` maps a JavaScript function over JSON.

    The exports of those modules of frontend/src are globals. `before` is JavaScript to run first.
    """
    program = shutil.which("node") or unavailable("Node.js is not installed")

    def apply(modules, function, values, before=""):
        addresses = [(ROOT / "frontend/src" / f"{name}.js").as_uri() for name in modules]
        script = f"""
            for (const at of {json.dumps(addresses)}) Object.assign(globalThis, await import(at));
            {before};
            const results = [];
            for (const value of JSON.parse({json.dumps(json.dumps(values))}))
                results.push(await ({function})(value));
            process.stdout.write(JSON.stringify(results));"""
        command = [program, "--input-type=module"]
        done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-2000:]
        return json.loads(done.stdout)

    return apply


@pytest.fixture(scope="session")
def machine_lock():
    """A lock shared by parallel workers, for work that only one of them should do."""
    CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(CACHE / "lock")


@pytest.fixture(scope="session")
def site(_own_cache, machine_lock):
    """The folder of the built site, with every edition. It is shared: do not change it."""
    from ttt.cli.builder.cache import built_site

    with machine_lock:
        return built_site()


@pytest.fixture(scope="session")
def python_site(site, unavailable):
    """The built site, for a test that runs a lab's code in its page."""
    if not (site / "pyodide").is_dir():
        unavailable("Pyodide could not be fetched: install Node.js, and go online")
    return site


@pytest.fixture(scope="session")
def stored_sample():
    """`stored_sample("progress-1")` is the data in tests/formats/progress-1.json."""
    return lambda name: json.loads((ROOT / "tests/formats" / f"{name}.json").read_text("utf-8"))


@pytest.fixture
def serve():
    """`serve(folder)` is the folder's address on loopback, ending in a slash."""
    from tools.hosting import hosted

    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(hosted(folder))


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_collection_modifyitems(config, items):
    """Order the files so that every worker stays busy to the end.

    The longest file that needs the site goes first, so the build starts at once. The files that
    are marked as slow run during the build. Then come the others that need the site, those that
    need only a browser, and last the quick ones.
    """
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = filterfalse(is_slow, items)
    rank = dict.fromkeys((item.path for item in items if needs(item, "browser")), 3)
    rank |= dict.fromkeys((item.path for item in items if item.get_closest_marker("slow")), 1)
    rank |= dict.fromkeys((item.path for item in items if needs(item, "site")), 2)
    rank |= dict.fromkeys((item.path for item in items if needs(item, "engine")), 0)
    items.sort(key=lambda item: rank.get(item.path, 4))


def needs(test, *fixtures):
    return not set(fixtures).isdisjoint(getattr(test, "fixturenames", ()))


def is_slow(test):
    """Whether a test needs a browser or the built site, or is marked as slow."""
    return needs(test, "browser", "engine", "site") or bool(test.get_closest_marker("slow"))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if not skipped:
        return
    terminalreporter.section(f"{len(skipped)} TESTS DID NOT RUN", sep="!", red=True, bold=True)
    by_reason = {}
    for report in skipped:
        by_reason.setdefault(report.longrepr[2], []).append(report.nodeid)
    for reason, tests in by_reason.items():
        terminalreporter.line(reason, red=True, bold=True)
        terminalreporter.line("\n".join(f"    {test}" for test in tests))
