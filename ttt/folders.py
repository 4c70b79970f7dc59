"""Filling a folder that a person also keeps things in.

A manifest there holds the checksum of each file written. A file that still matches may be
replaced or removed later. Any other file is the person's, and is never touched.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from ttt.errors import InputError
from ttt.files import read_bytes, write_atomically
from ttt.locale import say

VERSION = 1
MANIFEST_LIMIT = 1_000_000


class Folder:
    """A folder and what was written there before.

    Each `kind` of output, such as the site or the notebooks, has a manifest of its own.
    """

    def __init__(self, path: Path, kind: str) -> None:
        self._path = path
        self._manifest = path / f".ttt-{kind}.json"
        # Unlike the methods of `Path`, `os.path` does not raise for a bad name. The first write
        # will then say what is wrong with it.
        if os.path.isfile(path):  # noqa: PTH113
            raise InputError(say("command.not_a_folder", path=str(path)))
        known = os.path.exists(self._manifest)  # noqa: PTH110
        self._written = _read_manifest(self._manifest) if known else {}

    def in_the_way(self, files: Mapping[str, bytes]) -> list[str]:
        """The names among `files` under which the person has something of their own."""
        return [
            name
            for name, content in files.items()
            if self._found(name) not in (None, _checksum(content), *self._written.get(name, []))
        ]

    def fill(self, files: Mapping[str, bytes]) -> list[str]:
        """Write `files` and remove our earlier ones. Gives the names of those left unwritten."""
        kept = self.in_the_way(files)
        new = {name: _checksum(content) for name, content in files.items() if name not in kept}
        # Both checksums are listed while writing, so that an interrupted run can be repeated.
        both = {name: [*self._written.get(name, []), checksum] for name, checksum in new.items()}
        self._note(self._written | both)
        for name, checksum in new.items():
            if self._found(name) != checksum:
                write_atomically(self._path / name, files[name])
        for name in self._written.keys() - files.keys():
            if self._found(name) in self._written[name]:
                (self._path / name).unlink()
        self._note({name: [checksum] for name, checksum in new.items()})
        return kept

    def _found(self, name: str) -> str | None:
        """The checksum of the file with this name: `None` if missing, "" for a link or a folder."""
        path = self._path / name
        try:
            if path.is_symlink() or (path.exists() and not path.is_file()):
                return ""
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            return "" if os.path.lexists(path) else None

    def _note(self, written: dict[str, list[str]]) -> None:
        self._written = written
        manifest = {"version": VERSION, "files": written}
        write_atomically(self._manifest, json.dumps(manifest, indent=1, sort_keys=True) + "\n")


def files_under(folder: Path) -> dict[str, bytes]:
    """Every file below a folder, by its path from there."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_manifest(path: Path) -> dict[str, list[str]]:
    data = read_bytes(path, MANIFEST_LIMIT)
    try:
        manifest = json.loads(data)
    except (ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"version": int(found)} if found > VERSION:
            raise InputError(say("command.newer_manifest", path=str(path)))
        case {"version": int(), "files": dict(files)} if all(map(_is_entry, files.items())):
            return files
    raise InputError(say("command.damaged_manifest", path=str(path)))


def _is_entry(entry: tuple[str, object]) -> bool:
    name, checksums = entry
    inside = name.isprintable() and not Path(name).anchor and ".." not in Path(name).parts
    return (
        inside and isinstance(checksums, list) and all(isinstance(c, str) and c for c in checksums)
    )
