"""What marking notebooks writes for people: feedback and the league."""

import hashlib
import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from ttt.course.chapters import chapter
from ttt.course.page import standalone
from ttt.folders import Folder, files_under
from ttt.grade.labs.marking import Marked
from ttt.grade.output.pages import render
from ttt.labs.causes import first_line
from ttt.labs.handed_in.league import League
from ttt.locale import language, say
from ttt.ultimate.matches import percent
from ttt.widgets import Play

LEAGUE_FILE = "league.html"
MOST_TROUBLES = 20

_NOTEBOOK_DIGESTS = re.compile(rb'<meta name="notebook" content="([\w ]+)">')


class FeedbackFolder:
    """The folder beside a gradebook that holds a page for each notebook."""

    def __init__(self, gradebook: Path) -> None:
        self.path = gradebook.with_name(f"{gradebook.stem}-feedback")
        self._folder = Folder(self.path, "feedback")

    def add(self, marked: Sequence[Marked], league: League | None) -> list[str]:
        """Add pages to those of earlier batches. Gives the names of edited pages that were kept.

        A notebook that is marked again replaces its own page, and never another's.
        """
        there = files_under(self.path) if os.path.isdir(self.path) else {}  # noqa: PTH112
        pages = {name: content for name, content in there.items() if name.endswith(".html")}
        edited = set(self._folder.in_the_way(dict.fromkeys(pages, b"")))
        whose = {name: _notebook_digests_in(content) for name, content in pages.items()}
        for one in marked:
            digests = _notebook_digests(one)
            own = {name for name, found in whose.items() if not found.isdisjoint(digests)}
            if own and own <= edited:
                name = min(own)
            else:
                for name in own - edited:
                    del whose[name]
                taken = set(map(str.casefold, whose))
                names = (_file_name(one, number) for number in count(1))
                name = next(name for name in names if name.casefold() not in taken)
            pages[name] = feedback_html(one).encode(errors="replace")
            whose[name] = set(digests)
        ours = [name for name in whose if name not in edited or pages[name] != there[name]]
        league_page = {LEAGUE_FILE: league_html(league).encode(errors="replace")} if league else {}
        return self._folder.fill({name: pages[name] for name in ours} | league_page)


def feedback_html(marked: Marked) -> str:
    """Each task's report and the learner's code for it, and the statements that went wrong."""
    title = f"{marked.name} · {chapter(marked.notebook.lab, language()).title}"
    body = render(
        "lab-feedback.html",
        title=title,
        source=say("lab_grade.source", file=Path(marked.notebook.place).name),
        marked=marked,
        troubles=[(one, first_line(one)) for one in marked.troubles[:MOST_TROUBLES]],
    )
    head = f'<meta name="notebook" content="{" ".join(_notebook_digests(marked))}">'
    return standalone(body, title=title, language=language(), head=head, live=False)


def league_html(league: League) -> str:
    """The table, and a board that opens each game from a link."""
    title = say("lab_league.title")
    board = Play(caption=say("lab_league.choose")).html()
    body = render("lab-league.html", title=title, league=league, board=board, percent=percent)
    return standalone(body, title=title, language=language())


def _notebook_digests(marked: Marked) -> list[str]:
    """Digests by which a later run finds this notebook's page.

    Two notebooks count as one if they have the same code, and either the same name or the same
    file.
    """
    notebook = marked.notebook
    keys = ((one, notebook.lab, notebook.cells) for one in (notebook.name, notebook.place) if one)
    return [hashlib.sha256(ascii(key).encode()).hexdigest()[:16] for key in keys]


def _notebook_digests_in(page: bytes) -> set[str]:
    return set(b" ".join(_NOTEBOOK_DIGESTS.findall(page)).decode().split())


def _file_name(marked: Marked, number: int) -> str:
    name = " ".join(re.findall(r"[\w-]+", marked.name))[:50]
    return f"{name} - {marked.notebook.lab}{f' ({number})' if number > 1 else ''}.html".lstrip(" -")
