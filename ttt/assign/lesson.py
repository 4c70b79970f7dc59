"""An assignment's chapters and exercises as one HTML file."""

from collections.abc import Sequence

from markupsafe import Markup

from ttt.assign.pages import render, topic_name
from ttt.assign.plan import Plan
from ttt.course.chapters import Chapter
from ttt.course.links import chapter_name
from ttt.course.page import standalone
from ttt.course.render import fragment, output_html
from ttt.course.running import Output
from ttt.exercises import Exercise
from ttt.locale import language, say
from ttt.widgets import Crossword, Progress, Quiz


def lesson_html(plan: Plan, *, scorm: bool = False) -> str:
    """The page. With `scorm` it reports to a learning system, where it finds one."""
    assignment = plan.assignment
    items = [
        {"id": task["id"], "topic": topic_name(task["topic"]), "tokens": task["tokens"]}
        for task in assignment.tasks
    ]
    waiting = {exercise.origin or exercise.id: exercise for exercise in plan.from_book}
    # A lone chapter that gave the lesson its title need not say it twice.
    alone = [one.title for one in plan.chapters] == [plan.title]
    texts = [_chapter_html(one, plan.chapters, waiting, alone) for one in plan.chapters]
    body = render(
        "lesson.html",
        title="" if alone else plan.title,
        chapters=list(zip(plan.chapters, texts, strict=True)),
        own=Markup(Quiz(plan.own).html() if plan.own else ""),
        crosswords=[Markup(Crossword(puzzle).html()) for puzzle in plan.crosswords],
        props={
            "assignment": assignment.id,
            "workId": assignment.work,
            "formerIds": [one for one in assignment.ids if one != assignment.work],
            "items": items,
            "scorm": scorm,
            "ready": plan.ready,
        },
    )
    return lesson_page(body, title=plan.title, work_id=assignment.work)


def lesson_page(body: str, *, title: str, work_id: str) -> str:
    """The page around a lesson's body. The learner's work is kept under `work_id`."""
    page = standalone(body, title=title, language=language(), head=render("lesson-head.html"))
    return page.replace("<html ", f'<html data-ttt-scope="lesson-{work_id}" ', 1)


def skipped_html() -> str:
    """What stands in place of exercises that were not set."""
    return Markup('<p class="lesson-skipped">{}</p>').format(say("lesson.skipped"))


def _chapter_html(
    chapter: Chapter, included: Sequence[Chapter], waiting: dict[str, Exercise], alone: bool
) -> Markup:
    """The chapter with only the exercises in `waiting`, each of which it then strikes off."""
    here: list[Exercise] = []

    def link(target: str) -> str | None:
        name = chapter_name(target)
        return f"#{name}" if any(one.name == name for one in included) else None

    def draw(output: Output) -> str:
        if isinstance(output.value, Quiz):
            kept = [waiting.pop(one.id) for one in output.value.exercises if one.id in waiting]
            here.extend(kept)
            # The text above may have just said "Your turn".
            return Quiz(kept).html() if kept else skipped_html()
        if isinstance(output.value, Progress):
            return Progress(here).html() if any(one.is_scored for one in here) else ""
        return output_html(output)

    return Markup(fragment(chapter, link=link, draw=draw, demote=0 if alone else 1))
