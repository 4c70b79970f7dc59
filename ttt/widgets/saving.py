"""A widget as a file of its own, with no book around it."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from ttt import assets
from ttt.errors import InputError, kind_of
from ttt.files import read_bytes, write_atomically
from ttt.locale import language, say

FilePath = str | os.PathLike[str]
Makers = Mapping[str, Callable[[str], str]]
"""For each suffix, a function from a file's bare name to its text."""

_LIMIT = 50_000_000
_SEAL = re.compile(rb"(.*)<!-- Saved by ttt\. Checksum: (\w+) -->\n", re.DOTALL)
_STILL = ("blockLines", "comparison", "diagram", "tipChart")


def save(path: FilePath, makers: Makers) -> None:
    """Write the kind of file that the path's suffix names.

    The file ends with its own checksum. So a later save can tell that nobody has changed it, and
    may replace it. Any other file is the person's, and is never touched.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(say("save.not_a_path", kind=kind_of(path)))
    # Unlike the methods of `Path`, `os.path` does not raise for a bad name.
    file = Path(os.path.expanduser(path))  # noqa: PTH111
    if file.suffix.lower() not in makers:
        key = "save.page_or_picture" if ".svg" in makers else "save.only_page"
        raise InputError(say(key, path=str(path)))
    content = makers[file.suffix.lower()](file.stem).encode(errors="replace")
    if not os.path.isdir(file.parent):  # noqa: PTH112
        raise InputError(say("save.no_folder", path=str(path), folder=str(file.parent)))
    if os.path.lexists(file) and not _may_replace(file):
        raise InputError(say("save.in_the_way", path=str(path)))
    seal = f"<!-- Saved by ttt. Checksum: {_checksum(content)} -->\n"
    write_atomically(file, content + seal.encode())


def _may_replace(file: Path) -> bool:
    if file.is_symlink() or not file.is_file() or file.stat().st_size > _LIMIT:
        return False
    data = read_bytes(file, _LIMIT)
    sealed = _SEAL.fullmatch(data.replace(b"\r\n", b"\n"))
    return sealed[2].decode() == _checksum(sealed[1]) if sealed else not data


def _checksum(content: bytes) -> str:
    """Line endings do not count, because Git changes them on Windows."""
    return hashlib.sha256(content.replace(b"\r", b"")).hexdigest()[:16]


def widget_page(widget: str, front_end: str, title: str) -> str:
    """A page that holds one widget's HTML and everything that it needs."""
    entry = min(
        (entry for entry in assets.entries().values() if front_end in entry.widgets),
        key=lambda entry: len((entry.styles() + entry.page_script(language())).encode()),
    )
    head = f"<style>{entry.styles()}{assets.built('saved.css')}</style>"
    body = f'<main class="ttt"><h1 class="ttt-unseen">{escape(title)}</h1>{widget}</main>'
    if front_end in _STILL:
        return assets.whole_page(head, body, title=title, language=language())
    # A file that is saved again with another position must not open on the game of the old one.
    edition = _checksum(widget.encode(errors="replace"))
    head += f'<script data-edition="{edition}">{assets.built("saved.js")}</script>'
    body += f"<script>{entry.page_script(language())}</script>"
    return assets.whole_page(head, body, title=title, language=language())
