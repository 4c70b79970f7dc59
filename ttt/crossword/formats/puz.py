"""`.puz`, the binary format of Across Lite, through puzpy."""

from typing import Any

from ttt.crossword.formats.draft import Draft, check_size, refusal
from ttt.crossword.grid import Cell, Direction
from ttt.crossword.letters import UNKNOWN
from ttt.crossword.puzzle import Clue, Puzzle
from ttt.locale import say

SIGNATURE = b"ACROSS&DOWN\0"

_NO_CELL = ".:"  # a black square, and a hidden one
_CIRCLED = 0x80
_SECTIONS_READ = {b"GRBS", b"RTBL", b"GEXT"}


def parse(data: bytes, draft: Draft) -> Draft:
    import puz  # type: ignore[import-untyped]

    try:
        file = puz.load(data)
        rebus = file.rebus()
        several = {at: rebus.get_rebus_solution(at) for at in rebus.get_rebus_squares()}
    except (puz.PuzzleFormatError, ValueError, LookupError):
        raise refusal("puzzle_file.damaged") from None
    check_size(file.width, file.height)
    if len(file.solution) != file.width * file.height:
        raise refusal("puzzle_file.damaged")
    marks = file.extensions.get(b"GEXT", b"").ljust(len(file.solution), b"\0")
    encoding = _encoding(file)

    def recoded(text: str) -> str:
        return text.encode(file.encoding).decode(encoding, errors="replace")

    for at, sign in enumerate(file.solution):
        if sign not in _NO_CELL:
            cell = Cell(*divmod(at, file.width))
            hidden = file.solution_state or sign == "-"
            draft.letters[cell] = UNKNOWN if hidden else recoded(several.get(at) or sign)
            if marks[at] & _CIRCLED:
                draft.circled.add(cell)
    _add_clues([recoded(clue) for clue in file.clues], draft)
    draft.title = recoded(file.title)
    draft.notes = [recoded(text) for text in (file.author, file.copyright, file.notes)]
    features = {
        "puzzle_file.locked": file.solution_state == puz.SolutionState.Locked,
        "puzzle_file.diagramless": file.puzzletype == puz.PuzzleType.Diagramless,
        "puzzle_file.progress": file.fill.strip(_NO_CELL + "-")
        or any(mark & ~_CIRCLED for mark in marks),
    }
    draft.left_out = [say(key) for key in features if features[key]]
    draft.left_out += [c.decode("latin-1") for c in file.extensions if c not in _SECTIONS_READ]
    return draft


def _encoding(file: Any) -> str:
    """Version 1 promises Latin-1, but its programs wrote whichever code page Windows used."""
    if file.encoding.lower() == "utf-8":
        return "utf-8"
    letters = [sign for sign in file.solution if sign not in _NO_CELL]
    return "cp1251" if 2 * sum(sign >= "\xc0" for sign in letters) > len(letters) else "cp1252"


def _add_clues(texts: list[str], draft: Draft) -> None:
    """The file lists clues without numbers: cell by cell, and across before down."""
    words = sorted(Puzzle(draft.letters).words, key=lambda word: word.cells[0])
    pairs = zip(words, texts, strict=False)
    draft.clues = [Clue(word.direction, str(word.number), text) for word, text in pairs]
    draft.clues += [Clue(Direction.DOWN, "", text) for text in texts[len(words) :]]
