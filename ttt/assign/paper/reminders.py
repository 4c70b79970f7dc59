"""The rules, tips and strategies that a worksheet prints, so that it needs no book beside it."""

from typing import NamedTuple

from ttt.classic.commentary import clause_text
from ttt.classic.strategies import strategy_o, strategy_x
from ttt.exercises.task import Task
from ttt.locale import say
from ttt.ultimate.card import CARD

# The message keys of each reminder's title and lines. Reminders are printed in this order.
_TEXTS = {
    "names": ("paper.names_title", "paper.names"),
    "rules": ("paper.rules_title", *(rule.text for rule in CARD)),
    "tips": ("paper.tips_title", "paper.tip_1", "paper.tip_2", "paper.tip_3", "paper.tip_4"),
    "habits": (
        "paper.habits_title",
        "paper.habit_1",
        "paper.habit_2",
        "paper.habit_3",
        "paper.habit_4",
    ),
    "classic": ("paper.classic_title", "paper.classic"),
    "strategy-x": ("paper.strategy_x",),
    "strategy-o": ("paper.strategy_o",),
    "symmetry": ("paper.symmetry_title", "paper.symmetry"),
    "crosswords": ("paper.crosswords_title", "paper.crosswords"),
}
_STRATEGIES = {"strategy-x": strategy_x, "strategy-o": strategy_o}
_NUMBERED = ("rules", "tips", "habits", *_STRATEGIES)

# The reminders for a topic, by how its name begins. The first beginning that fits is used.
_BY_TOPIC = {
    "names": ("names",),
    "tip-": ("names", "rules", "tips"),
    "habit-": ("names", "rules", "habits"),
    "rule-": ("names", "rules"),
    "two-games": ("names", "rules"),
    "house-": ("names", "rules"),
    "clauses-x": ("classic", "strategy-x"),
    "cases-x": ("classic", "strategy-x"),
    "clauses-o": ("classic", "strategy-o"),
    "cases-o": ("classic", "strategy-o"),
    "symmetry": ("symmetry",),
    "counting": ("names", "rules", "classic"),
    "extremes": ("names", "rules"),
    "backwards": ("classic",),
    "strategies": ("names", "rules", "classic"),
    "crossword-": ("crosswords",),
}
_BY_LAYOUT: dict[str | None, tuple[str, ...]] = {
    "ultimate": ("names", "rules"),
    "scoreboard": ("names", "rules"),
    "classic": ("classic",),
    "picture": ("crosswords",),
}


class Reminder(NamedTuple):
    name: str
    title: str
    lines: list[str]
    is_numbered: bool


def all_reminders() -> list[Reminder]:
    """Every reminder, in the order of printing."""
    return list(map(_reminder, _TEXTS))


def needed_by(task: Task) -> tuple[str, ...]:
    """The names of an exercise's reminders: by its topic or, failing that, by its board."""
    by_topic = (names for start, names in _BY_TOPIC.items() if task["topic"].startswith(start))
    return next(by_topic, _BY_LAYOUT.get(task["layout"], ()))


def _reminder(name: str) -> Reminder:
    title, *keys = _TEXTS[name]
    lines = [say(key) for key in keys]
    if name in _STRATEGIES:
        lines += [str(clause_text(clause)) for clause in _STRATEGIES[name].clauses]
    return Reminder(name, say(title), lines, is_numbered=name in _NUMBERED)
