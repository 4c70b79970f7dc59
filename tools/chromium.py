"""Finding or getting a Chromium, and starting it with no way out to the network.

`python -m tools.chromium` installs the headless shell where it can.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge")
# Debian's build of Chromium with no user interface. It opens a page in half the time.
_SHELL = "chromium-headless-shell"
_MACOS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_FEATURES_OFF = (
    # Every new window would start two processes for its address bar, at a second of CPU time.
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # This list replaces Playwright's own, so it repeats the features that Playwright turns off to
    # keep the browser quiet and steady.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    "msForceBrowserSignIn",
)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-first-run",
    "--no-proxy-server",
]


class NoBrowserError(Exception):
    """There is no Chromium, Chrome or Edge, and none could be installed."""


def installed() -> str | None:
    """The browser that `TTT_BROWSER` names, or else a Chromium, Chrome or Edge on this machine."""
    if chosen := os.environ.get("TTT_BROWSER"):
        if not shutil.which(chosen):
            raise NoBrowserError(f"TTT_BROWSER names {chosen}, which is not a program")
        return shutil.which(chosen)
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    places = [
        *_COMMANDS,
        *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _MACOS),
        *(str(Path(root, program)) for root in roots for program in _WINDOWS),
    ]
    found = list(filter(None, map(shutil.which, places)))
    # A snap cannot read the tests' temporary folders, so it comes last.
    return min(found, key=lambda path: path.startswith("/snap/"), default=None)


def obtain(playwright: Playwright) -> str:
    """The path of a browser, which is installed first if there is none.

    Root gets one from apt. If that fails or is not possible, Playwright downloads its own.
    """
    download = Path(playwright.chromium.executable_path)
    steps = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    steps[:0] = _apt_steps("chromium")
    while not (found := installed()) and not download.exists():
        if not steps:
            raise NoBrowserError("no Chromium, Chrome or Edge was found, and none could be got")
        _run(steps.pop(0))
    return found or str(download)


def headless_shell() -> str | None:
    """Chromium's headless shell, if it is installed and `TTT_BROWSER` names no other browser."""
    return None if os.environ.get("TTT_BROWSER") else shutil.which(_SHELL)


def install_headless_shell() -> None:
    """If run as root, get the headless shell from apt. Without it, any Chromium will do."""
    if not os.environ.get("TTT_BROWSER") and not headless_shell():
        for step in _apt_steps(_SHELL):
            _run(step)


def launch(playwright: Playwright, program: str | None = None) -> Browser:
    """A headless browser that can reach only this machine."""
    return playwright.chromium.launch(executable_path=program or obtain(playwright), args=_FLAGS)


def _apt_steps(package: str) -> list[list[str]]:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        return [["apt-get", "update", "-q"], ["apt-get", "install", "-qy", package]]
    return []


def _run(command: list[str]) -> None:
    subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    install_headless_shell()
