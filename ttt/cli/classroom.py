"""`ttt assign` and `ttt grade`: out to a class, and back into a gradebook."""

import argparse
import sys
from pathlib import Path
from typing import Any

from ttt.cli.options import Commands, add_language
from ttt.errors import InputError
from ttt.geometry import SYMMETRIES
from ttt.locale import language, languages, listed, say, speaking


def register(commands: Commands) -> None:
    """Add these subcommands."""
    _register_assign(commands)
    _register_grade(commands)


def _register_assign(commands: Commands) -> None:
    summary = "write a lesson, a worksheet, a key and a SCORM package for a class"
    parser = commands.add_parser("assign", help=summary, description=summary, add_help=False)
    add = parser.add_argument
    add("chapters", metavar="CHAPTER", nargs="*", help="a name from the list below")
    add("-h", "--help", action=_HelpWithChapters, nargs=0, help="show this help and exit")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder to write")
    add_language(parser, "the edition to take the chapters from")
    add("--title", metavar="T", default="", help="default: the chapters' titles")
    add("--count", metavar="N", type=_count, help="only N exercises; ten fit a double-sided sheet")
    add(
        "--variants",
        metavar="K",
        type=int,
        choices=range(1, len(SYMMETRIES) + 1),
        default=1,
        help=f"K worksheets and keys with the boards turned or mirrored, at most {len(SYMMETRIES)}",
    )
    add(
        "--exercises",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="add the exercises in a file of your own; may be repeated",
    )
    parser.set_defaults(run=_assign)


def _register_grade(commands: Commands) -> None:
    summary = "mark a class's hand-in codes, and write a gradebook and a report"
    parser = commands.add_parser("grade", help=summary, description=summary)
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, help="what `ttt assign` wrote")
    sources = add(
        "sources",
        metavar="HANDIN",
        nargs="+",
        help="a text file or a folder with codes in it; - or none at all is standard input",
    )
    sources.required = False  # with nargs="*", a file named after an option would be refused
    add("--roster", metavar="FILE", type=Path, help="the class list, as CSV or xlsx")
    add("--out", metavar="FILE.csv", type=Path, required=True, help="the report is FILE.html")
    add_language(parser, "the language of the results; default: the assignment's", default=None)
    parser.set_defaults(run=_grade)


class _HelpWithChapters(argparse.Action):
    """Reads the chapters only when asked, so that other commands start quickly."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        from ttt.classroom.outline import Outline

        with speaking(namespace.lang):
            print(f"{parser.format_help()}\n{say('assign.chapters')}\n{Outline()!r}")
        parser.exit()


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _assign(options: argparse.Namespace) -> int:
    from ttt.classroom.assign import write_assignment
    from ttt.classroom.plan import make_plan
    from ttt.publish.chapters import chapters

    names = [name for typed in options.chapters for name in typed.split(",") if name.strip()]
    if not names and not options.exercises:
        known = listed(one.name for one in chapters(language()))
        raise InputError(say("assign.nothing", known=known))
    plan = make_plan(names, title=options.title, count=options.count, own=options.exercises)
    kept = write_assignment(plan, options.variants, options.out)

    print(say("assign.written", title=plan.title, n=len(plan.exercises), path=str(options.out)))
    print(say("assign.files"))
    if options.variants > 1:
        print(say("assign.variants", last=options.variants))
    if kept:
        print(say("assign.kept", names=listed(kept)))
    return 0


def _grade(options: argparse.Namespace) -> int:
    from ttt.classroom.assignment import read_assignment
    from ttt.classroom.collect import STANDARD_INPUT, collect
    from ttt.classroom.gradebook import notes
    from ttt.classroom.grading import grade
    from ttt.classroom.results import save_results
    from ttt.classroom.roster import read_roster

    assignment = read_assignment(options.folder)
    own_language = assignment.language if assignment.language in languages() else language()
    with speaking(options.lang or own_language):
        if options.out.suffix.lower() != ".csv":
            raise InputError(say("grade.not_csv", path=str(options.out)))
        roster = read_roster(options.roster) if options.roster else None
        sources = options.sources or [STANDARD_INPUT]
        if STANDARD_INPUT in sources and sys.stdin.isatty():
            print(say("grade.paste", keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"))
        results = grade(assignment, collect(sources), roster)
        if not results.works:
            problems = "".join(f"\n  {problem}" for problem in results.problems)
            raise InputError(say("grade.nothing", title=assignment.title) + problems)
        report = save_results(results, options.out)

        print(say("grade.marked", n=len(results.works)))
        for heading, lines in notes(results):
            print(f"\n{heading}", *lines, sep="\n  ")
        print(f"\n{say('grade.written', table=str(options.out), report=str(report))}")
    return 0
