"""`ttt grade`: from a class's hand-ins to a gradebook."""

import argparse
from pathlib import Path

from ttt.cli.options import Commands, add_language
from ttt.locale import say

MAX_LEAGUE_MINUTES = 600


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
    add("--run", dest="runs_code", action="store_true", help=say("lab_grade.run"))
    add("--league", metavar="MINUTES", type=_seconds, help=say("lab_grade.league"))
    add("--out", metavar="FILE.csv", type=Path, required=True, help=say("usage.grade_out"))
    add_language(parser, say("usage.grade_lang"), default=None)
    parser.set_defaults(run=_grade, gathers="sources")


def _row(text: str) -> int:
    if not text.strip().isdecimal():
        raise argparse.ArgumentTypeError(say("usage.bad_row", text=text))
    return int(text)


def _seconds(text: str) -> float:
    """From a number of minutes, which may have a decimal comma."""
    try:
        minutes = float(text.replace(",", "."))
    except ValueError:
        minutes = 0
    if not 0 < minutes <= MAX_LEAGUE_MINUTES:
        why = say("lab_grade.bad_minutes", text=text, most=MAX_LEAGUE_MINUTES)
        raise argparse.ArgumentTypeError(why)
    return 60 * minutes


def _grade(options: argparse.Namespace) -> int:
    from ttt.grade.command import Request, grade

    request = Request(
        options.folder,
        options.sources,
        options.out,
        roster=options.roster,
        sheet=options.sheet,
        header=options.header,
        names=options.names,
        same=options.same,
        counts=options.counts,
        merge=options.merge,
        runs_code=options.runs_code,
        league_seconds=options.league,
        lang=options.lang,
    )
    grade(request, print)
    return 0
