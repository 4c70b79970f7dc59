"""Marking a batch of notebooks and writing their feedback, while telling the teacher of each."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from ttt.assign.labs import LEAGUE_LAB
from ttt.errors import InputError
from ttt.grade.inbox.notebook import Notebook
from ttt.grade.labs.marking import Marked, mark_notebooks
from ttt.grade.labs.pages import LEAGUE_FILE, FeedbackFolder
from ttt.labs.handed_in.league import MAX_ENTRANTS, League
from ttt.locale import listed, say
from ttt.text import printable


class LabBatch:
    """The feedback goes into a folder beside the CSV `out`. `tell` takes each line of news."""

    def __init__(self, out: Path, tell: Callable[[str], object]) -> None:
        self._feedback, self._tell = FeedbackFolder(out), tell
        self._league: League | None = None

    def mark(self, notebooks: Sequence[Notebook], league_seconds: float | None) -> list[Marked]:
        """Run and check the notebooks. With `league_seconds`, their players then meet."""
        entrants = {one.name or one.place for one in notebooks if one.lab == LEAGUE_LAB}
        if league_seconds and len(entrants) > MAX_ENTRANTS:
            raise InputError(say("lab_grade.large_league", limit=MAX_ENTRANTS))
        numbers = count(1)

        def tell_progress(one: Marked) -> None:
            line = say(
                "lab_grade.progress",
                number=next(numbers),
                count=len(notebooks),
                name=one.name,
                file=one.notebook.place,
                points=one.points,
                all=len(one.reports),
            )
            self._tell(printable(line))

        self._tell(say("lab_grade.starting", count=len(notebooks)))
        marked, self._league = mark_notebooks(
            notebooks, on_marked=tell_progress, league_seconds=league_seconds
        )
        return marked

    def write_feedback(self, marked: Sequence[Marked]) -> None:
        """Write a page for each notebook, and one for the league if it was played."""
        league, folder = self._league, self._feedback.path
        if league and len(league.entrants) < 2:
            self._tell(say("lab_league.too_few"))
            league = None
        if kept := self._feedback.add(marked, league):
            self._tell(say("assign.kept", names=listed(kept)))
        self._tell(say("lab_grade.feedback", path=str(folder)))
        if league:
            self._tell(say("lab_league.written", path=str(folder / LEAGUE_FILE)))
