"""Making a ready choice of an earlier release again, from today's exercises."""

from collections.abc import Sequence

from ttt.assign.stored import released
from ttt.assign.stored.assignment import Assignment
from ttt.course.chapters import chapter
from ttt.exercises import Exercise, reading
from ttt.exercises.fresh.reserve import reserve
from ttt.locale import language


def exercises_of(choice: released.Released) -> list[Exercise]:
    """The choice's exercises in today's words, without any that an author has since taken out."""
    offered = [one for name in choice.chapters for one in _in_chapter(name)]
    # The quiz is the one ready choice that has no chapters.
    by_id = {one.id: one for one in (offered if choice.chapters else reserve("quiz"))}
    return [by_id[name] for name in choice.exercises if name in by_id]


def assignment_for(id_in_code: str) -> Assignment | None:
    """The ready choice that marks codes with this id, in the current language."""
    for choice in released.choices().values():
        if id_in_code == choice.work or id_in_code in choice.ids:
            exercises = exercises_of(choice)
            tasks = [one.task for one in exercises if one.is_scored]
            written = [one.id for one in exercises if not one.is_scored]
            made = Assignment(choice.title, language(), choice.chapters, tasks, written=written)
            return made if made.work == choice.work else None
    return None


def _in_chapter(name: str) -> Sequence[Exercise]:
    if name in reading.chapters():
        return reading.bank(name)
    # A chapter with no bank has to be run. That loads IPython, which marking seldom needs.
    from ttt.course.running import exercises_in

    return exercises_in(chapter(name, language()))
