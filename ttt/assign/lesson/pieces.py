"""The pieces that every lesson is made from. They are plain data, so the desk can load them."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from markupsafe import Markup

from ttt.assign.labs import Lab
from ttt.assign.pages import fragments, topic_name
from ttt.assign.slots import slot
from ttt.course.chapters import Chapter, chapter
from ttt.course.lab_page import TOKENS, exercise_id
from ttt.course.links import chapter_name
from ttt.course.page import standalone
from ttt.course.render import cell_html, output_html, parts
from ttt.course.running import CellRun, Output, exercises_in
from ttt.crossword import Puzzle
from ttt.exercises import Exercise
from ttt.exercises.task import formulas_of
from ttt.locale import language
from ttt.text import compact_json
from ttt.widgets import Crossword, Progress, Quiz

_LAB_SCRIPT = '<script defer src="../_static/lab.js"></script>'


class Item(TypedDict):
    """What a lesson needs of a scored exercise to sum up the results and to write a code."""

    id: str
    topic: str
    tokens: list[str]


class ExercisePiece(TypedDict):
    id: str
    place: str
    """The id of the chapter's exercise whose place it takes, or "" if it ends the lesson."""
    task: str
    """As JSON, because JavaScript would reorder the keys of an object that are numbers."""
    formulas: dict[str, str]
    """The MathML of each formula in its words."""
    item: Item | None
    """`None` for a written answer."""
    quiz: str
    """A quiz that starts with this exercise, with a slot for its `props`."""


class Prose(TypedDict):
    kind: Literal["prose"]
    html: str
    """It has slots for the names of its headings, `h1` to `h6`, and for the tags of its links.

    Those round the first link are `open_0` and `close_0`.
    """


class Cell(TypedDict):
    """A code cell. Its HTML has a numbered slot for each quiz and each count of progress."""

    kind: Literal["cell"]
    html: str
    slots: list[list[str] | Literal["progress"]]
    """For a quiz, the ids of its exercises."""


class ChapterPiece(TypedDict):
    name: str
    title: str
    links: list[str]
    """For each link to a chapter in its prose, the name of that chapter."""
    parts: list[Prose | Cell]
    progress: list[str]
    """The count of progress for one exercise, for two, and so on, with a slot for its `props`."""


def lesson_frames(
    crosswords: Sequence[Puzzle] = (), *, has_chapters: bool = True, has_points: bool = True
) -> dict[str, str]:
    """The HTML that goes round the chapters and exercises, by its names in lesson.html."""
    # A lesson of crosswords has nothing to hand in.
    hides_hand_in = bool(crosswords) and not has_points
    frames = fragments(
        "lesson.html",
        crosswords=[Markup(Crossword(one).html()) for one in crosswords],
        hides_hand_in=hides_hand_in,
        hides_contents=hides_hand_in and not has_chapters,
    )
    page = standalone(
        frames.pop("body"),
        title=slot("title"),
        language=language(),
        head=frames.pop("head"),
        scope=Markup("lesson-") + slot("work"),
    )
    return frames | {"page": page}


def exercise_piece(exercise: Exercise, *, in_chapter: bool) -> ExercisePiece:
    item = Item(id=exercise.id, topic=topic_name(exercise.topic), tokens=exercise.task["tokens"])
    return ExercisePiece(
        id=exercise.id,
        place=(exercise.origin or exercise.id) if in_chapter else "",
        task=compact_json(exercise.task),
        formulas=formulas_of([exercise.task]),
        item=item if exercise.is_scored else None,
        quiz=Quiz([exercise]).html_with(slot("props")),
    )


def chapter_piece(chapter: Chapter) -> ChapterPiece:
    links: list[str] = []

    def link_tags(target: str) -> tuple[str, str]:
        """A lesson has none of the site's other files, so a link to one leaves just its words."""
        if not (name := chapter_name(target)):
            return "", ""
        links.append(name)
        return str(slot(f"open_{len(links) - 1}")), str(slot(f"close_{len(links) - 1}"))

    pieces = [
        Prose(kind="prose", html=part) if isinstance(part, str) else _cell(chapter, part)
        for part in parts(chapter, link_tags, heading_name=lambda name: str(slot(name)))
    ]
    scored = [one for one in exercises_in(chapter) if one.is_scored]
    counts = range(1, len(scored) + 1)
    return ChapterPiece(
        name=chapter.name,
        title=chapter.title,
        links=links,
        parts=pieces,
        progress=[Progress(scored[:count]).html_with(slot("props")) for count in counts],
    )


def lab_pieces(lab: Lab) -> dict[str, object]:
    """A lab that is set by link: its chapter, and an item for each task.

    Its editors need the site's Python, so only the page that a link opens can hold it.
    """
    piece = chapter_piece(chapter(lab.name, language()))
    piece["parts"].append(Prose(kind="prose", html=_LAB_SCRIPT))
    items = [Item(id=exercise_id(task), topic=task, tokens=TOKENS) for task in lab.tasks]
    return {"chapter": piece, "items": items}


def _cell(chapter: Chapter, step: CellRun) -> Cell:
    slots: list[list[str] | Literal["progress"]] = []

    def draw(output: Output) -> str:
        if isinstance(output.value, Quiz):
            slots.append([one.id for one in output.value.exercises])
        elif isinstance(output.value, Progress):
            slots.append("progress")
        else:
            return output_html(output)
        return str(slot(str(len(slots) - 1)))

    return Cell(kind="cell", html=cell_html(chapter, step, draw), slots=slots)
