"""The work of `ttt grade`, from what a teacher typed to the class's written files."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ttt.assign.labs import LEAGUE_LAB
from ttt.assign.stored.assignment import Assignment
from ttt.errors import InputError
from ttt.grade.arguments import assignments_and_sources
from ttt.grade.grading import Grading
from ttt.grade.inbox.sources import STANDARD_INPUT
from ttt.grade.lists.roster import Roster, read_roster
from ttt.grade.output.summary import summary
from ttt.locale import language, languages, listed, say, using_language
from ttt.text import printable

Tell = Callable[[str], object]
"""Takes each line for the teacher as soon as it is known, since notebooks can take minutes."""


class Request(NamedTuple):
    """The command's arguments. Most are named after their options."""

    folder: Path
    sources: Sequence[str]
    """Hand-ins, and any further assignments."""
    out: Path
    roster: Path | None = None
    sheet: str | None = None
    header: int | None = None
    names: str | None = None
    same: Sequence[str] = ()
    counts: str | None = None
    merge: Sequence[Path] = ()
    runs_code: bool = False
    league_seconds: float | None = None
    lang: str | None = None


def grade(request: Request, tell: Tell) -> None:
    """Mark a batch and write the class's files, by default in the first assignment's language."""
    assignments, sources = assignments_and_sources(request.folder, request.sources)
    own_language = assignments[0].language if assignments[0].language in languages() else language()
    with using_language(request.lang or own_language):
        if request.out.suffix.lower() != ".csv":
            raise InputError(say("grade.not_csv", path=str(request.out)))
        grading = Grading(
            request.out,
            assignments,
            roster=_roster(request),
            merged=request.merge,
            same=request.same,
            counts=request.counts,
            runs_code=request.runs_code,
        )
        _read_hand_ins(grading, request, assignments, sources, tell)
        _mark_and_write(grading, request, tell)


def _roster(request: Request) -> Roster | None:
    sheet, header, names = request.sheet, request.header, request.names
    if request.roster:
        return read_roster(request.roster, sheet=sheet, header=header, names=names)
    for option, value in {"--sheet": sheet, "--header": header, "--names": names}.items():
        if value is not None:
            raise InputError(say("grade.needs_roster", option=option))
    return None


def _read_hand_ins(
    grading: Grading, request: Request, assignments: list[Assignment], named: list[str], tell: Tell
) -> None:
    """Read the `named` sources or standard input, and refuse a run that has nothing to do."""
    # A run needs no hand-ins if it only changes a class that has marks, or brings it up to date.
    has_marks = bool(grading.file["handIns"])
    settles = bool(request.merge or (has_marks and (request.same or request.counts)))
    is_update = grading.files.is_converted or (has_marks and bool(request.roster))
    is_change = settles or (is_update and not named)
    _check_lab_options(request, assignments, grading, has_work=bool(named) or is_change)

    has_codes = any(one.tasks or one.labs for one in assignments)
    takes_codes = not request.runs_code and (not is_change or has_codes)
    grading.read(_or_standard_input(named, tell, may_ask=not settles) if takes_codes else named)
    are_labs = all(one.labs and not one.tasks for one in assignments)
    if are_labs and grading.has_skipped_notebooks and not grading.hand_ins:
        raise InputError(say("lab_grade.needs_run", title=assignments[0].title))
    if is_change:
        if not named:  # standard input was read only in case it held codes
            grading.problems = [one for one in grading.problems if not one.is_empty]
    elif not (grading.hand_ins or grading.notebooks):
        raise _nothing_marked(grading, request, str(listed(one.title for one in assignments)))
    elif all(one["kind"] == "written" for one in grading.file["columns"]):
        raise InputError(say("grade.nothing_scored", title=assignments[0].title))


def _check_lab_options(
    request: Request, assignments: list[Assignment], grading: Grading, *, has_work: bool
) -> None:
    """Refuse `--run` and `--league` if the class's labs do not fit."""
    title = assignments[0].title
    if request.league_seconds and not (request.runs_code and LEAGUE_LAB in grading.labs):
        raise InputError(say("lab_grade.no_league"))
    if request.runs_code and not grading.labs:
        raise InputError(say("lab_grade.no_lab", title=title))
    if request.runs_code and not has_work:
        raise InputError(say("lab_grade.no_sources"))


def _or_standard_input(named: list[str], tell: Tell, *, may_ask: bool) -> list[str]:
    """The sources to read. A teacher at a terminal is asked to paste the chat."""
    is_terminal = bool(sys.stdin and sys.stdin.isatty())
    sources = named or ([STANDARD_INPUT] if may_ask or not is_terminal else [])
    if STANDARD_INPUT in sources and is_terminal:
        tell(say("grade.paste", keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"))
    return sources


def _nothing_marked(grading: Grading, request: Request, title: str) -> InputError:
    if request.runs_code and any(one["kind"] == "lab" for one in grading.named):
        cause = "lab_grade.nothing"
    elif any(problem.is_foreign for problem in grading.problems):
        cause = "grade.wrong_folder"
    else:
        cause = "grade.nothing"
    problems = (printable(str(problem)) for problem in grading.problems)
    return InputError("\n  ".join([say(cause, title=title), *problems]))


def _mark_and_write(grading: Grading, request: Request, tell: Tell) -> None:
    if grading.notebooks:
        # Imported here, so that marking codes does not load the labs or a kernel's client.
        from ttt.grade.labs.batch import LabBatch

        batch = LabBatch(request.out, tell)
        marked = batch.mark(grading.notebooks, request.league_seconds)
        grading.add_marked(marked)
        book, notes = grading.write()
        # The feedback comes last, because only the written class says whose each notebook is.
        batch.write_feedback(list(grading.by_listed_names(marked)))
    else:
        book, notes = grading.write()
    files = grading.files
    paths = {"table": str(files.csv), "report": str(files.report), "file": str(files.class_file)}
    earlier = len(book.file["handIns"]) - len({one["id"] for one in grading.hand_ins})
    for line in summary(book, notes, earlier, paths):
        tell(line)
    if files.kept_report:
        tell(say("grade.kept_report", path=str(files.kept_report)))
