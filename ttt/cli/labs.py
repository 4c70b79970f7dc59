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

MAX_LEAGUE_MINUTES = 600


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--run", dest="runs_code", action="store_true", help=say("lab_grade.run"))
    add("--league", metavar="MINUTES", type=_seconds, help=say("lab_grade.league"))


def _seconds(text: str) -> float:
    try:
        minutes = float(text.replace(",", "."))
    except ValueError:
        minutes = 0
    if not 0 < minutes <= MAX_LEAGUE_MINUTES:
        why = say("lab_grade.bad_minutes", text=text, most=MAX_LEAGUE_MINUTES)
        raise argparse.ArgumentTypeError(why)
    return 60 * minutes
