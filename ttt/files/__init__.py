"""Reading files as people save them, and writing files without losing any."""

import os
import secrets
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ttt.errors import InputError
from ttt.files.decoding import decode as decode
from ttt.locale import say

_PIECE = 65_536


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            # In pieces, since one read would set aside `limit` bytes however small the file.
            data = b"".join(islice(iter(lambda: file.read(_PIECE), b""), limit // _PIECE + 1))
    except FileNotFoundError:
        raise InputError(say("file.missing", path=str(path))) from None
    except OSError as error:
        raise unreadable(path, error) from None
    if len(data) > limit:
        raise InputError(say("file.too_large", path=str(path), limit=limit // 1000))
    return data


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in whichever encoding it was saved."""
    return decode(read_bytes(path, limit))


def write_atomically(path: Path, content: str | bytes, *, like: Path | None = None) -> None:
    """Write the whole file or, if that fails, leave whatever was there.

    The file keeps its permissions, or takes those of the file `like`.
    """
    draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}.tmp")
    model = like or path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            if model.exists():
                draft.touch(mode=0o600)
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            with suppress(OSError):  # no such file yet, or a disk that has no permissions
                shutil.copymode(model, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(say("file.unwritable", path=str(path), why=_why(error))) from None


def unreadable(path: Path | str, error: OSError) -> InputError:
    """The error for a file or folder that the system would not open."""
    return InputError(say("file.unreadable", path=str(path), why=_why(error)))


def _why(error: OSError) -> str:
    return os.strerror(error.errno) if error.errno else str(error)
