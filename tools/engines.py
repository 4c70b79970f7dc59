"""Starting Firefox and WebKit through Selenium, and ending every process that they start.

Selenium is always given the path of a driver. Without one it would download a driver and a
browser, and send statistics.
"""

import os
import shutil
import subprocess
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from selenium import webdriver
from selenium.webdriver.common.service import Service
from selenium.webdriver.remote.webdriver import WebDriver

# `.ci/run` puts geckodriver here, because Debian has no package of it.
_GECKODRIVER_FOLDER = Path(__file__).parents[1] / "_build" / "geckodriver" / "bin"
_MACOS_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox"
_FIREFOX_PREFERENCES = {
    # geckodriver lets all files share one storage. For a reader, each file has its own.
    "security.fileuri.strict_origin_policy": True,
    # Firefox can look up no host, so its updates and reports go nowhere. 127.0.0.1 still works.
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "network.proxy.type": 0,  # no proxy
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    # Nobody watches these pages, so spare processes and smooth animation would be wasted.
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.frame_rate": 20,
}


class NoEngineError(Exception):
    """A browser or its driver is not installed."""


@contextmanager
def firefox(home: Path) -> Iterator[WebDriver]:
    """A headless Firefox, which keeps all of its files in the folder `home`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", _MACOS_FIREFOX, get="Firefox")
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _program("geckodriver", str(_GECKODRIVER_FOLDER / "geckodriver"), get="geckodriver"),
        service_args=["--profile-root", str(home)],
        env=_environment(home),
    )
    with _closing(webdriver.Firefox(options, service), service) as driver:
        yield driver


@contextmanager
def webkit(home: Path) -> Iterator[WebDriver]:
    """WebKitGTK, which has Safari's engine. It keeps all of its files in the folder `home`."""
    program = _program("WebKitWebDriver", get="the package webkit2gtk-driver")
    with _virtual_display() as display:
        desktop = {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            # GTK would otherwise start a message bus, which goes on running after the browser.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, emulating one would take more time than running the pages.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(program, env=_environment(home) | desktop)
        # Selenium's class for WebKitGTK calls a deprecated part of Selenium.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(service=service)
        with _closing(driver, service):
            yield driver


def _program(*names: str, get: str) -> str:
    """The path of the first of these programs that is installed. `get` is what to install."""
    for path in filter(None, map(shutil.which, names)):
        if not path.startswith("/snap/"):  # a snap cannot read the tests' temporary folders
            return path
    raise NoEngineError(f"{names[0]} was not found: install {get}")


def _environment(home: Path) -> dict[str, str]:
    """This process's environment, without the user's own folders and proxies."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("XDG_") and not name.lower().endswith("_proxy")
    }
    return kept | {"HOME": str(home)}


@contextmanager
def _virtual_display() -> Iterator[str]:
    """The name of a new X display that nobody sees. WebKitGTK has no headless mode."""
    program = _program("Xvfb", get="the package xvfb")
    # With -displayfd, Xvfb takes a free display and prints its number once it is ready.
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()
            if not number:
                raise NoEngineError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def _closing(driver: WebDriver, service: Service) -> Iterator[WebDriver]:
    """Quit the browser afterwards, and kill those of its processes that are slow to follow."""
    driver_process = psutil.Process(service.process.pid)
    try:
        yield driver
    finally:
        started = driver_process.children(recursive=True)
        try:
            driver.quit()
        finally:
            for process in started:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
