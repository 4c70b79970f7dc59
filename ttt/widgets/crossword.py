"""A crossword to solve."""

import hashlib
from collections.abc import Mapping
from html import escape
from os import PathLike
from typing import Any

import traitlets

from ttt.crossword import Direction, Puzzle, drawing
from ttt.crossword.formats import as_puzzle
from ttt.crossword.grid import DIRECTION_NAMES, bounds
from ttt.crossword.letters import spellings
from ttt.crossword.pictures import clue_html, clue_text
from ttt.locale import listed, say
from ttt.widgets.base import Widget, caption_html, stage_html


class Crossword(Widget):
    """A crossword to solve, from a `Puzzle`, a file's path, or typed text of several lines.

    `letters` follows what the reader has written, by cell: `{"A1": "S"}`.
    """

    _front_end = "crossword"

    letters = traitlets.Dict(traitlets.Unicode(), key_trait=traitlets.Unicode()).tag(sync=True)

    def __init__(
        self, puzzle: Puzzle | str | PathLike[str], *, caption: str = "", **traits: Any
    ) -> None:
        self.puzzle = as_puzzle(puzzle)
        self._caption = caption or self.puzzle.title
        super().__init__(**traits)

    @property
    def solved(self) -> bool:
        """Whether every word is written in rightly."""
        crossword = self.puzzle
        open_cells = {cell for word in crossword.words for cell in word.cells} - crossword.given
        return all(self.letters.get(str(cell)) == crossword.letters[cell] for cell in open_cells)

    @property
    def id(self) -> str:
        """The name under which a learner's letters are stored. It changes with the answers."""
        return hashlib.sha256(f"{self._answers()}{self.puzzle.order}".encode()).hexdigest()[:12]

    def _answers(self) -> dict[str, str]:
        return {str(cell): letters for cell, letters in self.puzzle.letters.items()}

    def _props(self) -> Mapping[str, object]:
        crossword = self.puzzle
        return {
            "id": self.id,
            "answers": self._answers(),
            "given": [str(cell) for cell in sorted(crossword.given)],
            "spellings": spellings(crossword.language, crossword.short_i),
            "words": [
                {
                    "name": str(crossword.name(word)),
                    "direction": word.direction,
                    "clue": clue_text(crossword.clue(word)) or say("crossword_entry.no_clue"),
                    "cells": [str(cell) for cell in word.cells],
                }
                for word in crossword.words
            ],
        }

    def _skeleton(self) -> str:
        crossword = self.puzzle
        rows, columns = bounds(crossword.letters)
        label = say("crossword.grid", width=len(columns), height=len(rows))
        notes = [crossword.notes]
        if crossword.left_out:
            notes.append(say("convention.left_out", features=listed(crossword.left_out)))
        return (
            caption_html(self._caption)
            + stage_html(f'<div class="ttt-sheet">{drawing.svg(crossword, label=label)}</div>')
            + f'<div class="ttt-clues">{"".join(_clues(crossword, way) for way in Direction)}</div>'
            + "".join(f'<p class="ttt-quiet">{escape(note)}</p>' for note in notes if note)
        )


def _clues(crossword: Puzzle, direction: Direction) -> str:
    """One direction's heading and clues, with the clues that belong to no word last."""
    items = [
        f'<li data-word="{at}"><b>{escape(crossword.label(word))}</b>'
        f" <span>{clue_html(crossword.clue(word) or say('crossword_entry.no_clue'))}</span></li>"
        for at, word in enumerate(crossword.words)
        if word.direction is direction
    ] + [
        f"<li><b>{escape(clue.label)}</b> <span>{clue_html(clue.text)}</span></li>"
        for clue in crossword.spare_clues
        if clue.direction is direction
    ]
    heading = say(DIRECTION_NAMES[direction])
    listing = f'<ul aria-label="{heading}">{"".join(items)}</ul>'
    return f'<div><p class="ttt-heading">{heading}</p>{listing}</div>' if items else ""
