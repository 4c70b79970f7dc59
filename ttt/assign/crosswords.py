"""A teacher's own crossword in an assignment: reading it and naming it."""

import hashlib
from pathlib import Path

from ttt.assign.stored.assignment import VERSION
from ttt.crossword import Convention, Finding, Puzzle, Verdict, check, read
from ttt.crossword.letters import UNKNOWN
from ttt.errors import InputError
from ttt.locale import say

PART_PREFIX = "crossword-"
_FAULTS_LISTED = 5


def read_crossword(path: Path) -> Puzzle:
    """The crossword in a file. It may break conventions, but a class must be able to solve it."""
    crossword = read(path)
    if not crossword.words or UNKNOWN in crossword.letters.values():
        raise InputError(say("assign.crossword_unsolved", path=str(path)))
    unclued = [
        str(finding)
        for finding in faults(crossword)
        if finding.convention is Convention.CLUES
        and finding.word
        and not crossword.clue(finding.word)
    ]
    if unclued:
        heading = say("assign.crossword_unclued", path=str(path), count=len(unclued))
        raise InputError("\n  ".join([heading, *unclued[:_FAULTS_LISTED]]))
    return crossword


def faults(crossword: Puzzle) -> list[Finding]:
    return [finding for finding in check(crossword) if finding.verdict is Verdict.FAULT]


def part_name(crossword: Puzzle, version: int = VERSION) -> str:
    """The name that stands for a crossword in an assignment's list of chapters.

    From version 3 it depends on the answers alone, so that a clue can be mended.
    """
    content = [
        str(crossword),
        crossword.title,
        crossword.notes,
        *(clue.text for clue in crossword.clues),
    ]
    text = "\n".join(content) if version < 3 else str(sorted(crossword.letters.items()))
    return PART_PREFIX + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
