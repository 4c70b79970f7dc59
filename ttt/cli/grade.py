"""`ttt grade`: from a class's hand-ins to a gradebook."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ttt.cli import labs
from ttt.cli.options import Commands, add_language
from ttt.errors import InputError
from ttt.locale import language, languages, listed, say, using_language
from ttt.text import printable

if TYPE_CHECKING:
    from ttt.grade.gradebook.table import Gradebook
    from ttt.grade.grading import Grading
    from ttt.grade.lists.roster import Roster
    from ttt.grade.output.notes import Group


def register(commands: Commands) -> None:
    """Add this subcommand."""
    summary = say("usage.grade")
    parser = commands.add_parser("grade", help=summary, description=summary, add_help=False)
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, help=say("usage.folder"))
    add("sources", metavar="HANDIN", nargs="*", default=[], help=say("usage.sources"))
    add("-h", "--help", action="help", help=say("usage.help"))
    add("--roster", metavar="FILE", type=Path, help=say("usage.roster"))
    add("--sheet", metavar="NAME", help=say("usage.sheet"))
    add("--header", metavar="ROW", type=_row, help=say("usage.header"))
    add("--names", metavar="COLUMNS", help=say("usage.names"))
    add("--same", metavar="TYPED=LISTED", action="append", default=[], help=say("usage.same"))
    add("--counts", choices=["first", "final"], type=str.lower, help=say("usage.counts"))
    add("--merge", metavar="FILE", type=Path, action="append", default=[], help=say("usage.merge"))
    labs.add_options(parser)
    # Abbreviations that would otherwise fit two options.
    add("--r", dest="roster", type=Path, help=argparse.SUPPRESS)
    add("--s", dest="same", action="append", help=argparse.SUPPRESS)
    add("--h", "--he", action="help", help=argparse.SUPPRESS)
    add("--out", metavar="FILE.csv", type=Path, required=True, help=say("usage.grade_out"))
    add_language(parser, say("usage.grade_lang"), default=None)
    add("--l", dest="lang", type=str.lower, choices=languages(), help=argparse.SUPPRESS)
    parser.set_defaults(run=_grade, gathers="sources")


def _row(text: str) -> int:
    if not text.strip().isdecimal():
        raise argparse.ArgumentTypeError(say("usage.bad_row", text=text))
    return int(text)


def _grade(options: argparse.Namespace) -> int:
    from ttt.grade.arguments import assignments_and_sources
    from ttt.grade.grading import Grading

    assignments, sources = assignments_and_sources(options.folder, options.sources)
    own_language = assignments[0].language if assignments[0].language in languages() else language()
    with using_language(options.lang or own_language):
        if options.out.suffix.lower() != ".csv":
            raise InputError(say("grade.not_csv", path=str(options.out)))
        grading = Grading(
            options.out,
            assignments,
            roster=_roster(options),
            merged=options.merge,
            same=options.same,
            counts=options.counts,
            runs_code=options.runs_code,
        )
        # A class that has marks may be changed, or brought up to date, without giving it more.
        has_marks = bool(grading.file["handIns"])
        settles = bool(options.merge or (has_marks and (options.same or options.counts)))
        is_update = grading.files.is_converted or (has_marks and bool(options.roster))
        is_change = settles or (is_update and not sources)
        labs.check_options(options, assignments, grading, has_work=bool(sources) or is_change)
        takes_codes = not options.runs_code and (not is_change or any(o.tasks for o in assignments))
        grading.read(_sources(sources, settles) if takes_codes else sources)
        if is_change and not sources:
            grading.problems = [one for one in grading.problems if one.text != say("code.none")]
        if not (grading.hand_ins or grading.notebooks or is_change):
            raise _nothing_marked(grading, str(listed(one.title for one in assignments)))
        if not is_change and all(one["kind"] == "written" for one in grading.file["columns"]):
            raise InputError(say("grade.nothing_scored", title=assignments[0].title))
        with labs.marking(options, grading):
            book, notes = grading.write()
        _print_results(grading, book, notes)
    return 0


def _roster(options: argparse.Namespace) -> "Roster | None":
    from ttt.grade.lists.roster import read_roster

    choices = {"sheet": options.sheet, "header": options.header, "names": options.names}
    if options.roster:
        return read_roster(options.roster, **choices)
    for name, value in choices.items():
        if value is not None:
            raise InputError(say("grade.needs_roster", option=f"--{name}"))
    return None


def _sources(named: list[str], settles: bool) -> list[str]:
    from ttt.grade.inbox.sources import STANDARD_INPUT

    is_typing = bool(sys.stdin and sys.stdin.isatty())
    sources = named or ([] if settles and is_typing else [STANDARD_INPUT])
    if STANDARD_INPUT in sources and is_typing:
        print(say("grade.paste", keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"))
    return sources


def _nothing_marked(grading: "Grading", title: str) -> InputError:

    if any(one["kind"] == "lab" for one in grading.named):
        cause = "lab_grade.nothing"
    else:
        is_foreign = any(problem.is_foreign for problem in grading.problems)
        cause = "grade.wrong_folder" if is_foreign else "grade.nothing"
    problems = (printable(str(problem)) for problem in grading.problems)
    return InputError("\n  ".join([say(cause, title=title), *problems]))


def _print_results(grading: "Grading", book: "Gradebook", notes: list["Group"]) -> None:

    files, counts = grading.files, [(one, len(book.works(one))) for one in book.shown]
    paths = {"table": str(files.table), "report": str(files.report), "file": str(files.class_file)}
    print(say("grade.marked", n=sum(count for _, count in counts)))
    for column, count in counts if counts[1:] else ():
        first = f" ({say('grade.counts_first')})" if column["counts"] == "first" else ""
        print(printable(f"  {column['title']}{first}: {count}"))
    if earlier := len(book.file["handIns"]) - len({one["id"] for one in grading.hand_ins}):
        print(say("grade.earlier", n=earlier, **paths))
    for heading, lines in notes:
        print(f"\n{heading}", *lines, sep="\n  ")
    print(f"\n{say('grade.written', **paths)}")
    if files.kept_report:
        print(say("grade.kept_report", path=str(files.kept_report)))
