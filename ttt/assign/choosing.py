"""What chapters and files have to offer, and which of it a teacher has chosen."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ttt import exercises
from ttt.assign.stored.assignment import Assignment
from ttt.course.chapters import Chapter
from ttt.course.running import exercises_in
from ttt.errors import InputError
from ttt.exercises import Exercise
from ttt.exercises.exercise import topic_title
from ttt.exercises.reading import contents
from ttt.locale import listed, say


class Offer(NamedTuple):
    by_chapter: list[list[Exercise]]
    own: list[Exercise]
    """The exercises from the teacher's files."""

    @property
    def exercises(self) -> list[Exercise]:
        return [*chain(*self.by_chapter), *self.own]


def offer(
    chapters: Sequence[Chapter],
    *,
    own: Sequence[Path] = (),
    only: Sequence[str] = (),
    earlier: Sequence[Assignment] = (),
) -> Offer:
    """The exercises of these chapters and files that `only` names and `earlier` did not have."""
    by_chapter = _shown_in(chapters)
    whole = Offer(by_chapter, _load(own, taken={one.id for one in chain(*by_chapter)}))
    chosen = _named(whole, only) if only else whole
    left = not_yet_set(chosen, earlier)
    if chosen.exercises and not left.exercises:
        raise InputError(say("assign.all_set", count=len(chosen.exercises)))
    return left


def listing(chapters: Sequence[Chapter], offered: Offer) -> Iterator[str]:
    """Lines for a terminal: each chapter, its topics, and their exercises."""
    headings = [*(f"{one.name}: {one.title}" for one in chapters), say("assign.own")]
    for heading, group in zip(headings, [*offered.by_chapter, offered.own], strict=True):
        if group:
            yield from ("", heading)
        width = max((len(one.id) for one in group), default=0)
        # Exercises with no topic come first, so that they do not stand under another's heading.
        for topic in sorted(dict.fromkeys(one.topic for one in group), key=bool):
            if topic:
                yield "  " + ": ".join(dict.fromkeys([topic, topic_title(topic)]))
            for one in (one for one in group if one.topic == topic):
                yield f"    {one.id:{width}}  {' '.join(one.task['prompt'].split())}"


def _named(whole: Offer, only: Sequence[str]) -> Offer:
    """The exercises whose ids or topics are in `only`.

    If chapters are set too, the teacher's files are kept whole unless `only` names an id in them.
    """
    known = {name.casefold() for one in whole.exercises for name in (one.id, one.topic)}
    names = set()
    for typed in only:
        # A topic of the teacher's own may have a comma in it.
        for name in [typed] if typed.casefold() in known else typed.replace(",", " ").split():
            if name.casefold() not in known:
                raise InputError(_unknown(name, whole))
            names.add(name.casefold())

    def kept(group: list[Exercise]) -> list[Exercise]:
        return [one for one in group if {one.id.casefold(), one.topic.casefold()} & names]

    if not kept(whole.exercises):
        raise InputError(_unknown(only[0], whole))
    picks_own = not any(whole.by_chapter) or any(one.id.casefold() in names for one in whole.own)
    return Offer(list(map(kept, whole.by_chapter)), kept(whole.own) if picks_own else whole.own)


def _unknown(name: str, whole: Offer) -> str:
    elsewhere = [chapter for id_, chapter, topic in contents() if name.casefold() in (id_, topic)]
    if elsewhere:
        chapters = listed(dict.fromkeys(elsewhere), "or")
        return say("assign.only_elsewhere", name=name, chapters=chapters)
    topics = dict.fromkeys(one.topic for one in whole.exercises if one.topic)
    unknown = say("assign.only_unknown", name=name[:70])
    return f"{unknown} {say('assign.topics', topics=listed(topics))}" if topics else unknown


def not_yet_set(chosen: Offer, earlier: Sequence[Assignment]) -> Offer:
    """The exercises that none of the earlier assignments had.

    The book never reuses an id, but two of a teacher's files may. So a teacher's exercise also has
    to match in its prompt and its position.
    """
    tasks = [task for assignment in earlier for task in assignment.tasks]
    ids = {name for assignment in earlier for name in assignment.exercise_ids}

    def was_set(own: Exercise) -> bool:
        if not own.is_scored:
            return own.id in ids
        asked = (own.id, own.task["prompt"], own.task["scene"].get("marks"))
        return any((t["id"], t["prompt"], t["scene"].get("marks")) == asked for t in tasks)

    return Offer(
        [[one for one in group if one.id not in ids] for group in chosen.by_chapter],
        [one for one in chosen.own if not was_set(one)],
    )


def _shown_in(chapters: Sequence[Chapter]) -> list[list[Exercise]]:
    """Each chapter's exercises as its reader meets them, without any met before."""
    seen: dict[str, Exercise] = {}
    offered = []
    for one in chapters:
        before = len(seen)
        seen |= {exercise.id: exercise for exercise in exercises_in(one)}
        offered.append(list(seen.values())[before:])
    return offered


def _load(paths: Sequence[Path], taken: Collection[str]) -> list[Exercise]:
    ids, added = set(taken), []
    for path in dict.fromkeys(paths):
        for exercise in exercises.load(path):
            if exercise.id in ids:
                raise InputError(say("assign.same_id", path=str(path), id=exercise.id))
            ids.add(exercise.id)
            added.append(exercise)
    return added
