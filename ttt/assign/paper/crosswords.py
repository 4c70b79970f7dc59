"""A teacher's own crossword on a worksheet and in its key."""

from typing import NamedTuple

from markupsafe import Markup

from ttt.crossword import Direction, Puzzle, drawing
from ttt.crossword.grid import DIRECTION_NAMES
from ttt.crossword.pictures import clue_html
from ttt.locale import say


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


def printed_crossword(crossword: Puzzle, *, page_title: str) -> PrintedCrossword:
    clues: dict[Direction, list[PrintedClue]] = {direction: [] for direction in Direction}
    for word in crossword.words:
        if text := crossword.clue(word):
            clue = PrintedClue(crossword.label(word), Markup(clue_html(text)), word.answer)
            clues[word.direction].append(clue)
    for spare in crossword.spare_clues:
        clues[spare.direction].append(PrintedClue(spare.label, Markup(clue_html(spare.text)), ""))
    return PrintedCrossword(
        title="" if crossword.title == page_title else crossword.title,
        empty=Markup(drawing.svg(crossword)),
        solved=Markup(drawing.svg(crossword, letters=True)),
        clues={say(DIRECTION_NAMES[direction]): own for direction, own in clues.items()},
        notes=crossword.notes,
    )
