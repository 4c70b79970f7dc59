"""Running a chapter's cells in this process, and keeping what they show.

No kernel is started, so a chapter runs in `ttt`'s own environment whatever kernels the machine
has, an edition pays for its imports once, and a lesson can have the very exercises that were shown.
"""

from functools import cache
from typing import NamedTuple

from ttt.course.cells import ChapterCell, place
from ttt.course.chapters import Chapter
from ttt.course.shell import Output, shell_in
from ttt.errors import InputError
from ttt.exercises import Exercise
from ttt.locale import say, using_language
from ttt.widgets import Quiz

__all__ = ["CellRun", "Output", "exercises_in", "quizzes_in", "run", "shown"]


class CellRun(NamedTuple):
    """A cell and what it showed. Prose shows nothing."""

    cell: ChapterCell
    outputs: tuple[Output, ...]

    @property
    def published(self) -> list[Output]:
        """The outputs that the cell's tags do not remove."""
        if "remove" in (self.cell.visibility("cell"), self.cell.visibility("output")):
            return []
        return [one for one in self.outputs if f"remove-{one.stream}" not in self.cell.tags]


def run(chapter: Chapter) -> tuple[CellRun, ...]:
    """Every cell of a chapter with its outputs. The same text is run only once in a process."""
    return _run(chapter, tuple(chapter.cells))


def shown(chapter: Chapter) -> list[object]:
    """The objects that a chapter displays, in order: its boards, exercises and other values."""
    values = (output.value for step in run(chapter) for output in step.published)
    return [value for value in values if value is not None]


def quizzes_in(chapter: Chapter) -> list[Quiz]:
    """The quizzes that a chapter displays, in order."""
    return [value for value in shown(chapter) if isinstance(value, Quiz)]


def exercises_in(chapter: Chapter) -> list[Exercise]:
    """The exercises of a chapter's quizzes, in order, and each of them once."""
    return list({one.id: one for quiz in quizzes_in(chapter) for one in quiz.exercises}.values())


@cache
def _run(chapter: Chapter, cells: tuple[ChapterCell, ...]) -> tuple[CellRun, ...]:
    code = [cell for cell in cells if cell.is_code and "skip-execution" not in cell.tags]
    with using_language(chapter.language), shell_in(chapter.path.parent) as shell:
        for cell in code:
            if not (failure := shell.run(cell.source)):
                continue
            why = f"{type(failure.error).__name__}: {failure.error}"
            if "raises-exception" not in cell.tags:
                where = place(chapter.path, code[failure.cell], failure.line)
                raise InputError(say("book.cell_failed", place=where, why=why)) from failure.error
            shell.outputs[-1].append(Output(None, {"text/plain": why}, "error"))
    outputs = dict(zip(code, shell.outputs, strict=True))
    return tuple(CellRun(cell, tuple(outputs.get(cell, ()))) for cell in cells)
