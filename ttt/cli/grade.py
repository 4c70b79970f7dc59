"""`ttt grade`: from a class's hand-ins to a gradebook."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ttt.cli import labs
from ttt.cli.options import Commands, add_language
from ttt.errors import InputError
from ttt.locale import language, languages, say, using_language

if TYPE_CHECKING:
    from ttt.classroom.assignment import Assignment
    from ttt.classroom.grade.gradebook import Notes
    from ttt.classroom.grade.matching import Results
    from ttt.classroom.grade.results import ResultFiles
    from ttt.classroom.grade.roster import Roster
    from ttt.classroom.grade.scan import Found
    from ttt.classroom.grade.scores import Marks, Problem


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
    from ttt.classroom.grade.arguments import assignments_and_sources
    from ttt.classroom.grade.marking import gradebook_id, mark_codes
    from ttt.classroom.grade.report import report_html
    from ttt.classroom.grade.results import ResultFiles

    assignments, options.sources = assignments_and_sources(options.folder, options.sources)
    assignment = assignments[0]
    own_language = assignment.language if assignment.language in languages() else language()
    with using_language(options.lang or own_language):
        if options.out.suffix.lower() != ".csv":
            raise InputError(say("grade.not_csv", path=str(options.out)))
        roster = _roster(options)
        if len(assignments) > 1:
            return _grade_term(options, assignments, roster)
        if labs.is_asked_for(options, assignment):
            files, results, added = labs.grade(options, assignment, roster)
            _print_results(results, files, added=added)
            return 0
        files = ResultFiles(options.out, gradebook_id(assignment))
        only_settles = bool(options.same and files.earlier.scores)
        marks = mark_codes(assignment, _codes(_sources(options.sources, only_settles)))
        if not marks.scores and not only_settles:
            raise _nothing_marked(marks)
        page = partial(report_html, tasks=assignment.tasks)
        results = files.add(marks, roster=roster, same=options.same, page=page)
        _print_results(results, files, added=len(marks.scores))
    return 0


def _grade_term(
    options: argparse.Namespace, assignments: list["Assignment"], roster: "Roster | None"
) -> int:
    from ttt.classroom.grade.gradebook import printable
    from ttt.classroom.grade.marking import gradebook_id
    from ttt.classroom.grade.results import ResultFiles
    from ttt.classroom.grade.term import mark_term, term_notes
    from ttt.classroom.labs.names import labs_in

    if options.runs_code or options.league:
        raise InputError(say("grade.term_run"))
    for assignment in assignments:
        if labs_in(assignment) and not assignment.tasks:
            raise InputError(say("grade.term_lab", title=assignment.title))
    files = ResultFiles(options.out, *map(gradebook_id, assignments))
    only_settles = bool(options.same and files.earlier.scores)
    marks = mark_term(assignments, _codes(_sources(options.sources, only_settles)))
    if not marks.whole.scores and not only_settles:
        raise _nothing_marked(marks.whole)
    term = files.add_term(marks, assignments, roster=roster, same=options.same)
    print(say("grade.marked", n=sum(len(one.works) for one in term.assignments)))
    for one in term.assignments:
        print(printable(f"  {one.marks.title}: {len(one.works)}"))
    earlier = len(term.whole.marks.scores) - len(marks.whole.scores)
    _print_notes(term_notes(term), files, earlier=earlier)
    return 0


def _roster(options: argparse.Namespace) -> "Roster | None":
    from ttt.classroom.grade.roster import read_roster

    choices = {"sheet": options.sheet, "header": options.header, "names": options.names}
    if options.roster:
        return read_roster(options.roster, **choices)
    for name, value in choices.items():
        if value is not None:
            raise InputError(say("grade.needs_roster", option=f"--{name}"))
    return None


def _codes(sources: list[str]) -> Iterator["Found | Problem"]:
    from ttt.classroom.grade.inbox import read_inbox
    from ttt.classroom.grade.scores import Problem
    from ttt.classroom.labs.hand_ins import Notebook

    for one in read_inbox(sources):
        yield Problem(one.place, say("code.none")) if isinstance(one, Notebook) else one


def _sources(named: list[str], only_settles: bool) -> list[str]:
    from ttt.classroom.grade.inbox import STANDARD_INPUT

    is_typing = bool(sys.stdin and sys.stdin.isatty())
    sources = named or ([] if only_settles and is_typing else [STANDARD_INPUT])
    if STANDARD_INPUT in sources and is_typing:
        print(say("grade.paste", keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"))
    return sources


def _nothing_marked(marks: "Marks") -> InputError:
    from ttt.classroom.grade.gradebook import printable

    problems = "".join(f"\n  {printable(str(problem))}" for problem in marks.problems)
    is_foreign = any(problem.is_foreign for problem in marks.problems)
    cause = "grade.wrong_folder" if is_foreign else "grade.nothing"
    return InputError(say(cause, title=marks.title) + problems)


def _print_results(results: "Results", files: "ResultFiles", *, added: int) -> None:
    from ttt.classroom.grade.gradebook import notes

    print(say("grade.marked", n=len(results.works)))
    _print_notes(notes(results), files, earlier=len(results.marks.scores) - added)


def _print_notes(notes: list["Notes"], files: "ResultFiles", *, earlier: int) -> None:
    if earlier:
        print(say("grade.earlier", n=earlier, table=str(files.table), report=str(files.report)))
    for heading, lines in notes:
        print(f"\n{heading}", *lines, sep="\n  ")
    print(f"\n{say('grade.written', table=str(files.table), report=str(files.report))}")
    if files.kept_report:
        print(say("grade.kept_report", path=str(files.kept_report)))
