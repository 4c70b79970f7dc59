"""The options of `ttt grade` that run and mark the notebooks of a lab."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING

from ttt.errors import InputError
from ttt.locale import listed, say
from ttt.text import printable

if TYPE_CHECKING:
    from ttt.assign.stored.assignment import Assignment
    from ttt.grade.grading import Grading
    from ttt.grade.labs.marking import Marked

MAX_LEAGUE_MINUTES = 600


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--run", dest="runs_code", action="store_true", help=say("lab_grade.run"))
    add("--league", metavar="MINUTES", type=_seconds, help=say("lab_grade.league"))


def check_options(
    options: argparse.Namespace,
    assignments: Sequence["Assignment"],
    grading: "Grading",
    *,
    has_work: bool,
) -> None:
    """Refuse those that do not fit the class's labs."""
    from ttt.assign.labs import LEAGUE_LAB

    title = assignments[0].title
    if options.league and not (options.runs_code and LEAGUE_LAB in grading.labs):
        raise InputError(say("lab_grade.no_league"))
    if options.runs_code and not grading.labs:
        raise InputError(say("lab_grade.no_lab", title=title))
    if options.runs_code and not has_work:
        raise InputError(say("lab_grade.no_sources"))
    are_labs = all(one.labs and not one.tasks for one in assignments)
    if are_labs and not options.runs_code and (options.sources or not has_work):
        raise InputError(say("lab_grade.needs_run", title=title))


@contextmanager
def marking(options: argparse.Namespace, grading: "Grading") -> Iterator[None]:
    """Run the notebooks. Their feedback is written afterwards, when it is known whose they are."""
    if not (notebooks := grading.notebooks):
        yield
        return
    from ttt.assign.labs import LEAGUE_LAB
    from ttt.grade.labs import pages
    from ttt.grade.labs.marking import mark_notebooks
    from ttt.labs.handed_in.league import MAX_ENTRANTS

    entrants = {one.name or one.place for one in notebooks if one.lab == LEAGUE_LAB}
    if options.league and len(entrants) > MAX_ENTRANTS:
        raise InputError(say("lab_grade.large_league", limit=MAX_ENTRANTS))
    feedback, numbers = pages.FeedbackFolder(options.out), count(1)

    def show_progress(one: "Marked") -> None:
        counts = {"number": next(numbers), "count": len(notebooks), "all": len(one.reports)}
        line = say(
            "lab_grade.progress",
            name=one.name,
            file=one.notebook.place,
            points=one.points,
            **counts,
        )
        print(printable(line), flush=True)

    print(say("lab_grade.starting", count=len(notebooks)), flush=True)
    marked, league = mark_notebooks(
        notebooks, on_marked=show_progress, league_seconds=options.league
    )
    grading.add_marked(marked)
    yield
    if league and len(league.entrants) < 2:
        print(say("lab_league.too_few"))
        league = None
    if kept := feedback.add(list(grading.by_listed_names(marked)), league):
        print(say("assign.kept", names=listed(kept)))
    print(say("lab_grade.feedback", path=str(feedback.path)))
    if league:
        print(say("lab_league.written", path=str(feedback.path / pages.LEAGUE_FILE)))


def _seconds(text: str) -> float:
    try:
        minutes = float(text.replace(",", "."))
    except ValueError:
        minutes = 0
    if not 0 < minutes <= MAX_LEAGUE_MINUTES:
        why = say("lab_grade.bad_minutes", text=text, most=MAX_LEAGUE_MINUTES)
        raise argparse.ArgumentTypeError(why)
    return 60 * minutes
