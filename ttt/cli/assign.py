"""`ttt assign`: a lesson, sheets and keys for a class."""

import argparse
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ttt.cli.options import Commands, add_language
from ttt.errors import InputError
from ttt.geometry import SYMMETRIES
from ttt.locale import listed, say
from ttt.text import printable

if TYPE_CHECKING:
    from ttt.assign.command import Outcome
    from ttt.assign.unseen import PuzzleChoice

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
    add("--allow-solutions", action="store_true", help=say("usage.allow_solutions"))
    parser.set_defaults(run=partial(_assign, parser), gathers="chapters")


class _HelpWithChapters(argparse.Action):
    """Reads the chapters only when asked, so that other commands start quickly."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        from ttt.assign.syllabus import syllabus

        print(f"{parser.format_help()}\n{say('assign.chapters')}\n{syllabus()}")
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
    from ttt.assign.command import Sources, assign, list_exercises

    sources = Sources(options.chapters, options.exercises, options.only, options.earlier)
    if options.list:
        for line in list_exercises(sources):
            print(printable(line))
        return 0
    outcome = assign(
        sources,
        options.out,
        title=options.title,
        count=options.count,
        variants=options.variants,
        crosswords=options.crossword,
        seed=options.fresh,
        puzzles=_puzzles(options),
        resit=options.resit,
        allows_solutions=options.allow_solutions,
    )
    _print_outcome(outcome, options)
    return 0


def _puzzles(options: argparse.Namespace) -> "PuzzleChoice | None":
    from ttt.assign.unseen import PuzzleChoice

    if options.puzzles:
        return PuzzleChoice(options.puzzles, options.theme or "", options.moves)
    for option, value in {"--theme": options.theme, "--moves": options.moves}.items():
        if value is not None:
            raise InputError(say("fresh.needs_puzzles", option=option))
    return None


def _print_outcome(outcome: "Outcome", options: argparse.Namespace) -> None:
    plan, crosswords, labs = outcome.plan, outcome.crossword_faults, outcome.plan.assignment.labs
    out = str(options.out)
    if crosswords and not plan.exercises:
        print(say("assign.crossword_written", title=plan.title, path=out))
    elif plan.has_lesson:
        print(say("assign.written", title=plan.title, n=len(plan.exercises), path=out))
        print(say("assign.files"))
    if plan.assignment.written:
        print(say("assign.unscored", count=len(plan.assignment.written)))
    for path, faults in crosswords.items():
        print(say("assign.crossword_no_points", path=str(path)))
        if faults:
            print(say("assign.crossword_faults", path=str(path), count=faults))
    if options.variants > 1 and plan.has_lesson:
        print(say("assign.variants", last=options.variants))
    if labs:
        given = listed(f"{lab}.ipynb" for lab in labs)
        solved = listed(f"{lab}-solved.ipynb" for lab in labs)
        print(say("lab_assign.files", given=given, solved=solved, path=out))
    if not (plan.exercises or labs or crosswords):
        print(say("assign.no_exercises"))
    _print_notes(outcome, options)


def _print_notes(outcome: "Outcome", options: argparse.Namespace) -> None:
    """Say what was not done as the teacher may have expected."""
    if not_fresh := outcome.plan.not_fresh:
        print(say("fresh.left_out", count=len(not_fresh), ids=", ".join(not_fresh)))
    if options.fresh is not None and options.exercises:
        print(say("fresh.own_unchanged"))
    if outcome.kept:
        print(say("assign.kept", names=listed(outcome.kept)))
