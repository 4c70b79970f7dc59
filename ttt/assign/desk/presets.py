"""The assignments that the desk has ready: a four-week plan, lessons, a quiz and each chapter."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ttt.assign.desk.groups import Group
from ttt.assign.plan import Plan, spread
from ttt.assign.ready import LESSONS, ready_plan
from ttt.exercises import Exercise
from ttt.locale import say

WEEKS = {
    "desk.week_1": ("rules", "example"),
    "desk.week_2": ("scoring", "practice"),
    "desk.week_3": ("tips",),
    "desk.week_4": ("proof", "compare"),
}
HOMEWORK_EXERCISES = 8
LESSON_EXERCISES = 10
LEFT_OUT = {"example-force", "problem-stealing-fails"}
"""Exercises that suit no ready choice.

The other boards of its chapter give away the answer to the first. The words of the second give away
the answer to another problem.
"""


class Preset(NamedTuple):
    kind: Literal["week", "lesson", "chapter"]
    plan: Plan


def presets(groups: Sequence[Group]) -> list[Preset]:
    """The ready choices that these groups can supply. No week repeats a ready lesson's exercise."""
    by_name = {group.name: group for group in groups if group.chapter}
    lessons = [ready_plan(name) for name in LESSONS]
    in_class = {one.id for plan in lessons for one in plan.exercises}
    weeks = [
        _plan(say(key), [by_name[name] for name in names], HOMEWORK_EXERCISES, without=in_class)
        for key, names in WEEKS.items()
        if by_name.keys() >= set(names)
    ]
    chapters = [
        _plan(group.title, [group], LESSON_EXERCISES, without=set()) for group in by_name.values()
    ]
    lessons = [plan for plan in lessons if by_name.keys() >= set(plan.assignment.chapters)]
    if unseen := [_one_of_each(one) for one in groups if not (one.chapter or one.moves)]:
        lessons.append(Plan(say("fresh.quiz"), [], [], spread(unseen, LESSON_EXERCISES)))
    return [
        *(Preset("week", plan) for plan in weeks),
        *(Preset("lesson", plan) for plan in lessons),
        *(Preset("chapter", plan) for plan in chapters),
    ]


def _one_of_each(group: Group) -> list[Exercise]:
    """One fresh form of each exercise, since a second would ask the same question."""
    firsts: dict[str, Exercise] = {}
    for one in group.exercises:
        firsts.setdefault(one.origin or one.id, one)
    return list(firsts.values())


def _plan(title: str, groups: Sequence[Group], count: int, *, without: set[str]) -> Plan:
    without = without | LEFT_OUT
    offered = [[one for one in group.exercises if one.id not in without] for group in groups]
    chapters = [group.chapter for group in groups if group.chapter]
    return Plan(title, chapters, spread(offered, count), [])
