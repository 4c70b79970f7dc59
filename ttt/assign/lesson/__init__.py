"""An assignment's chapters and exercises as one HTML file."""

from typing import NamedTuple

from ttt.assign.lesson.assembly import Lesson, assembled
from ttt.assign.lesson.pieces import chapter_piece, exercise_piece, lesson_frames
from ttt.assign.plan import Plan


class LessonPages(NamedTuple):
    plain: str
    scorm: str
    """The same page, which also reports to a learning system where it finds one."""


def lesson_pages(plan: Plan) -> LessonPages:
    """The lesson's HTML, as a file to hand out and as the page of a SCORM package."""
    assignment = plan.assignment
    chapters = list(map(chapter_piece, plan.chapters))
    exercises = [
        *(exercise_piece(one, in_chapter=True) for one in plan.from_book),
        *(exercise_piece(one, in_chapter=False) for one in plan.own),
    ]
    frames = lesson_frames(
        plan.crosswords, has_chapters=bool(plan.chapters), has_points=bool(assignment.tasks)
    )

    def page(*, scorm: bool) -> str:
        props = {
            "assignment": assignment.id,
            "workId": assignment.work,
            "formerIds": [one for one in assignment.ids if one != assignment.work],
            "scorm": scorm,
            "ready": plan.ready,
        }
        lesson = Lesson(title=plan.title, chapters=chapters, exercises=exercises, props=props)
        return assembled(lesson, frames)

    return LessonPages(plain=page(scorm=False), scorm=page(scorm=True))
