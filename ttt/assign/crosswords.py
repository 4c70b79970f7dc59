"""A teacher's own crossword in an assignment: reading it, naming it, and its parts on paper."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from ttt import crossword
from ttt.assign.stored.assignment import VERSION
from ttt.crossword import Convention, Direction, Puzzle, Verdict, drawing
from ttt.crossword.grid import DIRECTION_NAMES
from ttt.crossword.letters import UNKNOWN
from ttt.crossword.pictures import clue_html
from ttt.errors import InputError
from ttt.locale import say

PART_PREFIX = "crossword-"
_FAULTS_LISTED = 5


class PrintedClue(NamedTuple):
    label: str
    text: Markup
    answer: str


class PrintedCrossword(NamedTuple):
    title: str
    empty: Markup
    solved: Markup
    clues: dict[str, list[PrintedClue]]
    """By the name of their direction."""
    notes: str


def read_crossword(path: Path) -> Puzzle:
    """The puzzle in a file. It may break conventions, but a class must be able to solve it."""
    puzzle = crossword.read(path)
    if not puzzle.words or UNKNOWN in puzzle.letters.values():
        raise InputError(say("assign.crossword_unsolved", path=str(path)))
    unclued = [
        str(finding)
        for finding in faults(puzzle)
        if finding.convention is Convention.CLUES and finding.word and not puzzle.clue(finding.word)
    ]
    if unclued:
        heading = say("assign.crossword_unclued", path=str(path), count=len(unclued))
        raise InputError("\n  ".join([heading, *unclued[:_FAULTS_LISTED]]))
    return puzzle


def faults(puzzle: Puzzle) -> list[crossword.Finding]:
    return [finding for finding in crossword.check(puzzle) if finding.verdict is Verdict.FAULT]


def part_name(puzzle: Puzzle, version: int = VERSION) -> str:
    """What stands for it among an assignment's chapters. From version 3, only its answers count."""
    content = [str(puzzle), puzzle.title, puzzle.notes, *(clue.text for clue in puzzle.clues)]
    text = "\n".join(content) if version < 3 else str(sorted(puzzle.letters.items()))
    return PART_PREFIX + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def printed(puzzle: Puzzle, *, page_title: str) -> PrintedCrossword:
    clues: dict[Direction, list[PrintedClue]] = {direction: [] for direction in Direction}
    for word in puzzle.words:
        if text := puzzle.clue(word):
            clue = PrintedClue(puzzle.label(word), Markup(clue_html(text)), word.answer)
            clues[word.direction].append(clue)
    for spare in puzzle.spare_clues:
        clues[spare.direction].append(PrintedClue(spare.label, Markup(clue_html(spare.text)), ""))
    return PrintedCrossword(
        title="" if puzzle.title == page_title else puzzle.title,
        empty=Markup(drawing.svg(puzzle)),
        solved=Markup(drawing.svg(puzzle, letters=True)),
        clues={say(DIRECTION_NAMES[direction]): own for direction, own in clues.items()},
        notes=puzzle.notes,
    )
