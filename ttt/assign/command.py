"""The work of `ttt assign`, from what a teacher typed to a listing or a written folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ttt.assign.choosing import listing, offer
from ttt.assign.crosswords import faults, read_crossword
from ttt.assign.folder import write_assignment
from ttt.assign.plan import Plan, make_plan, named_chapters
from ttt.assign.stored.assignment import read_assignment
from ttt.assign.unseen import PuzzleChoice
from ttt.course.chapters import chapters
from ttt.errors import InputError
from ttt.exercises import reading
from ttt.locale import language, listed, say


class Sources(NamedTuple):
    """Where the exercises are to come from."""

    chapters: Sequence[str]
    """Names of chapters. Several may be in one string, with commas between them."""
    own: Sequence[Path] = ()
    """The teacher's files of exercises."""
    only: Sequence[str] = ()
    """The ids and topics to keep. If there are none, everything is kept."""
    earlier: Sequence[Path] = ()
    """The folders of earlier assignments, whose exercises are left out."""


class Outcome(NamedTuple):
    plan: Plan
    kept: list[str]
    """The files that were not replaced, because the teacher had edited them."""
    crossword_faults: dict[Path, int]
    """How many times each crossword breaks a convention."""


def list_exercises(sources: Sources) -> list[str]:
    """The lines of `--list`. If no source is named, they cover every chapter that has a bank."""
    names = _chapter_names(sources.chapters)
    earlier = list(map(read_assignment, sources.earlier))
    if not (names or sources.own):
        names = [one.name for one in chapters(language()) if one.name in reading.chapters()]
    named = named_chapters(names)
    offered = offer(named, own=sources.own, only=sources.only, earlier=earlier)
    return [say("assign.listing", count=len(offered.exercises)), *listing(named, offered)]


def assign(
    sources: Sources,
    out: Path,
    *,
    title: str = "",
    count: int | None = None,
    variants: int = 1,
    crosswords: Sequence[Path] = (),
    seed: str | None = None,
    puzzles: PuzzleChoice | None = None,
    resit: int = 0,
    allows_solutions: bool = False,
) -> Outcome:
    """Choose the work, as `make_plan` does, and write its files into the folder `out`."""
    names = _chapter_names(sources.chapters)
    earlier = list(map(read_assignment, sources.earlier))
    if not (names or sources.own or crosswords or puzzles):
        known = listed(one.name for one in chapters(language()))
        raise InputError(say("assign.nothing", known=known))
    by_path = {path: read_crossword(path) for path in crosswords}
    plan = make_plan(
        names,
        title=title,
        count=count,
        own=sources.own,
        only=sources.only,
        earlier=earlier,
        crosswords=list(by_path.values()),
        seed=seed,
        puzzles=puzzles,
        resit=resit,
    )
    plan = replace(plan, allows_solutions=allows_solutions)
    kept = write_assignment(plan, variants, out)
    return Outcome(plan, kept, {path: len(faults(one)) for path, one in by_path.items()})


def _chapter_names(typed: Sequence[str]) -> list[str]:
    names = [name for word in typed for name in word.split(",") if name.strip()]
    for name in names:
        if name.lower().endswith(".toml"):
            raise InputError(say("assign.not_a_chapter", name=name))
    return names
