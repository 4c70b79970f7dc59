"""Reading a puzzle from typed text, ipuz or Across Lite. The contents decide, not the name."""

import re
from os import PathLike
from pathlib import Path

from ttt import files, locale
from ttt.crossword.formats import across_lite, ipuz, puz, text
from ttt.crossword.formats.draft import Draft, quoted, refusal
from ttt.crossword.puzzle import Puzzle
from ttt.errors import InputError, kind_of

MAX_BYTES = 2_000_000
SAMPLES = Path(__file__).parent.parent / "puzzles"

_IPUZ = re.compile(r"\s*(ipuz\s*\(|\{)")
_FILE_NAME = re.compile(r".+\.(txt|csv|tsv|ipuz|json|puz)")


def read(path: str | PathLike[str], *, language: str = "", short_i: bool = False) -> Puzzle:
    """The puzzle in a file.

    `language` is that of the answers, where neither the file nor its letters tell it rightly.
    With `short_i`, Й is И.
    """
    if not isinstance(path, str | PathLike):
        raise refusal("puzzle_file.not_a_puzzle", kind=kind_of(path))
    if "\n" in str(path):
        raise refusal("puzzle_file.not_a_path")
    data = files.read_bytes(Path(path), MAX_BYTES)
    try:
        if puz.SIGNATURE in data:
            return puz.parse(data, Draft(language, short_i)).finish()
        if data.startswith((b"PK\3\4", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG")):
            raise refusal("puzzle_file.not_text")
        return parse(files.decode(data), language=language, short_i=short_i)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse(source: str, *, language: str = "", short_i: bool = False) -> Puzzle:
    """The puzzle in a string of typed text or ipuz. The options are those of `read`."""
    if not isinstance(source, str):
        raise refusal("puzzle_file.not_a_string", kind=kind_of(source))
    if len(source) > MAX_BYTES:
        raise refusal("puzzle_file.too_long", limit=MAX_BYTES)
    # Text copied from a chat or from the manual may have kept the fence round it.
    source = re.sub(r"\A(\s*)```\w*|```\s*\Z", r"\1", source.lstrip("\ufeff"))
    if _FILE_NAME.fullmatch(source):
        raise refusal("puzzle_file.a_path", name=quoted(source))
    if _IPUZ.match(source):
        reader = ipuz.parse
    else:
        reader = across_lite.parse if across_lite.SIGNATURE.match(source) else text.parse
    return reader(source, Draft(language, short_i)).finish()


def as_puzzle(source: Puzzle | str | PathLike[str]) -> Puzzle:
    """A puzzle, given as itself, as its text or as its file."""
    if isinstance(source, Puzzle):
        return source
    is_text = isinstance(source, str) and not _FILE_NAME.fullmatch(source)
    return parse(str(source)) if is_text else read(source)


def sample(name: str) -> Puzzle:
    """One of the course's own puzzles, in the current language."""
    folders = (SAMPLES / locale.DEFAULT_LANGUAGE, SAMPLES, SAMPLES / locale.language())
    paths = {path.stem: path for folder in folders for path in folder.glob("*.txt")}
    if str(name) not in paths:
        raise refusal("puzzle_file.no_sample", name=str(name), known=locale.listed(sorted(paths)))
    return read(paths[name])
