"""`ttt assign`: a lesson, sheets and keys for a class."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttt.cli.options import Commands, add_language
from ttt.errors import InputError
from ttt.geometry import SYMMETRIES
from ttt.locale import language, languages, listed, say
from ttt.text import printable

if TYPE_CHECKING:
    from ttt.assign.plan import Plan
    from ttt.assign.unseen import PuzzleChoice
    from ttt.crossword import Puzzle

_MAX_RESIT = 99
_REPEATED: dict[str, Any] = {"action": "append", "default": []}
_SEVERAL: dict[str, Any] = {"action": "extend", "nargs": "+", "default": []}


def register(commands: Commands) -> None:
    """Add this subcommand."""
    summary = say("usage.assign")
    parser = commands.add_parser("assign", help=summary, description=summary, add_help=False)
    add = parser.add_argument
    add("chapters", metavar="CHAPTER", nargs="*", help=say("usage.chapters"))
    add("-h", "--help", action=_HelpWithChapters, nargs=0, help=say("usage.help"))
    add("--list", action="store_true", help=say("usage.list"))
    add("--out", metavar="DIR", type=Path, help=say("usage.assign_out"))
    add_language(parser, say("usage.assign_lang"))
    add("--title", metavar="T", default="", help=say("usage.title"))
    add("--count", metavar="N", type=_count, help=say("usage.count"))
    variants = say("usage.variants", most=len(SYMMETRIES))
    add("--variants", metavar="K", type=partial(_up_to, len(SYMMETRIES)), default=1, help=variants)
    own = say("usage.exercises")
    add("--exercises", metavar="FILE", type=Path, **_REPEATED, help=own)
    add("--crossword", metavar="FILE", type=Path, **_REPEATED, help=say("usage.crossword"))
    add("--only", metavar="ID-OR-TOPIC", **_SEVERAL, help=say("usage.only"))
    add("--except", metavar="DIR", dest="earlier", type=Path, **_SEVERAL, help=say("usage.except"))
    add("--fresh", metavar="SEED", help=say("fresh.usage"))
    add("--puzzles", metavar="N", type=_count, help=say("fresh.usage_puzzles"))
    add("--theme", metavar="NAME", help=say("fresh.usage_theme"))
    add("--moves", metavar="K", type=_count, help=say("fresh.usage_moves"))
    resit = partial(_up_to, _MAX_RESIT)
    add("--resit", metavar="N", type=resit, nargs="?", const=1, default=0, help=say("usage.resit"))
    # Abbreviations that would otherwise fit two options.
    add("--t", dest="title", help=argparse.SUPPRESS)
    add("--o", dest="out", type=Path, help=argparse.SUPPRESS)
    add("--c", dest="count", type=_count, help=argparse.SUPPRESS)
    add("--e", "--ex", dest="exercises", type=Path, action="append", help=argparse.SUPPRESS)
    add("--l", dest="lang", type=str.lower, choices=languages(), help=argparse.SUPPRESS)
    parser.set_defaults(run=partial(_assign, parser), gathers="chapters")


class _HelpWithChapters(argparse.Action):
    """Reads the chapters only when asked, so that other commands start quickly."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        from ttt.assign.outline import Outline

        print(f"{parser.format_help()}\n{say('assign.chapters')}\n{Outline()!r}")
        parser.exit()


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(say("usage.bad_count", text=text))
    return int(text)


def _up_to(most: int, text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= most:
        raise argparse.ArgumentTypeError(say("usage.bad_number", text=text, most=most))
    return int(text)


def _assign(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    if not (options.out or options.list):
        parser.error(say("usage.required", names="--out"))
    from ttt.assign.assignment import read_assignment
    from ttt.assign.crosswords import read_crossword
    from ttt.assign.folder import write_assignment
    from ttt.assign.plan import make_plan
    from ttt.course.chapters import chapters

    names = [name for typed in options.chapters for name in typed.split(",") if name.strip()]
    for name in names:
        if name.lower().endswith(".toml"):
            raise InputError(say("assign.not_a_chapter", name=name))
    earlier = [read_assignment(place) for place in options.earlier]
    choice = {"own": options.exercises, "only": options.only, "earlier": earlier}
    if options.list:
        return _list(names, choice)
    puzzles = _puzzles(options)
    if not (names or options.exercises or options.crossword or puzzles):
        known = listed(one.name for one in chapters(language()))
        raise InputError(say("assign.nothing", known=known))
    crosswords = {path: read_crossword(path) for path in options.crossword}
    plan = make_plan(
        names,
        title=options.title,
        count=options.count,
        crosswords=[*crosswords.values()],
        seed=options.fresh,
        puzzles=puzzles,
        resit=options.resit,
        **choice,
    )
    kept = write_assignment(plan, options.variants, options.out)
    _print_assigned(plan, crosswords, options)
    _print_not_fresh(plan, options)
    if kept:
        print(say("assign.kept", names=listed(kept)))
    return 0


def _puzzles(options: argparse.Namespace) -> "PuzzleChoice | None":
    from ttt.assign.unseen import PuzzleChoice

    if options.puzzles:
        return PuzzleChoice(options.puzzles, options.theme or "", options.moves)
    for option, value in {"--theme": options.theme, "--moves": options.moves}.items():
        if value is not None:
            raise InputError(say("fresh.needs_puzzles", option=option))
    return None


def _print_not_fresh(plan: "Plan", options: argparse.Namespace) -> None:
    if plan.not_fresh:
        print(say("fresh.left_out", count=len(plan.not_fresh), ids=", ".join(plan.not_fresh)))
    if options.fresh is not None and options.exercises:
        print(say("fresh.own_unchanged"))


def _print_assigned(
    plan: "Plan", crosswords: dict[Path, "Puzzle"], options: argparse.Namespace
) -> None:
    from ttt.assign.crosswords import faults
    from ttt.assign.labs import labs_in

    assigned_labs = labs_in(plan.assignment)
    if crosswords and not plan.exercises:
        print(say("assign.crossword_written", title=plan.title, path=str(options.out)))
    elif plan.has_lesson:
        print(say("assign.written", title=plan.title, n=len(plan.exercises), path=str(options.out)))
        print(say("assign.files"))
    if plan.assignment.written:
        print(say("assign.unscored", count=len(plan.assignment.written)))
    for path, puzzle in crosswords.items():
        print(say("assign.crossword_no_points", path=str(path)))
        if found := faults(puzzle):
            print(say("assign.crossword_faults", path=str(path), count=len(found)))
    if options.variants > 1 and plan.has_lesson:
        print(say("assign.variants", last=options.variants))
    if assigned_labs:
        given = listed(f"{lab}.ipynb" for lab in assigned_labs)
        solved = listed(f"{lab}-solved.ipynb" for lab in assigned_labs)
        print(say("lab_assign.files", given=given, solved=solved, path=str(options.out)))
    if not (plan.exercises or assigned_labs or crosswords):
        print(say("assign.no_exercises"))


def _list(names: list[str], choice: dict[str, Any]) -> int:
    """With nothing named, every chapter that has exercises."""
    from ttt.assign.choosing import listing, offer
    from ttt.assign.plan import named_chapters
    from ttt.course.chapters import chapters
    from ttt.exercises import reading

    if not (names or choice["own"]):
        names = [one.name for one in chapters(language()) if one.name in reading.chapters()]
    named = named_chapters(names)
    offered = offer(named, **choice)
    print(say("assign.listing", count=len(offered.exercises)))
    for line in listing(named, offered):
        print(printable(line) if line else "")
    return 0
