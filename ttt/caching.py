"""The cache folder, and slow results that are kept there until the code behind them changes."""

import hashlib
import json
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from platformdirs import user_cache_path

from ttt.errors import InputError
from ttt.files import write_atomically

_PACKAGE = Path(__file__).parent
_SOURCES = ("classic/*.py", "ultimate/*.py", "comparison.py", "geometry.py")
_PATIENCE = 60  # seconds to wait for another process, which may have been suspended

Json = TypeVar("Json")


def cache_folder() -> Path:
    """The folder that `TTT_CACHE` names, or else this user's usual one."""
    return Path(os.environ.get("TTT_CACHE") or user_cache_path("ttt", appauthor=False)).absolute()


def cached(name: str, compute: Callable[[], Json]) -> Json:
    """What `compute` gives: JSON data that depends only on `name` and on the games' code.

    Of several processes that want it at once, one computes it and the others wait.
    A cache that is damaged or cannot be written costs only the time to compute it again.
    """
    path = cache_folder() / "results" / f"{name}.json"
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=_PATIENCE))
        return _read_or_compute(path, compute)


def _read_or_compute(path: Path, compute: Callable[[], Json]) -> Json:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())
        if stored["checksum"] == _checksum(stored["result"]):
            result: Json = stored["result"]
            return result
    result = compute()
    with suppress(InputError):
        write_atomically(path, json.dumps({"checksum": _checksum(result), "result": result}))
    return result


def _checksum(result: object) -> str:
    return hashlib.sha256(_code() + json.dumps(result).encode()).hexdigest()


@cache
def _code() -> bytes:
    """The games' source, and the Python whose random numbers they draw."""
    paths = sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern))
    return hashlib.sha256(b"\0".join([sys.version.encode(), *map(Path.read_bytes, paths)])).digest()
