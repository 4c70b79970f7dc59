"""Reading a puzzle from typed text, ipuz or `.puz`. The contents decide which, not the name."""

import re
from os import PathLike
from pathlib import Path

from ttt import files, locale
from ttt.crossword.formats import ipuz, puz, text
from ttt.crossword.formats.draft import Draft, refusal
from ttt.crossword.puzzle import Puzzle
from ttt.errors import InputError

MAX_BYTES = 2_000_000
SAMPLES = Path(__file__).parent.parent / "puzzles"


def read(path: str | PathLike[str], *, language: str = "", short_i: bool = False) -> Puzzle:
    """The puzzle in a file.

    `language` is that of the answers, where neither the file nor its letters tell it rightly.
    With `short_i`, Й is И.
    """
    data = files.read_bytes(Path(path), MAX_BYTES)
    try:
        if puz.SIGNATURE in data:
            return puz.parse(data, Draft(language, short_i)).finish()
        if data.startswith((b"PK\3\4", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG")):
            raise refusal("not_text")
        return parse(files.decode(data), language=language, short_i=short_i)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse(source: str, *, language: str = "", short_i: bool = False) -> Puzzle:
    """The puzzle in a string of typed text or ipuz. The options are those of `read`."""
    if len(source) > MAX_BYTES:
        raise refusal("too_long", limit=MAX_BYTES)
    source = source.lstrip("\ufeff")
    reader = ipuz.parse if re.match(r"\s*(ipuz\s*\(|\{)", source) else text.parse
    return reader(source, Draft(language, short_i)).finish()


def sample(name: str) -> Puzzle:
    """One of the course's own puzzles, in the current language."""
    folders = (SAMPLES / locale.DEFAULT_LANGUAGE, SAMPLES, SAMPLES / locale.language())
    paths = {path.stem: path for folder in folders for path in folder.glob("*.txt")}
    if name not in paths:
        raise refusal("no_sample", name=name, known=locale.listed(sorted(paths)))
    return read(paths[name])
