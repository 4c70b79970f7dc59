"""The checker: one function for each convention, and each says what departs from it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from ttt.crossword import grid, nouns
from ttt.crossword.grid import (
    DIRECTION_NAMES,
    ORDER_NAMES,
    SYMMETRY_NAMES,
    Cell,
    Direction,
    Order,
    Symmetry,
)
from ttt.crossword.letters import UNKNOWN, alphabet
from ttt.crossword.pictures import is_picture
from ttt.crossword.puzzle import Puzzle
from ttt.crossword.words import WORD_NAMES, Word
from ttt.locale import Argument, Message, listed, message, say

NAMED_AT_MOST = 8


class Convention(StrEnum):
    CLUES = "clues"
    CELLS = "cells"
    CONNECTED = "connected"
    CROSSINGS = "crossings"
    NUMBERING = "numbering"
    WORDS = "words"
    LETTERS = "letters"


class Verdict(StrEnum):
    FAULT = "fault"
    VARIATION = "variation"
    NOT_CHECKED = "not checked"


_NAMES = {
    Verdict.FAULT: "convention.fault",
    Verdict.VARIATION: "convention.variation",
    Verdict.NOT_CHECKED: "convention.not_checked",
    Convention.CLUES: "convention.clues",
    Convention.CELLS: "convention.cells",
    Convention.CONNECTED: "convention.connected",
    Convention.CROSSINGS: "convention.crossings",
    Convention.NUMBERING: "convention.numbering",
    Convention.WORDS: "convention.words",
    Convention.LETTERS: "convention.letters",
}
_WRONG_FORMS = {
    "plural": (Verdict.VARIATION, "finding.plural"),
    "other_case": (Verdict.FAULT, "finding.other_case"),
    "not_noun": (Verdict.FAULT, "finding.not_noun"),
    "unknown": (Verdict.NOT_CHECKED, "finding.unknown"),
}


class Finding(NamedTuple):
    convention: Convention
    verdict: Verdict
    message: Message
    cells: tuple[Cell, ...] = ()
    word: Word | None = None

    def __str__(self) -> str:
        return f"{say(_NAMES[self.verdict])} ({say(_NAMES[self.convention])}): {self.message}"

    def __repr__(self) -> str:
        return f"<{self}>"


def findings(puzzle: Puzzle) -> list[Finding]:
    """Every departure from the classic conventions. A classic puzzle gives an empty list."""
    checks = (_clues, _cells, _connected, _crossings, _numbering, _words, _letters)
    return [finding for convention in checks for finding in convention(puzzle)]


def symmetry_report(puzzle: Puzzle) -> Message:
    """A sentence on the grid's symmetries, which are good form and never a fault."""
    if len(puzzle.symmetries) == len(Symmetry):
        return message("symmetry.all")
    names = [say(SYMMETRY_NAMES[symmetry]) for symmetry in puzzle.symmetries]
    return message("symmetry.some", kinds=listed(names)) if names else message("symmetry.none")


def _clues(puzzle: Puzzle) -> Iterator[Finding]:
    misnumbered = _misnumbered(puzzle)
    for word in puzzle.words:
        clue = puzzle.clue(word)
        if not clue and puzzle.given.issuperset(word.cells):
            yield _about(puzzle, word, Convention.CLUES, Verdict.VARIATION, "finding.given")
        elif not clue and word.direction not in misnumbered:
            yield _about(puzzle, word, Convention.CLUES, Verdict.FAULT, "finding.missing")
        elif is_picture(clue):
            yield _about(puzzle, word, Convention.CLUES, Verdict.VARIATION, "finding.picture")
        if any(sign.isdigit() for sign in word.answer):
            yield _about(puzzle, word, Convention.CLUES, Verdict.VARIATION, "finding.digits")
    for spare in puzzle.spare_clues:
        if spare.direction not in misnumbered:
            name = message(WORD_NAMES[spare.direction], number=spare.label or UNKNOWN)
            yield _at(
                (), Convention.CLUES, Verdict.FAULT, "finding.spare", name=name, clue=spare.text
            )


def _cells(puzzle: Puzzle) -> Iterator[Finding]:
    if not puzzle.words:
        yield _at(puzzle.letters, Convention.CELLS, Verdict.FAULT, "finding.no_words")
    for cell, letters in puzzle.letters.items():
        if len(letters) > 1:
            yield _at(
                [cell], Convention.CELLS, Verdict.VARIATION, "finding.several", letters=letters
            )


def _connected(puzzle: Puzzle) -> Iterator[Finding]:
    for piece in puzzle.pieces[1:]:
        yield _at(piece, Convention.CONNECTED, Verdict.FAULT, "finding.detached")


def _crossings(puzzle: Puzzle) -> Iterator[Finding]:
    for word in puzzle.words:
        if len(word.crossings) < 2:
            key = "finding.crossed_once" if word.crossings else "finding.uncrossed"
            yield _about(puzzle, word, Convention.CROSSINGS, Verdict.FAULT, key)


def _numbering(puzzle: Puzzle) -> Iterator[Finding]:
    order = printed_order(puzzle)
    if order is None:
        right = {cell: str(number) for cell, number in puzzle.numbers.items()}
        wrong = sorted({cell for cell, _ in right.items() ^ puzzle.labels.items()})
        found, due = puzzle.labels.get(wrong[0], ""), right.get(wrong[0], "")
        misprint = "finding.wrong_number" if due else "finding.stray_number"
        key = misprint if found else "finding.no_number"
        first = message(key, cell=str(wrong[0]), found=found, due=due)
        yield _at(wrong, Convention.NUMBERING, Verdict.FAULT, "finding.numbers", first=first)
    elif order is not Order.ROWS:
        how = message(ORDER_NAMES[order])
        yield _at((), Convention.NUMBERING, Verdict.VARIATION, "finding.order", order=how)
    for direction in _misnumbered(puzzle):
        words = [word for word in puzzle.words if word.direction is direction]
        yield _at(
            (word.cells[0] for word in words),
            Convention.NUMBERING,
            Verdict.FAULT,
            "finding.clue_numbers",
            direction=message(DIRECTION_NAMES[direction]),
            found=", ".join(clue.label for clue in puzzle.clues if clue.direction is direction),
            due=", ".join(str(word.number) for word in words),
        )


def printed_order(puzzle: Puzzle) -> Order | None:
    """The order that the numbers printed in the grid follow, if they follow any."""
    for order in (puzzle.order, *Order):
        numbers = {cell: str(n) for cell, n in grid.number(puzzle.numbers, order).items()}
        if not puzzle.labels or numbers == puzzle.labels:
            return order
    return None


def _misnumbered(puzzle: Puzzle) -> list[Direction]:
    """The directions that have a clue for every word, but under numbers that do not fit."""
    spare = {clue.direction for clue in puzzle.spare_clues if clue.label.isdigit()}
    return [
        direction
        for direction, words in zip(Direction, (puzzle.across, puzzle.down), strict=True)
        if direction in spare
        and not puzzle.labels
        and len(words) == sum(clue.direction is direction for clue in puzzle.clues)
    ]


def _words(puzzle: Puzzle) -> Iterator[Finding]:
    for word in puzzle.words:
        if puzzle.language == "ru" and word.answer.isalpha():
            form = nouns.form(word.answer, puzzle.short_i)
            if form != "noun":
                yield _about(puzzle, word, Convention.WORDS, *_WRONG_FORMS[form])


def _letters(puzzle: Puzzle) -> Iterator[Finding]:
    if puzzle.short_i:
        yield _at((), Convention.LETTERS, Verdict.VARIATION, "finding.short_i")
    if unknown := [cell for cell, letters in puzzle.letters.items() if letters == UNKNOWN]:
        yield _at(unknown, Convention.LETTERS, Verdict.NOT_CHECKED, "finding.no_letters")
    # A Latin C among Russian letters looks right, but a solver's Russian С would never match it.
    stranger = "LATIN" if puzzle.language in ("ru", "uk") else "CYRILLIC"
    key = "finding.latin" if stranger == "LATIN" else "finding.cyrillic"
    mixed = {"LATIN", "CYRILLIC"} <= {alphabet(text[0]) for text in puzzle.letters.values()}
    for cell, letters in puzzle.letters.items():
        if letters != UNKNOWN and not any(sign.isalnum() for sign in letters):
            yield _at([cell], Convention.LETTERS, Verdict.FAULT, "finding.sign", letters=letters)
        elif mixed and alphabet(letters[0]) == stranger:
            yield _at([cell], Convention.LETTERS, Verdict.FAULT, key, letters=letters)


def _about(puzzle: Puzzle, word: Word, kind: Convention, verdict: Verdict, key: str) -> Finding:
    text = message(key, name=puzzle.name(word), answer=word.answer)
    return Finding(kind, verdict, text, word.cells, word)


def _at(
    where: Iterable[Cell], kind: Convention, verdict: Verdict, key: str, **arguments: Argument
) -> Finding:
    cells = tuple(where)
    names = listed(cells)
    if len(cells) > NAMED_AT_MOST:
        head = ", ".join(map(str, cells[: NAMED_AT_MOST - 1]))
        names = message("finding.more", head=head, n=len(cells) - NAMED_AT_MOST + 1)
    return Finding(kind, verdict, message(key, cells=names, **arguments), cells)
