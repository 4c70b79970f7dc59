"""Finding a fresh form of one exercise."""

import hashlib
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from ttt import classic
from ttt.errors import InputError
from ttt.exercises.exercise import Exercise
from ttt.exercises.fresh.likeness import lines_in, verdict_patterns
from ttt.exercises.fresh.rebuilding import game_with
from ttt.exercises.fresh.tables import (
    Position,
    book_positions,
    positions_in,
    renamed,
    renamed_table,
    scoreboard_in,
)
from ttt.exercises.marking import right_answers
from ttt.exercises.reading import Table, book_tables
from ttt.geometry import (
    BLOCKS,
    CENTRE,
    EMPTY_GRID,
    LINES,
    PLACES,
    SYMMETRIES,
    Result,
    Symmetry,
    turned,
)
from ttt.ultimate import Game

_KINDS = {
    *("where-sent", "allowed-blocks", "allowed-cells", "who-chooses", "move", "classic-move"),
    *("judge-move", "first-illegal", "judge-block", "judge-result", "winning-block"),
    *("keep-tip", "tip-breakers", "most-lines"),
}
"""These kinds have fresh forms, unless an exercise's `fresh` field says otherwise."""

_RENAMINGS = 50_000
_RENAMINGS_A_CANDIDATE = 50
"""Trying a candidate takes about as long as drawing so many renamings."""
_FEW_ANSWERS = 4


class Form(NamedTuple):
    """All that sets a fresh exercise apart from the book's. It is the same in every language."""

    renaming: Symmetry
    record: str


def has_fresh_form(exercise: Exercise) -> bool:
    """An exercise with no marks on its board has none, nor has one that the solver must prove.

    Nor has one with house rules, since fresh games are played by the book's.
    """
    table = exercise.table
    is_allowed = book_tables().get(exercise.id, {}).get("fresh", table["kind"] in _KINDS)
    is_special = table.get("goal") == "best" or "rules" in table
    return is_allowed and not is_special and bool(positions_in(table))


def fresh(exercise: Exercise, seed: str, seen: set[Position]) -> Exercise | None:
    """The exercise in a position that is neither in the book nor in `seen`. It adds to `seen`."""
    form = find_form(exercise, seed, seen)
    return in_form(exercise, form) if form else None


def find_form(
    exercise: Exercise, seed: str, seen: set[Position], *, tries: int = _RENAMINGS
) -> Form | None:
    if not has_fresh_form(exercise):
        return None
    search = _Search(exercise, Random(f"{seed} {exercise.id}"))
    for form in search.candidates(tries):
        positions = positions_in(_table(exercise, form))
        if not (positions & book_positions() or positions & seen) and search.is_alike(form):
            seen |= positions
            return form
    return None


def in_form(exercise: Exercise, form: Form) -> Exercise:
    """The exercise in this form.

    The new id comes from the position, so stored progress never passes to another position.
    """
    table = _table(exercise, form)
    shown = [table.get(name, "") for name in ("record", "scoreboard", "moves", "move", "target")]
    code = hashlib.sha256(repr([*shown, table.get("block", "")]).encode()).hexdigest()[:6]
    made = Exercise(**table | {"id": f"{exercise.id}-{code}"})
    made.origin = exercise.id
    return made


def _table(exercise: Exercise, form: Form) -> Table:
    table = renamed_table(exercise.table, form.renaming)
    return table | {"record": form.record} if form.record else table


class _Search:
    def __init__(self, exercise: Exercise, random: Random) -> None:
        self._exercise, self._random = exercise, random
        self._patterns = verdict_patterns(exercise.task)
        table, layout = exercise.table, exercise.task["layout"]
        self._keeps_centre = table.get("tip") == 4 or table["kind"] == "most-lines"
        self._game = Game(table.get("record", "") if layout == "ultimate" else "")
        self._exact = self._blocks_asked_about() if layout == "ultimate" else []
        if layout == "scoreboard":
            self._grids = [scoreboard_in(table)]
        elif layout == "classic":
            self._grids = [classic.Game.from_record(table["record"]).grid]
        else:
            kept = [*self._exact, *(move.block for move in self._game.moves[-1:])]
            self._grids = [self._game.scoreboard, *map(self._game.grid, kept)]

    def candidates(self, tries: int) -> Iterator[Form]:
        for renaming in islice(self._renamings(tries), tries // _RENAMINGS_A_CANDIDATE):
            if all(_keeps_lines(self._game.grid(block), renaming) for block in BLOCKS):
                yield Form(renaming, "")
            elif game := self._rebuilt(renaming):
                yield Form(renaming, game.record)

    def is_alike(self, form: Form) -> bool:
        """Whether the form's verdicts follow the same patterns as those of the book's exercise.

        A block, or a cell of a block that is asked about, must also keep its own pattern.
        """
        try:
            task = in_form(self._exercise, form).task
        except InputError:
            return False
        patterns = verdict_patterns(task)
        if task["control"] == "option":
            return patterns == self._patterns
        kept = (one for one in self._patterns if len(one) == 1 or one[0] in self._exact)
        return set(patterns.values()) == set(self._patterns.values()) and all(
            patterns[renamed(token, form.renaming)] == self._patterns[token] for token in kept
        )

    def _blocks_asked_about(self) -> list[str]:
        """The blocks in which every mark is kept, since the answer or a hint may rest on it."""
        table, task, game = self._exercise.table, self._exercise.task, self._game
        places = " ".join(table.get(name, "") for name in ("block", "move", "moves")).split()
        if task["control"] == "cell" and len(rights := right_answers(task)) <= _FEW_ANSWERS:
            places += [answer[0] for answer in rights]
        if game.forced_block:
            places.append(game.forced_block)
        places += [move for move in game.moves[-1:] if game.owner(move.block)]
        return sorted({place[0] for place in places})

    def _renamings(self, tries: int) -> Iterator[Symmetry]:
        places = list(PLACES)
        for _ in range(tries):
            self._random.shuffle(places)
            renaming = tuple(places)
            if self._keeps_centre and renaming[CENTRE - 1] != CENTRE:
                continue
            if all(_keeps_lines(grid, renaming) for grid in self._grids):
                yield renaming

    def _rebuilt(self, renaming: Symmetry) -> Game | None:
        game = self._game
        last, length = game.moves[-1], len(game.moves)
        grids = {renamed(block, renaming): self._wanted_in(block, renaming) for block in BLOCKS}
        return game_with(
            grids,
            exact=[renamed(block, renaming) for block in self._exact],
            last=last.turned(renaming),
            lengths=range(length - 2, length + length // 2 + 3),
            random=self._random,
        )

    def _wanted_in(self, block: str, renaming: Symmetry) -> str:
        grid, owner = self._game.grid(block), self._game.owner(block)
        if block in self._exact or block == self._game.moves[-1].block:
            return turned(grid, renaming)
        if owner in (Result.X, Result.O):
            line = self._random.choice(LINES)
            return "".join(owner if place in line else "." for place in PLACES)
        if lines_in(grid) == lines_in(EMPTY_GRID):
            return EMPTY_GRID
        return turned(grid, self._random.choice(SYMMETRIES))


def _keeps_lines(grid: str, renaming: Symmetry) -> bool:
    return lines_in(turned(grid, renaming)) == lines_in(grid)
