"""Text out of bytes, in whichever encoding they were saved."""

import codecs
import re
from itertools import islice, pairwise
from typing import NamedTuple

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A few names are too little for statistics, so each of these is tried for whether it spells words
# in some alphabet. The earlier wins a tie.
_CODE_PAGES = ("cp1251", "cp1252", "cp866", "cp1250", "koi8-r", "mac-cyrillic", "mac-roman")
_CYRILLIC = set("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў")
_ACCENTED = (
    "àâæçéèêëîïôœùûüÿ äöüßé áéíñóúü àèéìòù áâãàçéêíóôõú åæøäöé áðéíóúýþæö "
    "ąćęłńóśźż áäčďéěíĺľňóôřšťúůýž áéíóöőúüű ăâîşţ čćđšž"
)
_ALPHABETS = [set(letters + "abcdefghijklmnopqrstuvwxyz") for letters in _ACCENTED.split()]
_PUNCTUATION = "\xa0\xad«»„“”‘’–—…№°·•€£§×©"
_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]{0,60}")
_WORDS_TRIED = 500
_PLAIN_LINES = re.compile(rb"(?<![^\0])([^\0-\x08]{8,}(?:\n(?!\0)|\Z))")


class Decoded(NamedTuple):
    text: str
    code_page: str = ""
    """The encoding that was guessed, unless all of the text was Unicode."""


def decode(data: bytes) -> str:
    """The text, with every line ending as `\\n`."""
    return decoded(data).text


def decoded(data: bytes) -> Decoded:
    """The text, and how it was read. Lines added to a file may have an encoding of their own."""
    parts = [_decoded(part) for part in _parts(data)]
    text = "".join(part.text for part in parts).replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, max(part.code_page for part in parts))


def _parts(data: bytes) -> list[bytes]:
    """PowerShell appends UTF-16 to any file, and other programs append UTF-8 to PowerShell's."""
    if b"\n\0" not in data or b"\0\0" in data or data.startswith(codecs.BOM_UTF16_BE):
        return [data]
    cuts = {0, len(data)}
    for lines in _PLAIN_LINES.finditer(data):
        if re.search(rb"[ -~]{8}|[ -~]{3}\r?\n|(?:[\xd0\xd1][\x80-\xbf]){4}", lines[0]):
            cuts.update(lines.span())
    return [data[start:end] for start, end in pairwise(sorted(cuts))]


def _decoded(data: bytes) -> Decoded:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "")
    if not encoding and data[:1000].count(0) > max(1, len(data[:1000]) // 20):
        # In UTF-16 the high byte of every space, digit and Latin letter is zero.
        encoding = "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    if encoding not in ("", "utf-8-sig"):
        return Decoded(data.decode(encoding, errors="replace"))
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        return _line_by_line(data.splitlines(keepends=True))


def _line_by_line(lines: list[bytes]) -> Decoded:
    page = _code_page(b"".join(line for line in lines if not _is_utf_8(line)))

    def encoding(line: bytes) -> str:
        # A short word, such as "Её" in Windows-1251, can be valid UTF-8 by chance.
        is_chance = len(line.translate(None, bytes(range(128)))) < 4 and not _oddness([line], page)
        return "utf-8" if line.isascii() or (_is_utf_8(line) and not is_chance) else page

    return Decoded("".join(line.decode(encoding(line), errors="replace") for line in lines), page)


def _is_utf_8(line: bytes) -> bool:
    """Whether it is, but perhaps for a letter that was cut in two."""
    text = line.decode(errors="replace")
    return text.count("\ufffd") * 3 <= len(re.findall("[\xa0-\u04ff]", text))


def _code_page(data: bytes) -> str:
    words = [word[0] for word in islice(_WORD.finditer(data), _WORDS_TRIED)]
    best = min(_CODE_PAGES, key=lambda page: _oddness(words, page))
    if len(words) < 6 or _oddness(words, best) * 2 < len(words):
        return best
    from charset_normalizer import from_bytes  # here, since few files get this far

    guess = from_bytes(data[:100_000]).best()
    return guess.encoding if guess else best


def _oddness(pieces: list[bytes], page: str) -> float:
    """How many of the pieces this code page fails to turn into words."""
    return sum(_oddness_of(piece.decode(page, errors="replace")) for piece in pieces)


def _oddness_of(text: str) -> float:
    if re.search(r"\w[«»„“”‘…№°·•€£§×©]\w|[€£§×©][^\W\d]", text):
        return 1
    words = re.findall(rf"[^\0-@\[-`{{-\x7f{_PUNCTUATION}]+", text)
    if not all(word.isascii() or _is_word(word) for word in words):
        return 1
    # Ukrainian letters are sound, but less likely than another reading that is wholly Russian.
    return 0.1 * bool(re.search("[іїєґў]", text.lower()))


def _is_word(word: str) -> bool:
    letters = set(word.lower())
    if any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word)):
        return False
    if letters <= _CYRILLIC:
        return True
    return any(letters <= one for one in _ALPHABETS) and not re.search(r"[^\0-\x7f]{4}", word)
