"""Exercises that a class has not met in the book: fresh positions, and puzzles."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ttt.exercises import Exercise
from ttt.exercises.fresh.forms import fresh
from ttt.exercises.fresh.tables import Position
from ttt.exercises.tactics.assigning import pick_puzzles, puzzle_exercise


class PuzzleChoice(NamedTuple):
    number: int
    theme: str = ""
    within: int | None = None


def freshened(
    by_chapter: Sequence[Sequence[Exercise]], seed: str, *, without: Collection[str]
) -> tuple[list[list[Exercise]], list[str]]:
    """Each exercise in a fresh position, and the ids of those that have none and are left out.

    Fresh forms whose ids are in `without` are passed over.
    """
    shared: set[Position] = set()

    def form_of(exercise: Exercise, seen: set[Position]) -> Exercise | None:
        while (form := fresh(exercise, seed, seen)) and form.id in without:
            pass  # that position is now seen, so the next search goes past it
        return form

    # Each exercise gets a position of its own if it can. Those that fit very few may share one.
    forms = {
        one.id: form_of(one, shared) or form_of(one, set()) for group in by_chapter for one in group
    }
    kept = [[form for one in group if (form := forms[one.id])] for group in by_chapter]
    return kept, [name for name, form in forms.items() if not form]


def chosen_puzzles(
    choice: PuzzleChoice, seed: str | None, *, without: Collection[str]
) -> list[Exercise]:
    found = pick_puzzles(
        choice.number, theme=choice.theme, within=choice.within, seed=seed, without=without
    )
    return [puzzle_exercise(puzzle, theme=choice.theme) for puzzle in found]
