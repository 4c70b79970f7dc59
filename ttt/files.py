"""Reading files as people save them, and writing files without losing any."""

import json
import os
import secrets
import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ttt.errors import InputError
from ttt.locale import say

_PIECE = 65_536
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A class list gives chardet little to go on, so it chooses only among the code pages that English
# and Russian Windows write. Each further one makes it misread some lists that are in these.
_CODE_PAGES = ("cp1251", "cp1252", "cp866")


class Decoded(NamedTuple):
    text: str
    """With every line ending as `\\n`."""
    code_page: str
    """The encoding that was guessed, or "" if the text was Unicode."""
    is_binary: bool
    """Whether the bytes seem to be no text at all, but a picture, an archive or the like."""


def decoded(data: bytes) -> Decoded:
    """The text in these bytes, and how it was read. Bytes that are not text are read as UTF-8."""
    import chardet  # here, since `import ttt` loads only the standard library

    found = chardet.detect(
        data,
        include_encodings=_UNICODE + _CODE_PAGES,
        max_bytes=len(data) + 1,  # the first letter that is not ASCII may come anywhere
        compat_names=False,
    )
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, "" if encoding in _UNICODE else encoding, not found["encoding"])


def decode(data: bytes) -> str:
    """The text in these bytes, in whichever encoding it was saved."""
    return decoded(data).text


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


def read_json_text(path: Path, limit: int) -> str:
    """The text of a JSON file. JSON is always Unicode, so no code page is guessed."""
    data = read_bytes(path, limit)
    return data.decode(json.detect_encoding(data), errors="replace")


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
