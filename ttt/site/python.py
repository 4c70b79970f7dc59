"""Python for the labs' pages. It is Pyodide, which npm fetches once into the cache."""

import base64
import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from ttt.caching import cache_folder
from ttt.course.chapters import contents
from ttt.errors import InputError
from ttt.files import write_atomically
from ttt.labs.tasks import LABS
from ttt.locale import say

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FOLDER = "pyodide"
"""Where it is at the top of the site. All the editions share it."""
LOADER = f"{FOLDER}/{VERSION}/pyodide.mjs"

_PACKAGE = f"pyodide@{VERSION}"
_TARBALL = f"pyodide-{VERSION}.tgz"
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# By itself npm goes on trying a dead network for several minutes.
_PROMPTLY = ("--prefer-offline", "--fetch-retries=0", "--fetch-timeout=10000")
_MOST_SECONDS = 180


def fetch() -> None:
    """Put Pyodide into the cache if the book needs it, or say in one line why that failed."""
    if not _has_labs() or is_available():
        return
    try:
        write_atomically(cache_folder() / _TARBALL, _fetched())
    except InputError as error:
        print(say("pyodide.left_out", why=str(error).rstrip(".")), file=sys.stderr)


def is_available() -> bool:
    """Whether the site that is built now will have Python."""
    return bool(_kept())


def files() -> dict[str, bytes]:
    """Pyodide's files by their paths in the site, or none if it has not been fetched."""
    if not (packed := _kept()):
        return {}
    with tarfile.open(fileobj=io.BytesIO(packed)) as tarball:
        return {
            f"{FOLDER}/{VERSION}/{name}": content.read()
            for member in tarball
            if (name := member.name.removeprefix("package/")) in _FILES
            and (content := tarball.extractfile(member))
        }


def write(site: Path) -> None:
    for name, content in files().items():
        write_atomically(site / name, content)


def _has_labs() -> bool:
    return not LABS.keys().isdisjoint(contents())


def _kept() -> bytes:
    """The package in the cache, or nothing if it is missing, damaged or not needed."""
    path = cache_folder() / _TARBALL
    packed = path.read_bytes() if _has_labs() and path.is_file() else b""
    return packed if _is_genuine(packed) else b""


def _is_genuine(packed: bytes) -> bool:
    return hashlib.sha512(packed).digest() == base64.b64decode(SHA512)


def _fetched() -> bytes:
    if not (npm := shutil.which("npm")):
        raise InputError(say("pyodide.no_npm"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        command = [npm, "pack", _PACKAGE, "--ignore-scripts", "--no-update-notifier", *_PROMPTLY]
        try:
            nothing = subprocess.DEVNULL
            subprocess.run(
                command, cwd=scratch, stdout=nothing, stderr=nothing, timeout=_MOST_SECONDS
            )
            packed = Path(scratch, _TARBALL).read_bytes()
        except (OSError, subprocess.TimeoutExpired):
            raise InputError(say("pyodide.not_fetched", package=_PACKAGE)) from None
    if not _is_genuine(packed):
        raise InputError(say("pyodide.wrong_hash", package=_PACKAGE))
    return packed
