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
from ttt.home import PACKAGE

_GAMES = ("classic", "ultimate", "comparison.py", "geometry.py")
_PATIENCE = 60  # seconds to wait for another process, which may have been suspended

Json = TypeVar("Json")


def cache_folder() -> Path:
    """The folder that `TTT_CACHE` names, or else this user's usual one."""
    return Path(os.environ.get("TTT_CACHE") or user_cache_path("ttt", appauthor=False)).absolute()


def fingerprint(*sources: Path) -> str:
    """A short digest of these files and folders, which changes with any name or content in them."""
    digest = hashlib.sha256()
    for source in sources:
        for path in sorted([source, *source.rglob("*")]):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(os.fsencode(path.relative_to(source.parent)))
                digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def cached(name: str, compute: Callable[[], Json], *, inputs: object = None) -> Json:
    """What `compute` gives: JSON data that depends only on `name`, `inputs` and the games' code.

    Of several processes that want it at once, one computes it and the others wait.
    A cache that is damaged or cannot be written costs only the time to compute it again.
    """
    path = cache_folder() / "results" / f"{name}.json"
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=_PATIENCE))
        return _read_or_compute(path, compute, inputs)


def _read_or_compute(path: Path, compute: Callable[[], Json], inputs: object) -> Json:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())
        if stored["checksum"] == _checksum(inputs, stored["result"]):
            result: Json = stored["result"]
            return result
    result = compute()
    with suppress(InputError):
        write_atomically(
            path, json.dumps({"checksum": _checksum(inputs, result), "result": result})
        )
    return result


def _checksum(inputs: object, result: object) -> str:
    """A digest of a stored result and of all that it depends on.

    That includes the version of Python, because its random numbers may change between versions.
    """
    return hashlib.sha256(
        json.dumps([_games_fingerprint(), sys.version, inputs, result]).encode()
    ).hexdigest()


@cache
def _games_fingerprint() -> str:
    return fingerprint(*(PACKAGE / name for name in _GAMES))
