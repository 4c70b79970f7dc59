"""An assignment's chapters and exercises as one HTML file."""

from ttt.assign.lesson.assembly import Lesson, assembled, version_of
from ttt.assign.lesson.pieces import chapter_piece, exercise_piece, lesson_frames, linked_chapters
from ttt.assign.plan import Plan


def lesson_html(plan: Plan, *, scorm: bool = False) -> str:
    """The page. With `scorm` it reports to a learning system, where it finds one."""
    assignment = plan.assignment
    titles = {one.name: one.title for one in plan.chapters}
    chapters = []
    for chapter in plan.chapters:
        links = linked_chapters(chapter)
        chapters.append(chapter_piece(chapter, links, [version_of(links, titles, plan.title)]))
    lesson = Lesson(
        title=plan.title,
        chapters=chapters,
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
        plan.crosswords, has_chapters=bool(chapters), has_points=bool(assignment.tasks)
    )
    return assembled(lesson, frames)
