"""Marking handed-in notebooks: a point for each task whose function passes our check."""

import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from ttt.assign.lab_notebooks import given_code
from ttt.assign.labs import LEAGUE_LAB
from ttt.course.chapters import chapter
from ttt.errors import InputError
from ttt.grade.inbox.notebook import Notebook
from ttt.grade.lists import names
from ttt.labs.causes import Causes, Listing
from ttt.labs.handed_in.league import Entrant, League, play_league
from ttt.labs.handed_in.running import RunningNotebook
from ttt.labs.report import Report
from ttt.labs.statements import Statement
from ttt.labs.tasks import LABS

MOST_AT_ONCE = 4


class Marked(NamedTuple):
    notebook: Notebook
    reports: list[Report]
    troubles: Sequence[Statement] = ()
    """The statements that went wrong."""
    listings: Mapping[str, Sequence[Listing]] = {}
    """The learner's code for each task."""

    @property
    def name(self) -> str:
        """The learner's name or, failing that, the file's."""
        return self.notebook.name or PurePath(self.notebook.place).stem

    @property
    def points(self) -> int:
        return sum(report.passed for report in self.reports)

    @property
    def player(self) -> str | None:
        """Who plays in the league: `my_player` if it is written, or else the best that works."""
        reports = {report.task: report for report in self.reports}
        if reports["my_player"].attempted:
            return "my_player"
        return next((one for one in ("playout_player", "tips_player") if reports[one].passed), None)


def mark_notebooks(
    notebooks: Sequence[Notebook],
    *,
    on_marked: Callable[[Marked], object],
    league_seconds: float | None = None,
) -> tuple[list[Marked], League | None]:
    """Run and check every notebook, a few at a time; then play the league, if there is one."""
    try:
        return asyncio.run(_mark_all(notebooks, on_marked, league_seconds))
    except* InputError as errors:
        raise errors.exceptions[0] from None


async def _mark_all(
    notebooks: Sequence[Notebook], on_marked: Callable[[Marked], object], seconds: float | None
) -> tuple[list[Marked], League | None]:
    at_once = min(os.cpu_count() or 1, MOST_AT_ONCE)
    free = asyncio.Semaphore(at_once)
    running = [RunningNotebook(one.cells, given_code(chapter(one.lab))) for one in notebooks]
    latest = {names.key(one.name) or one.place: one for one in notebooks if one.lab == LEAGUE_LAB}
    entrants: list[Entrant] = []

    async def mark(notebook: Notebook, one: RunningNotebook) -> Marked:
        async with free:
            reports = [await one.check(task.name) for task in LABS[notebook.lab]]
            causes = Causes(one.statements, notebook.texts, reports)
            listings = {report.task: causes.listings(report.task) for report in reports}
            reports = list(map(causes.explained, reports))
            marked = Marked(notebook, reports, causes.troubles(), listings)
            if seconds and notebook in latest.values() and (player := marked.player):
                entrants.append(Entrant(marked.name, player, partial(one.move, player)))
            else:
                await one.close()
        on_marked(marked)
        return marked

    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(one) for one in map(mark, notebooks, running)]
        entrants.sort(key=lambda entrant: entrant.name)
        league = await play_league(entrants, seconds=seconds, at_once=at_once) if seconds else None
        return [task.result() for task in tasks], league
    finally:
        await asyncio.gather(*(one.close() for one in running))
