"""What marking notebooks writes for people: feedback, the class's report and the league."""

import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ttt.classroom.grade.matching import Results
from ttt.classroom.grade.report import report_html
from ttt.classroom.labs.league import League
from ttt.classroom.labs.marking import Marked
from ttt.classroom.pages import render
from ttt.course.chapters import chapter
from ttt.course.page import standalone
from ttt.folders import Folder, files_under
from ttt.labs.tasks import LABS
from ttt.locale import language, say
from ttt.ultimate.matches import percent
from ttt.widgets import Play

LEAGUE_FILE = "league.html"


class Trouble(NamedTuple):
    first_line: str
    number: int
    text: str


class FeedbackFolder:
    """The folder beside a gradebook that holds a page for each notebook."""

    def __init__(self, gradebook: Path) -> None:
        self.path = gradebook.with_name(f"{gradebook.stem}-feedback")
        self._folder = Folder(self.path, "feedback")

    def add(self, marked: Sequence[Marked], league: League | None) -> list[str]:
        """Write the pages beside an earlier batch's. Gives the names of those kept as edited."""
        pages = {LEAGUE_FILE: league_html(league)} if league else {}
        for one in reversed(marked):  # a learner's latest notebook gets the plain name
            taken = {name.casefold() for name in pages}
            names = (_file_name(one, number) for number in count(1))
            pages[next(name for name in names if name.casefold() not in taken)] = feedback_html(one)
        there = files_under(self.path) if os.path.isdir(self.path) else {}  # noqa: PTH112
        there = {name: content for name, content in there.items() if name.endswith(".html")}
        own = self._folder.in_the_way(dict.fromkeys(there, b""))
        earlier = {name: content for name, content in there.items() if name not in own}
        return self._folder.fill(earlier | {name: page.encode() for name, page in pages.items()})


def feedback_html(marked: Marked) -> str:
    """Each task's report as the notebook would show it, and the cells that went wrong."""
    notebook = marked.notebook
    title = f"{notebook.name} · {chapter(notebook.lab, language()).title}"
    troubles = [
        Trouble(notebook.cells[number - 1].strip().partition("\n")[0][:80], number, text)
        for number, text in sorted(marked.troubles.items())
    ]
    source = say("lab_grade.source", file=Path(notebook.place).name)
    body = render("lab-feedback.html", title=title, source=source, marked=marked, troubles=troubles)
    return standalone(body, title=title, language=language())


def class_report_html(labs: Sequence[str], results: Results) -> str:
    """The usual report, which begins with how many learners solved each task."""
    tasks = [task.name for lab in labs for task in LABS[lab]]
    scores = [work.score for work in results.works if len(work.score.outcomes) == len(tasks)]
    solved = {
        name: percent(sum(score.outcomes[at].final for score in scores) / max(1, len(scores)))
        for at, name in enumerate(tasks)
    }
    return report_html(results, template="lab-report.html", solved=solved)


def league_html(league: League) -> str:
    """The table, and a board that opens each game from a link."""
    title = say("lab_league.title")
    board = Play(caption=say("lab_league.choose")).html()
    body = render("lab-league.html", title=title, league=league, board=board, percent=percent)
    return standalone(body, title=title, language=language())


def _file_name(marked: Marked, number: int) -> str:
    name = " ".join(re.findall(r"[\w-]+", marked.notebook.name))[:50]
    return f"{name} - {marked.notebook.lab}{f' ({number})' if number > 1 else ''}.html".lstrip(" -")
