"""Reading files as people save them, and writing files without losing any."""

import codecs
import os
import re
import secrets
from itertools import islice
from pathlib import Path

from ttt.errors import InputError
from ttt.locale import say

_PIECE = 65_536
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            # In pieces, since one read would set aside `limit` bytes however small the file.
            data = b"".join(islice(iter(lambda: file.read(_PIECE), b""), limit // _PIECE + 1))
    except FileNotFoundError:
        raise InputError(say("file.missing", path=str(path))) from None
    except OSError as error:
        raise InputError(say("file.unreadable", path=str(path), why=_why(error))) from None
    if len(data) > limit:
        raise InputError(say("file.too_large", path=str(path), limit=limit // 1000))
    return data


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, Windows-1251 or Windows-1252, with every line ending as `\\n`."""
    return re.sub(r"\r\n?", "\n", data.decode(_encoding(data), errors="replace"))


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in whichever encoding it was saved."""
    return decode(read_bytes(path, limit))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write the whole file or, if that fails, leave whatever was there."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(say("file.unwritable", path=str(path), why=_why(error))) from None


def _why(error: OSError) -> str:
    return os.strerror(error.errno) if error.errno else str(error)


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if data[:1000].count(0) > max(1, len(data[:1000]) // 20):
        # In UTF-16 the high byte of every space, digit and Latin letter is zero.
        return "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # Russian words are runs of high bytes; a Western accent stands among ASCII letters.
        runs = len(re.findall(rb"[\xc0-\xff]{3,}", data))
        accents = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
        return "cp1251" if runs >= accents and re.search(rb"[\xc0-\xff]", data) else "cp1252"
    return "utf-8"
