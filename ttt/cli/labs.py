"""The options of `ttt grade` that run and mark the notebooks of a lab."""

import argparse
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from ttt.errors import InputError
from ttt.locale import listed, say

if TYPE_CHECKING:
    from ttt.classroom.assignment import Assignment
    from ttt.classroom.grade.matching import Results
    from ttt.classroom.grade.results import ResultFiles
    from ttt.classroom.grade.roster import Roster
    from ttt.classroom.grade.scores import Problem
    from ttt.classroom.labs.hand_ins import Notebook
    from ttt.classroom.labs.marking import Marked

MAX_LEAGUE_MINUTES = 600


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--run", dest="runs_code", action="store_true", help=say("lab_grade.run"))
    add("--league", metavar="MINUTES", type=_seconds, help=say("lab_grade.league"))


def is_asked_for(options: argparse.Namespace, assignment: "Assignment") -> bool:
    """Whether to run notebooks. Options that do not fit the assignment are refused."""
    from ttt.classroom.labs.names import LEAGUE_LAB, labs_in

    labs = labs_in(assignment)
    if options.league and not (options.runs_code and LEAGUE_LAB in labs):
        raise InputError(say("lab_grade.no_league"))
    if options.runs_code and not labs:
        raise InputError(say("lab_grade.no_lab", title=assignment.title))
    if labs and not assignment.tasks and not options.runs_code:
        raise InputError(say("lab_grade.needs_run", title=assignment.title))
    return bool(options.runs_code)


def grade(
    options: argparse.Namespace, assignment: "Assignment", roster: "Roster | None"
) -> tuple["ResultFiles", "Results", int]:
    """Run, mark and write. Gives the files, the results, and how many scores are from this run."""
    from ttt.classroom.grade.gradebook import printable
    from ttt.classroom.grade.results import ResultFiles
    from ttt.classroom.labs import marking, pages
    from ttt.classroom.labs.names import labs_in

    files = ResultFiles(options.out, marking.gradebook_id(assignment))
    feedback = pages.FeedbackFolder(options.out)
    if options.same and not (roster or files.earlier.roster):
        raise InputError(say("grade.same_needs_roster"))
    only_settles = bool(options.same and files.earlier.scores and not options.sources)
    notebooks, problems = ([], []) if only_settles else _notebooks(options, assignment)
    numbers = count(1)

    def show_progress(one: "Marked") -> None:
        name, points = one.notebook.name, {"points": one.points, "all": len(one.reports)}
        place = {"number": next(numbers), "count": len(notebooks)}
        line = say("lab_grade.progress", name=name, file=one.notebook.place, **place, **points)
        print(printable(line), flush=True)

    marked, league = marking.mark_notebooks(
        notebooks, on_marked=show_progress, league_seconds=options.league
    )
    marks = marking.marks(assignment, marked, problems)
    page = partial(pages.class_report_html, labs_in(assignment))
    results = files.add(marks, roster=roster, same=options.same, page=page)
    if league and len(league.entrants) < 2:
        print(say("lab_league.too_few"))
        league = None
    if kept := feedback.add(marked, league):
        print(say("assign.kept", names=listed(kept)))
    print(say("lab_grade.feedback", path=str(feedback.path)))
    if league:
        print(say("lab_league.written", path=str(feedback.path / pages.LEAGUE_FILE)))
    return files, results, len(marks.scores)


def _notebooks(
    options: argparse.Namespace, assignment: "Assignment"
) -> tuple[list["Notebook"], list["Problem"]]:
    from ttt.classroom.grade.gradebook import printable
    from ttt.classroom.grade.inbox import read_inbox
    from ttt.classroom.grade.scores import Problem
    from ttt.classroom.labs.hand_ins import Notebook
    from ttt.classroom.labs.league import MAX_ENTRANTS
    from ttt.classroom.labs.names import LEAGUE_LAB, labs_in

    if not options.sources:
        raise InputError(say("lab_grade.no_sources"))
    labs, notebooks, problems = labs_in(assignment), [], []
    for one in read_inbox(options.sources):
        if isinstance(one, Problem):
            problems.append(one)
        elif isinstance(one, Notebook) and one.lab in ("", *labs):
            notebooks.append(one._replace(lab=one.lab or labs[0], name=one.name or one.origin[-1]))
        elif isinstance(one, Notebook):
            text = say("lab_grade.other_lab", lab=one.lab)
            problems.append(Problem(one.place, text, is_foreign=True))
    if not notebooks:
        lines = (printable(str(problem)) for problem in problems)
        raise InputError("\n  ".join([say("lab_grade.nothing", title=assignment.title), *lines]))
    entrants = {one.name for one in notebooks if one.lab == LEAGUE_LAB}
    if options.league and len(entrants) > MAX_ENTRANTS:
        raise InputError(say("lab_grade.large_league", limit=MAX_ENTRANTS))
    print(say("lab_grade.starting", count=len(notebooks)), flush=True)
    return notebooks, problems


def _seconds(text: str) -> float:
    try:
        minutes = float(text.replace(",", "."))
    except ValueError:
        minutes = 0
    if not 0 < minutes <= MAX_LEAGUE_MINUTES:
        why = say("lab_grade.bad_minutes", text=text, most=MAX_LEAGUE_MINUTES)
        raise argparse.ArgumentTypeError(why)
    return 60 * minutes
