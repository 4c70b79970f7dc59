"""An assignment's chapters and exercises as one HTML file."""

from ttt.assign.lesson.assembly import Lesson, assembled
from ttt.assign.lesson.pieces import chapter_piece, exercise_piece, lesson_frames
from ttt.assign.plan import Plan


def lesson_html(plan: Plan, *, scorm: bool = False) -> str:
    """The page. With `scorm` it reports to a learning system, where it finds one."""
    assignment = plan.assignment
    lesson = Lesson(
        title=plan.title,
        chapters=list(map(chapter_piece, plan.chapters)),
        exercises=[
            *(exercise_piece(one, in_chapter=True) for one in plan.from_book),
            *(exercise_piece(one, in_chapter=False) for one in plan.own),
        ],
        props={
            "assignment": assignment.id,
            "workId": assignment.work,
            "formerIds": [one for one in assignment.ids if one != assignment.work],
            "scorm": scorm,
            "ready": plan.ready,
        },
    )
    frames = lesson_frames(
        plan.crosswords, has_chapters=bool(plan.chapters), has_points=bool(assignment.tasks)
    )
    return assembled(lesson, frames)
